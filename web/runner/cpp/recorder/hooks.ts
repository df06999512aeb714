// These are the functions that a recorded program imports. support/recorder_hooks.c declares them for the linker.
import {ByteWriter} from '../wasm_bytes.ts';
import {Op, ValueType} from '../wasm_instructions.ts';
import type {WasmFunction, WasmModule} from '../wasm_module.ts';

export const HOOK_MODULE = 'recorder';
// The linker gives the stack pointer this index among the globals.
export const STACK_POINTER = 0;

// A depth counts the recorded calls, and is 0 in a call that is not recorded. WebAssembly passes each address as a
// signed number.
export interface Hooks {
  // These are called by the learner's functions. The first number of `enter` and `arrive` is an index in the Plan.
  locate(local: number, address: number): void;
  enter(index: number, base: number): number;
  arrive(index: number, depth: number): void;
  declare(index: number, address: number, depth: number): void;
  land(depth: number): void;
  destroy(address: number, depth: number): void;
  leave(result: bigint, depth: number): void;
  allocate(start: number, size: number, oldStart: number, isZeroed: number): void;
  // These are called by the libraries too.
  touch(start: number, size: number): void;
  reuse(start: number): void;
  release(start: number): void;
  raise(): void;
  handle(): void;
  quit(): void;
}

// A HookWriter makes the code that calls the hooks from one function.
export class HookWriter {
  private readonly module: WasmModule;
  private readonly owner: WasmFunction;
  private readonly locals = new Map<string, number>();
  private code = new ByteWriter();

  constructor(module: WasmModule, owner: WasmFunction) {
    this.module = module;
    this.owner = owner;
  }

  // What is written next goes there.
  into(code: ByteWriter): this {
    this.code = code;
    return this;
  }

  // This gives a new local, or the one that has been made for the same purpose.
  local(purpose: string, type: number = ValueType.i32): number {
    const key = `${purpose} ${type}`;
    const local = this.locals.get(key) ?? this.module.addLocal(this.owner, type);
    this.locals.set(key, local);
    return local;
  }

  op(op: number, operand?: number): this {
    this.code.byte(op);
    if (operand !== undefined) this.code.unsigned(operand);
    return this;
  }

  constant(value: number): this {
    this.code.byte(Op.i32Const).signed(value | 0);
    return this;
  }

  get(local: number): this {
    return this.op(Op.localGet, local);
  }

  call(hook: keyof Hooks): this {
    return this.op(Op.call, this.module.importIndex(HOOK_MODULE, hook));
  }

  // This copies the values on top of the stack to locals, which it gives. The stack stays as it was.
  copy(...types: number[]): number[] {
    const locals = types.map((type, index) => this.local(`operand ${index}`, type));
    for (const local of locals.toReversed()) this.op(Op.localSet, local);
    for (const local of locals) this.get(local);
    return locals;
  }
}
