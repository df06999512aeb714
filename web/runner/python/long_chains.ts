// Python frees a chain of objects by recursion, and puts off the rest of the chain when its C stack is nearly full. In
// WebAssembly that recursion fills only the browser's stack, so dropping a long linked list would end the program. Here
// each freeing function is wrapped in one that takes up C stack, so that Python sees the depth.
import type {Module} from 'pyodide/pyodide.asm.mjs';

// This is the place of `tp_dealloc` in a type object.
const FREEING_FUNCTION_AT = 24;
// This is 16384 in LEB128. Python stops at twice that from the stack's end, so a larger step could pass the end.
const STEP = [0x80, 0x80, 0x01];

// Every length here is below 128, and so takes one byte.
const section = (id: number, ...bytes: number[]): number[] => [id, bytes.length, ...bytes];
const name = (text: string): number[] => [text.length, ...new TextEncoder().encode(text)];

function wrapperModule(): WebAssembly.Module {
  const [I32, FUNCTION_TYPE, FUNCTION, GLOBAL, MUTABLE] = [0x7f, 0x60, 0, 3, 1];
  const [END, CALL, LOCAL_GET, GLOBAL_GET, GLOBAL_SET] = [0x0b, 0x10, 0x20, 0x23, 0x24];
  const [CONST, ADD, SUB] = [0x41, 0x6a, 0x6b];
  const moveStack = (operation: number): number[] => [GLOBAL_GET, 0, CONST, ...STEP, operation, GLOBAL_SET, 0];
  const body = [0, ...moveStack(SUB), LOCAL_GET, 0, CALL, 0, ...moveStack(ADD), END];
  const freeImport = [...name('env'), ...name('free'), FUNCTION, 0];
  const stackImport = [...name('env'), ...name('stack'), GLOBAL, I32, MUTABLE];

  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const types = section(1, 1, FUNCTION_TYPE, 1, I32, 0);
  const imports = section(2, 2, ...freeImport, ...stackImport);
  const functions = section(3, 1, 0);
  const exports = section(7, 1, ...name('free'), FUNCTION, 1);
  const code = section(10, 1, body.length, ...body);
  return new WebAssembly.Module(new Uint8Array([header, types, imports, functions, exports, code].flat()));
}

// The types are pointers to type objects. The stack is the interpreter's stack pointer.
export function wrapFreeing(module: Module, stack: WebAssembly.Global, types: number[]): void {
  const wrapper = wrapperModule();
  for (const type of types) {
    const index = module.HEAPU32[(type + FREEING_FUNCTION_AT) / 4];
    const free = module.wasmTable.get(index) as (object: number) => void;
    module.wasmTable.set(index, new WebAssembly.Instance(wrapper, {env: {free, stack}}).exports.free);
  }
}
