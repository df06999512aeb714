// This adds the hooks that every function needs, also a library's: those for stores, for the heap and for exceptions.
import {type Instruction, MEMORY_COPY, MEMORY_FILL, Op, ValueType} from '../wasm_instructions.ts';
import type {CodeEditor} from '../wasm_module.ts';
import type {HookWriter, Hooks} from './hooks.ts';

const {i32, i64, f32, f64} = ValueType;

// These are the type and the size of what each instruction stores.
const STORES = new Map<number, [number, number]>([
  [Op.i32Store, [i32, 4]], [Op.i32Store8, [i32, 1]], [Op.i32Store16, [i32, 2]],
  [Op.i64Store, [i64, 8]], [Op.i64Store8, [i64, 1]], [Op.i64Store16, [i64, 2]], [Op.i64Store32, [i64, 4]],
  [Op.f32Store, [f32, 4]], [Op.f64Store, [f64, 8]],
]);
// These system calls fill the program's buffers from outside.
const FILLERS = ['fd_read', 'fd_pread', 'random_get'];
const ALLOCATORS = ['malloc', 'operator new(unsigned long)', 'operator new[](unsigned long)'];
const EVENTS = new Map<string, keyof Hooks>([
  ['__cxa_throw', 'raise'], ['__cxa_rethrow', 'raise'], ['__wasm_longjmp', 'raise'],
  ['__cxa_begin_catch', 'handle'], ['__wasm_setjmp_test', 'handle'],
  ['exit', 'quit'], ['_Exit', 'quit'], ['_exit', 'quit'], ['quick_exit', 'quit'],
]);

export function hookStore({op, at, operand}: Instruction, editor: CodeEditor, writer: HookWriter): void {
  const store = STORES.get(op);
  if (store) {
    const [type, size] = store;
    const [address] = writer.into(editor.insertAt(at)).copy(i32, type);
    writer.get(address).constant(operand).op(Op.i32Add).constant(size).call('touch');
  } else if (op === Op.extended && (operand === MEMORY_COPY || operand === MEMORY_FILL)) {
    const [address, , size] = writer.into(editor.insertAt(at)).copy(i32, i32, i32);
    writer.get(address).get(size).call('touch');
  }
}

// Only the blocks that the learner's own code asks for are shown as arrays.
function hookAllocation({at, end}: Instruction, callee: string, editor: CodeEditor, writer: HookWriter): void {
  const [first, second] = writer.into(editor.insertAt(at)).copy(...ALLOCATORS.includes(callee) ? [i32] : [i32, i32]);
  const start = writer.local('block');
  writer.into(editor.insertAt(end)).op(Op.localTee, start).get(start);
  if (callee === 'calloc') writer.get(first).get(second).op(Op.i32Multiply).constant(0).constant(1);
  else if (callee === 'realloc') writer.get(second).get(first).constant(0);
  else writer.get(first).constant(0).constant(0);
  writer.call('allocate');
}

export function hookCall(call: Instruction, callee: string, isOwn: boolean, editor: CodeEditor,
                         writer: HookWriter): void {
  const event = EVENTS.get(callee);
  const allocates = ALLOCATORS.includes(callee) || callee === 'calloc' || callee === 'realloc';
  if (event) {
    writer.into(editor.insertAt(call.at)).call(event);
  } else if (FILLERS.includes(callee)) {
    writer.into(editor.insertAt(call.at)).constant(0).constant(-1).call('touch');
  } else if (callee === 'free') {
    const [start] = writer.into(editor.insertAt(call.at)).copy(i32);
    writer.get(start).call('release');
  } else if (allocates && isOwn) {
    hookAllocation(call, callee, editor, writer);
  } else if (allocates) {
    const [start] = writer.into(editor.insertAt(call.end)).copy(i32);
    writer.get(start).call('reuse');
  }
}
