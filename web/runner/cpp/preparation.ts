// This turns a linked module into one that `execute` can run. It comes after any other rewriting.
import {addFuel} from './fuel.ts';
import {addNullGuard} from './null_guard.ts';
import {Op, decode} from './wasm_instructions.ts';
import {CodeEditor, type WasmModule} from './wasm_module.ts';

// The browser reports a full stack with an exception, and a run is halted with one. Neither may run destructors.
function catchOnlyCppExceptions(module: WasmModule): void {
  const tag = module.exports().find(each => each.name === '__cpp_exception');
  if (!tag) return;
  for (const each of module.functions) {
    const editor = new CodeEditor(each);
    for (const {op, at, end} of decode(each.code)) {
      if (op === Op.catchAll) editor.replace(at, end).byte(Op.catch).unsigned(tag.index).byte(Op.drop);
    }
    editor.finish();
  }
}

export function prepare(module: WasmModule): WebAssembly.Module {
  catchOnlyCppExceptions(module);
  addNullGuard(module);
  addFuel(module);
  module.removeCustomSections();
  return new WebAssembly.Module(module.toBytes());
}
