import {serve} from '../serve.ts';
import {makeRunner} from './runner.ts';

serve(makeRunner);
