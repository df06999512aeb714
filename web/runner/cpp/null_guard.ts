// WebAssembly lets a program use address 0. This makes each load and store near it trap, as on Linux, also in the
// libraries, where `scanf("%d", n)` and `fgetc(NULL)` go wrong.
//
// The address is lowered by the guard's size, and the instruction's offset is raised by as much. A low address wraps
// around to almost 2^32. The offset is added without wrapping, so the sum lies outside the memory.
import {Op, ValueType, accessesMemory, decode} from './wasm_instructions.ts';
import {CodeEditor, type WasmFunction, type WasmModule} from './wasm_module.ts';

// The far end of the stack lies here, and the program has no other use for it.
const GUARD_BYTES = 1 << 16;

function storedType(op: number): number {
  if (op === Op.f32Store) return ValueType.f32;
  if (op === Op.f64Store) return ValueType.f64;
  return op === Op.i64Store || op >= Op.i64Store8 ? ValueType.i64 : ValueType.i32;
}

function guardFunction(module: WasmModule, owner: WasmFunction): void {
  // A stored value lies above the address on the stack, so it waits in a local of its type.
  const locals = new Map<number, number>();
  const localFor = (type: number): number => {
    const local = locals.get(type) ?? module.addLocal(owner, type);
    locals.set(type, local);
    return local;
  };
  const editor = new CodeEditor(owner);
  for (const {op, at, end, operand: offset} of decode(owner.code)) {
    // A large offset is the address of a global, to which a small index is added.
    if (!accessesMemory(op) || offset >= GUARD_BYTES) continue;
    const local = op >= Op.i32Store ? localFor(storedType(op)) : undefined;
    const alignment = owner.code[at + 1];
    const code = editor.replace(at, end);
    if (local !== undefined) code.byte(Op.localSet).unsigned(local);
    code.byte(Op.i32Const).signed(GUARD_BYTES).byte(Op.i32Sub);
    if (local !== undefined) code.byte(Op.localGet).unsigned(local);
    code.byte(op).byte(alignment).unsigned(offset + GUARD_BYTES);
  }
  editor.finish();
}

export function addNullGuard(module: WasmModule): void {
  for (const each of module.functions) guardFunction(module, each);
}
