// This is the tool that compiles and links C and C++.
import type {Build, CompileJob, Compiled, Files, MakeTool} from '../jobs.ts';
import {filesIn} from './archive.ts';
import {withCallerLines} from './caller_lines.ts';
import {type Command, commandOf} from './command.ts';
import {CODE_FLAGS, type Language, OBJECT, linkerWords, parsingFlags} from './flags.ts';
import {type Attempt, UNUSUAL_MAIN, nextAttempt} from './leniency.ts';
import {Llvm, type ToolResult} from './llvm.ts';
import {PrecompiledHeaders, withoutPreambleName} from './precompiled_headers.ts';
import {hideSymbols} from './private_symbols.ts';
import {bytesOf, lettersOf} from './source_text.ts';
import {mayWidenSizes, withSignedSizes} from './wide_sizes.ts';

const MOST_ATTEMPTS = 6;
const CODE = 'curling-program.ll';
const DECLARATIONS = 'curling-declarations.h';
// The library calls main by one of these names. The linker would not miss it, and the program would trap.
const NAMES_OF_MAIN = ['__main_void', '__main_argc_argv'];

// These name files of support/.
const SUPPORT_OF_ALL = ['process', 'linux_libc', 'sanitizer'];
const SUPPORT_OF_LANGUAGE: Record<Language, string[]> = {'c': [], 'c++': ['exceptions']};
const SUPPORT_OF_BUILD: Record<Build, string[]> = {
  'as-judge': [],
  'for-step-recorder': ['unbuffered', 'recorder_hooks'],
  'checked': ['checked'],
};

class Compiler {
  private readonly llvm: Llvm;
  private readonly headers: PrecompiledHeaders;

  constructor(llvm: Llvm) {
    this.llvm = llvm;
    this.headers = new PrecompiledHeaders(llvm);
  }

  compile({words, files, build}: CompileJob): Compiled {
    const command = commandOf(words);
    const {sourceName, forcedIncludes} = command;
    let result = this.compileOnce(command, files, build);
    let attempt: Attempt | undefined = {source: lettersOf(files[sourceName] ?? new Uint8Array()), declarations: []};
    // The page tells the student about undeclared functions, also about those that an attempt has declared.
    const warnings = new Set<string>();
    for (let count = 1; count < MOST_ATTEMPTS; ++count) {
      attempt = nextAttempt(attempt, command, result.messages);
      if (!attempt) break;
      for (const line of result.messages.match(/^.*\[-Wimplicit-function-declaration\]\n/gm) ?? []) warnings.add(line);
      const changed = {[sourceName]: bytesOf(attempt.source), [DECLARATIONS]: bytesOf(attempt.declarations.join('\n'))};
      const includes = attempt.declarations.length > 0 ? [...forcedIncludes, DECLARATIONS] : forcedIncludes;
      const next = this.compileOnce({...command, forcedIncludes: includes}, {...files, ...changed}, build);
      if (result.wasm && !next.wasm) break;
      result = next;
    }
    const lost = [...warnings].filter(line => !result.messages.includes(line));
    return {...result, messages: lost.join('') + result.messages};
  }

  private makeObject(command: Command, files: Files, build: Build): ToolResult {
    const {language, sourceName} = command;
    const flags = [...parsingFlags(language, build), ...command.flags];
    const inputs = this.headers.inputsFor(command, flags, files);
    const words = ['clang', ...flags, ...CODE_FLAGS[build], ...inputs.flags, '-x', language, sourceName];
    const source = lettersOf(files[sourceName] ?? new Uint8Array());
    if (!mayWidenSizes(source)) return this.llvm.run([...words, '-c'], inputs.files, OBJECT);
    const code = this.llvm.run([...words, '-S', '-emit-llvm', '-Xclang', '-disable-llvm-passes'], inputs.files, CODE);
    if (!code.product) return code;
    const widened = {[CODE]: bytesOf(withSignedSizes(lettersOf(code.product)))};
    const object = this.llvm.run(['clang', ...flags, ...CODE_FLAGS[build], '-w', '-c', CODE], widened, OBJECT);
    return {messages: code.messages + object.messages, product: object.product};
  }

  private compileOnce(command: Command, files: Files, build: Build): Compiled {
    const {language, sourceName} = command;
    const object = this.makeObject(command, files, build);
    const messages = withoutPreambleName(object.messages);
    if (!object.product) return {messages};

    const names = hideSymbols(object.product);
    if (!names.some(name => NAMES_OF_MAIN.includes(name))) {
      const problem = names.includes('main') ? UNUSUAL_MAIN : 'undefined symbol: main';
      return {messages: `${messages}wasm-ld: error: ${sourceName}: ${problem}\n`};
    }
    const support = [...SUPPORT_OF_ALL, ...SUPPORT_OF_LANGUAGE[language], ...SUPPORT_OF_BUILD[build]];
    const linked = this.llvm.run(linkerWords(support), {[OBJECT]: object.product}, 'program.wasm');
    const allMessages = messages + linked.messages.replaceAll(OBJECT, () => sourceName);
    if (!linked.product) return {messages: allMessages};
    const notesLines = build === 'checked' && language === 'c++';
    return {messages: allMessages, wasm: notesLines ? withCallerLines(linked.product, sourceName) : linked.product};
  }
}

// packaging/packs/sysroot.ts makes the files.
export const makeCompiler: MakeTool = async files => {
  const compiler = new Compiler(new Llvm(await WebAssembly.compile(files.llvm), filesIn(files.sysroot)));
  return job => {
    if (job.kind !== 'compile') throw new Error(`The compiler cannot do a job of the kind ${job.kind}.`);
    return compiler.compile(job);
  };
};
