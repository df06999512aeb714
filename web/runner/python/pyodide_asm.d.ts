// Pyodide has no types for its Emscripten module. These are the parts that we use. A pointer is a number.
declare module 'pyodide/pyodide.asm.mjs' {
  export interface StreamOperations {
    read: (stream: unknown, buffer: Int8Array, offset: number, length: number, position: number) => number;
    write: (stream: unknown, buffer: Int8Array, offset: number, length: number, position: number) => number;
  }

  export interface FileSystem {
    root: unknown;
    streams: unknown[];
    staticInit(): void;
    mkdirTree(path: string): void;
    chdir(path: string): void;
    chmod(path: string, mode: number): void;
    writeFile(path: string, bytes: Uint8Array, options?: {canOwn: boolean}): void;
    open(path: string, flags: 'r' | 'w'): unknown;
    lookupPath(path: string): {node: {stream_ops: StreamOperations}};
  }

  export interface Module {
    FS: FileSystem;
    ENV: Record<string, string>;
    HEAPU8: Uint8Array<ArrayBuffer>;
    HEAPU32: Uint32Array<ArrayBuffer>;
    wasmTable: WebAssembly.Table;
    stringToNewUTF8(text: string): number;
    UTF8ToString(text: number): string;

    ___stack_low: number;
    ___stack_high: number;
    __PyRuntime: number;
    __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET: number;
    _Py_EMSCRIPTEN_SIGNAL_HANDLING: number;

    _sbrk(increase: number): number;
    _emscripten_resize_heap(size: number): boolean;
    _Py_InitializeEx(handlesSignals: number): void;
    _PyErr_GetRaisedException(): number;
    _PyErr_Print(): void;
    _PyEval_EvalCode(code: number, globals: number, locals: number): number;
    _PyImport_ImportModule(name: number): number;
    _PyList_GetItem(list: number, index: number): number;
    _PyList_Size(list: number): number;
    _PyModule_GetDict(module: number): number;
    _PyObject_CallNoArgs(callable: number): number;
    _PyObject_CallOneArg(callable: number, argument: number): number;
    _PyObject_GetAttrString(object: number, name: number): number;
    _PyUnicode_AsUTF8(text: number): number;
    _PyUnicode_FromString(text: number): number;
  }

  // Emscripten uses one object both as `env` and as the WASI module.
  export interface Imports extends WebAssembly.Imports {
    env: WebAssembly.ModuleImports;
  }

  type Receive = (instance: WebAssembly.Instance, module: WebAssembly.Module) => void;

  export interface Settings {
    API: {config: object; runtimeEnv: object};
    noInitialRun: boolean;
    thisProgram: string;
    preRun: ((module: Module) => void)[];
    printErr(text: string): void;
    instantiateWasm(imports: Imports, receive: Receive): void;
  }

  export default function createModule(settings: Settings): Promise<Module>;
}
