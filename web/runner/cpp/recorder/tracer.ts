// This turns the calls of the hooks into records.
import {Call} from './call.ts';
import {CallVariables} from './call_variables.ts';
import {isWithin} from './dwarf.ts';
import type {Hooks} from './hooks.ts';
import type {Log} from './log.ts';
import type {Memory} from './memory.ts';
import {Names} from './names.ts';
import type {Plan} from './plan.ts';
import {resultOf} from './results.ts';
import {Slots} from './slots.ts';
import {jsonOf} from './values.ts';

// Like the desktop's recorder, this records from the start of `main` to its end, or to `exit`.
export class Tracer implements Hooks {
  private readonly plan: Plan;
  private readonly memory: Memory;
  private readonly log: Log;
  private readonly checkLimits: () => void;
  private readonly slots: Slots;
  private readonly globals: Names;
  private readonly calls: Call[] = [];
  private locals: number[] = [];
  private isOver = false;
  // An exception that has not been caught yet was thrown from this line.
  private throwingLine = 0;

  // `checkLimits` is called between steps, and throws to end the program.
  constructor(plan: Plan, memory: Memory, log: Log, checkLimits: () => void) {
    this.plan = plan;
    this.memory = memory;
    this.log = log;
    this.checkLimits = checkLimits;
    this.slots = new Slots(memory, log);
    this.globals = new Names('global', this.slots, log);
  }

  locate(local: number, address: number): void {
    this.locals[local] = address >>> 0;
  }

  enter(index: number, base: number): number {
    const owner = this.plan.functions[index];
    const frame = {base: base >>> 0, locals: this.locals};
    this.locals = [];
    const caller = this.calls.at(-1);
    if (this.isOver || (!caller && !owner.isMain)) return 0;
    this.logChanges();
    if (caller) {
      caller.showDeclared();
      this.log.add(JSON.stringify(['call', owner.name, owner.line, owner.argumentCount]));
    } else {
      this.bindGlobals();
    }
    const variables = new CallVariables(owner, frame, this.globals, this.slots, this.log);
    this.calls.push(new Call(owner, variables, this.log));
    variables.begin(address => this.isNewObject(address));
    this.checkLimits();
    return this.calls.length;
  }

  arrive(index: number, depth: number): void {
    const call = this.callAt(depth);
    const stop = this.plan.stops[index];
    if (!call) return;
    if (call.isAffectedBy(stop)) {
      this.logChanges();
      call.arrive(stop);
      this.checkLimits();
    }
    if (!stop.line) return;
    call.runningLine = stop.line;
    call.hasJumped = stop.isJump;
  }

  declare(index: number, address: number, depth: number): void {
    const call = this.callAt(depth);
    const variable = this.plan.lateVariables[index];
    if (!call || !variable.location) return;
    call.variables.frame.locals[variable.location.number] = address >>> 0;
    const place = variable.isSizedLate ? variable.place(call.variables.frame, this.memory) : undefined;
    if (place) this.memory.markUnset(place.address, place.shape.size);
  }

  land(depth: number): void {
    const call = this.callAt(depth);
    if (call) call.hasJumped = true;
  }

  destroy(address: number, depth: number): void {
    const call = this.callAt(depth);
    if (!call) return;
    this.logChanges();
    call.showDeclared();
    this.slots.retireBetween(address >>> 0, (address >>> 0) + 1);
  }

  leave(bits: bigint, depth: number): void {
    const call = this.callAt(depth);
    if (!call) return;
    this.logChanges();
    call.passLostJump(0);
    if (depth === 1) return this.quit();
    call.showDeclared();
    const result = resultOf(call, bits, this.slots);
    const value = result === undefined ? '' : ',' + jsonOf(result);
    this.log.add(`["return",${call.line || call.owner.line}${value}]`);
    this.calls.pop()?.variables.names.close();
  }

  allocate(signedStart: number, size: number, oldStart: number, isZeroed: number): void {
    const start = signedStart >>> 0;
    if (!start || this.isOver) return;
    const old = this.slots.heap.blockAt(oldStart >>> 0);
    // Nothing is known about the length of a block that the library allocated.
    const kept = old ? old.end - old.start : oldStart && size;
    if (old) this.slots.free(old.start);
    this.slots.heap.add(start, size >>> 0);
    if (!isZeroed) this.memory.markUnset(start + kept, size - kept);
  }

  touch(start: number, size: number): void {
    this.memory.touch(start >>> 0, (start >>> 0) + (size >>> 0));
  }

  reuse(start: number): void {
    this.slots.heap.freed.delete(start >>> 0);
  }

  release(start: number): void {
    if (!this.isOver) this.slots.free(start >>> 0);
  }

  raise(): void {
    this.logChanges();
    this.throwingLine = this.line();
    this.log.hold();
  }

  handle(): void {
    this.throwingLine = 0;
    this.log.release();
  }

  quit(): void {
    this.logChanges();
    if (!this.isOver) this.calls.at(-1)?.showDeclared();
    this.isOver = true;
  }

  // This logs what a program did just before it crashed, and gives the line of the crash.
  breakOff(): number {
    if (!this.throwingLine) this.logChanges();
    this.log.dropHeld();
    return this.line();
  }

  private line(): number {
    const call = this.calls.at(-1);
    return this.throwingLine || call?.runningLine || call?.owner.line || 0;
  }

  // An exception or a longjmp has left any calls that are deeper than the one that runs.
  private callAt(depth: number): Call | undefined {
    if (!depth || this.isOver) return undefined;
    while (this.calls.length > depth) {
      this.log.addOutput();
      this.log.add('["throw"]');
      this.calls.pop()?.variables.names.close();
    }
    return this.calls[depth - 1];
  }

  private logChanges(): void {
    this.log.addOutput();
    if (this.isOver) return;
    this.slots.logChanges();
    this.globals.followPointers();
    this.calls.at(-1)?.variables.names.followPointers();
  }

  private bindGlobals(): void {
    for (const variable of this.plan.globals) {
      const place = variable.place({base: 0, locals: []}, this.memory);
      if (place) this.globals.add(variable.name, place, variable.usage);
      else this.globals.addConstant(variable.name, variable.valueWithoutPlace());
    }
  }

  // The members of a static object start as zeros, and those of a known variable or block are marked already.
  private isNewObject(address: number): boolean {
    if (this.slots.heap.blockAt(address) || this.slots.holders(address).length) return false;
    return !isWithin(this.plan.staticStorage, address);
  }
}
