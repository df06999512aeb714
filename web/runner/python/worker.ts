import {serve} from '../serve.ts';
import {makePython} from './python.ts';

serve(makePython);
