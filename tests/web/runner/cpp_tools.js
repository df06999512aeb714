// These compile and run C and C++ in Node, with the tools that the page's Workers use.
import {compilerFiles} from '../../../packaging/packs/sysroot.ts';
import {makeCompiler} from '../../../web/runner/cpp/compiler.ts';
import {makeRunner} from '../../../web/runner/cpp/runner.ts';

export const LIMITS = {seconds: 120, outputBytes: 1 << 20, errorBytes: 1 << 16, memoryBytes: 256 << 20};

export const bytesOf = text => typeof text === 'string' ? new TextEncoder().encode(text) : text;
export const textOf = bytes => new TextDecoder().decode(bytes);

export const compiler = await makeCompiler(await compilerFiles());
export const runner = await makeRunner({});
let programs = 0;

// This gives a Program of jobs.ts, with the compiler's `messages`. It has no `wasm` if the source was rejected.
export function compile(name, source, build = 'as-judge', {flags = [], files = {}} = {}) {
  const language = name.endsWith('.c') ? 'c' : 'c++';
  const words = ['-DONLINE_JUDGE', '-iquote', '.', ...flags, '-x', language, name, '-o', 'solution.exe', '-lm'];
  const allFiles = Object.entries({...files, [name]: source}).map(([path, text]) => [path, bytesOf(text)]);
  const compiled = compiler({kind: 'compile', build, files: Object.fromEntries(allFiles), words});
  return {id: ++programs, name, source: bytesOf(source), ...compiled};
}

// This gives an Outcome of jobs.ts, with `output` and `errors` as text.
export function run(program, input = '', limits = {}) {
  if (!program.wasm) throw new Error(program.messages);
  const outcome = runner({kind: 'run', program, input: bytesOf(input), limits: {...LIMITS, ...limits}});
  return {...outcome, output: textOf(outcome.output), errors: textOf(outcome.errors)};
}
