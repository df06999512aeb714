// This is the tool that compiles and links C and C++.
import {filesIn} from './archive.ts';
import type {Build, CompileJob, Compiled, Files, MakeTool} from '../jobs.ts';
import {CODE_FLAGS, type Language, linkerWords, parsingFlags} from './flags.ts';
import {Llvm} from './llvm.ts';

export const makeCompiler: MakeTool = async (files: Files) => {
  const sysroot = filesIn(files.sysroot);
  const llvm = new Llvm(await WebAssembly.compile(files.llvm), sysroot);
  const compile = (job: CompileJob): Compiled => {
    const at = job.words.indexOf('-x');
    const language = job.words[at + 1] as Language;
    const words = ['clang', ...parsingFlags(language, job.build), ...CODE_FLAGS[job.build], ...job.words.slice(0, at + 3)];
    const object = llvm.run([...words, '-c'], job.files, 'program.o');
    if (!object.product) return {messages: object.messages};
    const support = ['process', 'linux_libc', 'sanitizer', ...language === 'c++' ? ['exceptions'] : []];
    const build: Build = job.build;
    if (build === 'for-step-recorder') support.push('unbuffered');
    if (build === 'for-step-recorder' && 'lib/curling/recorder_hooks.o' in sysroot) support.push('recorder_hooks');
    const linked = llvm.run(linkerWords('program.o', support), {'program.o': object.product}, 'program.wasm');
    return {messages: object.messages + linked.messages, wasm: linked.product};
  };
  return job => {
    if (job.kind !== 'compile') throw new Error(`The compiler cannot do a job of the kind ${job.kind}.`);
    return compile(job);
  };
};
