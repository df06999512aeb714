import {serve} from '../serve.ts';
import {makeCompiler} from './compiler.ts';

serve(makeCompiler);
