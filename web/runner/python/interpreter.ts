// This is Pyodide's build of CPython, driven through Python's C interface. Pyodide's own start-up is left out, so its
// bridge to JavaScript does not exist, and the whole state of Python is in the linear memory and on the disk.
import createModule, {type FileSystem, type Imports, type Module} from 'pyodide/pyodide.asm.mjs';

import type {Bytes} from '../jobs.ts';
import {Halt} from '../streams.ts';
import {wrapFreeing} from './long_chains.ts';

const WALL_CLOCK = 0;
// This is Emscripten's number for EACCES.
const NO_ACCESS = 2;
const ENVIRONMENT = {
  HOME: '/tmp',
  LANG: 'C.UTF-8',
  PYTHONDONTWRITEBYTECODE: '1',
  // A fixed seed makes every build of the pack behave alike.
  PYTHONHASHSEED: '0',
  PYTHONHOME: '/',
  PYTHONIOENCODING: 'utf-8',
};

// These are the parts of the memory below and above the C stack, which is empty between calls.
export interface Snapshot {
  statics: Bytes;
  heap: Bytes;
}

// A Supervisor ends a program by throwing. That passes through Python's frames, which cannot catch it.
export interface Supervisor {
  seconds(): number;
  // Python calls this every few instructions of a loop, and all the time while it sleeps.
  poll(): void;
  // The program is about to have this much memory in all.
  checkMemory(bytes: number): void;
}

// This is thrown when the program ends its process.
export class Exit extends Error {
  readonly status: number;

  constructor(status: number) {
    super(`Python exited with status ${status}.`);
    this.status = status & 0xff;
  }
}

export class Interpreter {
  supervisor?: Supervisor;
  private module!: Module;
  private stackPointer!: WebAssembly.Global;

  static async load(wasm: Bytes): Promise<Interpreter> {
    const interpreter = new Interpreter();
    const compiled = await WebAssembly.compile(wasm);
    interpreter.module = await new Promise((resolve, reject) => {
      createModule({
        // Without this flag Pyodide opens a message port for its event loop, and that would keep Node from exiting.
        API: {config: {}, runtimeEnv: {IN_NODE: 'process' in globalThis}},
        noInitialRun: true,
        thisProgram: 'python3',
        preRun: [module => Object.assign(module.ENV, ENVIRONMENT)],
        printErr: console.error,
        instantiateWasm(imports, receive) {
          interpreter.replaceImports(imports);
          WebAssembly.instantiate(compiled, imports).then(instance => {
            interpreter.stackPointer = instance.exports.__stack_pointer as WebAssembly.Global;
            receive(instance, compiled);
          }).catch(reject);
        },
      }).then(resolve, reject);
    });
    return interpreter;
  }

  get disk(): FileSystem {
    return this.module.FS;
  }

  // This takes seconds, so it is done only when the pack is made.
  boot(): void {
    this.module._Py_InitializeEx(0);
    this.module.HEAPU8[this.module._Py_EMSCRIPTEN_SIGNAL_HANDLING] = 1;
  }

  save(): Snapshot {
    const {HEAPU8: memory, ___stack_low: low, ___stack_high: high} = this.module;
    return {statics: memory.slice(0, low), heap: memory.slice(high, this.module._sbrk(0))};
  }

  restore({statics, heap}: Snapshot): void {
    const module = this.module;
    const end = module.___stack_high + heap.length;
    if (end > module.HEAPU8.length) module._emscripten_resize_heap(end);
    // This word tells Python how to call C functions, which depends on the browser.
    const trampolineAt = (module.__PyRuntime + module.HEAPU32[module.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4]) / 4;
    const trampoline = module.HEAPU32[trampolineAt];
    module.HEAPU8.set(statics);
    module.HEAPU8.set(heap, module.___stack_high);
    module.HEAPU32[trampolineAt] = trampoline;
    this.stackPointer.value = module.___stack_high;
  }

  // This is needed only once, because it changes the table of functions, which restoring leaves alone.
  allowLongChains(): void {
    const module = this.module;
    const list = this.call('page_setup', 'linking_types');
    const types = Array.from({length: module._PyList_Size(list)}, (_, index) => module._PyList_GetItem(list, index));
    wrapFreeing(module, this.stackPointer, types);
  }

  // The allocator never gives memory back, so this is also the peak since the last restoring.
  bytesUsed(): number {
    return this.withoutStack(this.module._sbrk(0));
  }

  // The argument and the result are Python objects. None is ever released, because restoring the memory does that.
  call(moduleName: string, functionName: string, argument?: number): number {
    const module = this.module;
    const name = module.stringToNewUTF8(functionName);
    const callable = this.checked(module._PyObject_GetAttrString(this.importModule(moduleName), name));
    const result = argument ? module._PyObject_CallOneArg(callable, argument) : module._PyObject_CallNoArgs(callable);
    return this.checked(result);
  }

  // The code runs with no frame below it, as a script does. The result is the exception that ended it, or 0.
  runAsMain(code: number): number {
    const globals = this.module._PyModule_GetDict(this.importModule('__main__'));
    this.module._PyEval_EvalCode(code, globals, globals);
    return this.module._PyErr_GetRaisedException();
  }

  toPython(text: string): number {
    return this.checked(this.module._PyUnicode_FromString(this.module.stringToNewUTF8(text)));
  }

  fromPython(text: number): string {
    return this.module.UTF8ToString(this.checked(this.module._PyUnicode_AsUTF8(text)));
  }

  private importModule(name: string): number {
    return this.checked(this.module._PyImport_ImportModule(this.module.stringToNewUTF8(name)));
  }

  private checked(result: number): number {
    if (result) return result;
    this.module._PyErr_Print();
    throw new Error('A call into Python failed.');
  }

  private withoutStack(end: number): number {
    return end - (this.module.___stack_high - this.module.___stack_low);
  }

  private replaceImports({env}: Imports): void {
    const resize = env.emscripten_resize_heap as (size: number) => boolean;
    const readClock = env.clock_time_get as (clock: number, precision: bigint, result: number) => number;
    const exit = (status: number): never => {
      throw new Exit(status);
    };
    const unused = (): null => null;
    Object.assign(env, {
      exit,
      proc_exit: exit,
      _abort_js: () => {
        throw new Halt('crashed', 'SIGABRT');
      },
      _Py_CheckEmscriptenSignals_Helper: () => {
        this.supervisor?.poll();
        return 0;
      },
      emscripten_get_now: () => {
        this.supervisor?.poll();
        return performance.now();
      },
      emscripten_resize_heap: (size: number) => {
        this.supervisor?.checkMemory(this.withoutStack(size >>> 0));
        return resize(size);
      },
      // The time that a process has used must begin at 0 in each run.
      clock_time_get: (clock: number, precision: bigint, result: number) => {
        if (clock === WALL_CLOCK || !this.supervisor) return readClock(clock, precision, result);
        const nanoseconds = BigInt(Math.round(this.supervisor.seconds() * 1e9));
        new DataView(this.module.HEAPU8.buffer).setBigInt64(result >>> 0, nanoseconds, true);
        return 0;
      },
      // A timer or a socket would outlive its run, and Node would really run a command.
      _setitimer_js: () => 0,
      __syscall_socket: () => -NO_ACCESS,
      _emscripten_system: () => -1,
      // Pyodide's loader supplies these two, which only the bridge needs.
      Jsv_GetError_import: unused,
      JsvError_Check: unused,
    });
  }
}
