// This decodes the instructions that clang emits for its default WebAssembly processor, with exceptions.
import {ByteReader} from './wasm_bytes.ts';

export const ValueType = {i32: 0x7f, i64: 0x7e, f32: 0x7d, f64: 0x7c} as const;
// A block of this type takes and gives no values.
export const EMPTY_BLOCK = 0x40;

export const Op = {
  unreachable: 0x00,
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  else: 0x05,
  try: 0x06,
  catch: 0x07,
  throw: 0x08,
  rethrow: 0x09,
  end: 0x0b,
  br: 0x0c,
  brIf: 0x0d,
  brTable: 0x0e,
  return: 0x0f,
  call: 0x10,
  callIndirect: 0x11,
  returnCall: 0x12,
  returnCallIndirect: 0x13,
  delegate: 0x18,
  catchAll: 0x19,
  drop: 0x1a,
  select: 0x1b,
  selectTyped: 0x1c,
  localGet: 0x20,
  localSet: 0x21,
  localTee: 0x22,
  globalGet: 0x23,
  globalSet: 0x24,
  tableGet: 0x25,
  tableSet: 0x26,
  // All loads lie between this one and the first store.
  i32Load: 0x28,
  i32Store: 0x36,
  i64Store: 0x37,
  f32Store: 0x38,
  f64Store: 0x39,
  i32Store8: 0x3a,
  i32Store16: 0x3b,
  i64Store8: 0x3c,
  i64Store16: 0x3d,
  i64Store32: 0x3e,
  memorySize: 0x3f,
  memoryGrow: 0x40,
  i32Const: 0x41,
  i64Const: 0x42,
  f32Const: 0x43,
  f64Const: 0x44,
  i32Eqz: 0x45,
  i32LessSigned: 0x48,
  i32Add: 0x6a,
  i32Sub: 0x6b,
  i32Multiply: 0x6c,
  i32ShiftRight: 0x76,
  i64ExtendUnsigned: 0xad,
  i32FromFloatBits: 0xbc,
  i64FromFloatBits: 0xbd,
  refNull: 0xd0,
  refFunc: 0xd2,
  // A second number says which instruction this is: a saturating conversion, or work on a range of a memory or table.
  extended: 0xfc,
} as const;

// These are second numbers of extended instructions.
export const MEMORY_COPY = 10;
export const MEMORY_FILL = 11;

export interface Instruction {
  op: number;
  // The instruction's bytes begin and end at these offsets in the code that was decoded.
  at: number;
  end: number;
  // This is the first operand, such as an index or a constant. For a load or a store, it is the offset.
  operand: number;
}

const WITH_SIGNED_OPERAND = new Set<number>([Op.block, Op.loop, Op.if, Op.try, Op.i32Const, Op.i64Const, Op.refNull]);
const WITH_INDEX = new Set<number>([
  Op.catch, Op.throw, Op.rethrow, Op.br, Op.brIf, Op.call, Op.returnCall, Op.delegate, Op.localGet, Op.localSet,
  Op.localTee, Op.globalGet, Op.globalSet, Op.tableGet, Op.tableSet, Op.memorySize, Op.memoryGrow, Op.refFunc,
]);
// The second number of an extended instruction is the index in this list.
const OPERANDS_OF_EXTENDED = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1, 2, 1, 2, 1, 1, 1];

export function accessesMemory(op: number): boolean {
  return op >= Op.i32Load && op <= Op.i64Store32;
}

function skipNumbers(reader: ByteReader, count: number): void {
  for (let index = 0; index < count; ++index) reader.unsigned();
}

function readOperands(reader: ByteReader, op: number): number {
  if (WITH_INDEX.has(op)) return reader.unsigned();
  if (WITH_SIGNED_OPERAND.has(op)) return reader.signed();
  if (accessesMemory(op)) {
    reader.unsigned();  // The alignment is only a hint.
    return reader.unsigned();
  }
  if (op > Op.extended) throw new Error('The module has vector or atomic instructions.');
  if (op === Op.f32Const || op === Op.f64Const) reader.take(op === Op.f32Const ? 4 : 8);
  const hasMore = op === Op.callIndirect || op === Op.returnCallIndirect;
  if (!hasMore && op !== Op.brTable && op !== Op.selectTyped && op !== Op.extended) return 0;
  const first = reader.unsigned();
  if (op === Op.brTable) skipNumbers(reader, first + 1);
  else if (op === Op.selectTyped) skipNumbers(reader, first);
  else skipNumbers(reader, op === Op.extended ? OPERANDS_OF_EXTENDED[first] : 1);
  return first;
}

export function decode(code: Uint8Array): Instruction[] {
  const instructions: Instruction[] = [];
  for (const reader = new ByteReader(code); reader.hasMore();) {
    const at = reader.at;
    const op = reader.byte();
    const operand = readOperands(reader, op);
    instructions.push({op, at, end: reader.at, operand});
  }
  return instructions;
}
