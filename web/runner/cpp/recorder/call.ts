// This follows one call: the line that it is on, and which of its variables exist.
import type {OwnFunction} from './functions.ts';
import type {FinalJump} from './jumps.ts';
import type {Log} from './log.ts';
import {type Binding, Names} from './names.ts';
import {Pointer} from './pointer.ts';
import {type Member, Struct} from './shapes.ts';
import type {Scope} from './scopes.ts';
import type {Slots} from './slots.ts';
import type {Stop} from './stops.ts';
import type {Frame, Variable} from './variables.ts';

// A lambda's object has a member with this name if it captures `this`.
const CAPTURED_THIS = /^(?:__)?this$/;

// A variable waits from the start of its scope until its declaration has run.
export class Call {
  readonly owner: OwnFunction;
  readonly frame: Frame;
  readonly names: Names;
  // This is the line that began last. The call may since have gone back to another line of the same statement.
  line = 0;
  runningLine = 0;
  // The last thing that the call did was to jump, or to throw.
  hasJumped = false;
  private readonly globals: Names;
  private readonly slots: Slots;
  private readonly log: Log;
  private group = 0;
  private begun: number[] = [];
  private loopHeads: Stop[] = [];
  private scopes: Scope[] = [];
  private readonly bindings = new Map<Variable, Binding>();
  private waiting: Variable[] = [];

  constructor(owner: OwnFunction, frame: Frame, globals: Names, slots: Slots, log: Log) {
    this.owner = owner;
    this.frame = frame;
    this.names = new Names('var', slots, log);
    this.globals = globals;
    this.slots = slots;
    this.log = log;
  }

  // This binds the arguments, and then the other things that the call can name.
  begin(isNewObject: (address: number) => boolean): void {
    const {scope, self, members, isConstructor} = this.owner;
    const {memory} = this.slots;
    for (const variable of scope.variables) {
      if (variable.isArgument) this.bind(variable);
    }
    const cell = self?.place(this.frame, memory);
    if (cell) {
      const address = memory.word(cell.address);
      const isNew = isConstructor && isNewObject(address);
      for (const {offset, shape, isInherited} of isNew ? members : []) {
        if (!isInherited) memory.markUnset(address + offset, shape.size);
      }
      this.bindMembers(address, members, isNew);
    }
    this.enterScopes(scope.chain, scope.chain);
  }

  // Most stops lie within a line, and change nothing.
  isAffectedBy(stop: Stop): boolean {
    return stop.scopes !== this.scopes || stop.opens.length > 0 || stop.isLoopHead || this.beginsAt(stop);
  }

  // This logs what reaching a stop means for the call's scopes and its line.
  arrive(stop: Stop): void {
    const begins = this.beginsAt(stop);
    if (begins) this.passLostJump(stop.line);
    this.leaveScopes(stop);
    if (begins) this.leaveHandlers(stop.line);
    if (begins) this.finishLine();
    if (stop.scopes !== this.scopes) this.enterScopes(stop.scopes, stop.opens);
    if (begins) {
      this.passDeclarations(stop.line);
      if (stop.group !== this.group || this.loopHeads.includes(stop)) {
        this.begun = [];
        this.loopHeads = [];
      }
      this.group = stop.group;
      this.beginLine(stop.line);
    }
    if (stop.isLoopHead) this.loopHeads.push(stop);
  }

  // A variable that lies outside the frame has no place until its declaration has run.
  showDeclared(isLineFinished = false): void {
    if (!this.waiting.length) return;
    const isReady = (variable: Variable): boolean =>
      this.begun.includes(variable.line) && (isLineFinished || variable.offset !== undefined);
    this.waiting = this.waiting.filter(variable => !(isReady(variable) && this.bind(variable)));
  }

  // The call is about to go on at a line, or at 0 to return.
  passLostJump(next: number): void {
    const isLeft = ({from, line}: FinalJump): boolean =>
      this.line >= from && this.line < line && (next < from || next > line);
    const jump = this.hasJumped ? undefined : this.owner.lostJumps.find(isLeft);
    if (!jump) return;
    this.finishLine();
    this.passDeclarations(jump.line);
    this.beginLine(jump.line);
    this.group = jump.line;
  }

  private bindMembers(start: number, members: Member[], mayBeUnset: boolean): void {
    for (const member of members) {
      const {name, shape} = member;
      const address = start + member.offset;
      if (!CAPTURED_THIS.test(name)) {
        const shownName = this.names.has(name) ? 'this->' + name : name;
        this.names.add(shownName, {address, shape}, this.owner.usageOf(member), false, mayBeUnset);
      } else if (shape instanceof Struct) {
        this.bindMembers(address, shape.members, false);
      } else if (shape instanceof Pointer && shape.target instanceof Struct) {
        this.bindMembers(this.slots.memory.word(address), shape.target.members, false);
      }
    }
  }

  private beginsAt(stop: Stop): boolean {
    if (!stop.line) return false;
    return stop.group !== this.group || !this.begun.includes(stop.line) || this.loopHeads.includes(stop);
  }

  // A name in `auto& [row, column]` is found through a hidden reference, which each round of a loop moves.
  private finishLine(): void {
    for (const variable of this.owner.movingVariables) {
      const binding = this.bindings.get(variable);
      const place = binding && variable.place(this.frame, this.slots.memory);
      if (!place || place.address === binding.place?.address) continue;
      this.names.remove(binding);
      this.bind(variable);
    }
    this.showDeclared(true);
  }

  private beginLine(line: number): void {
    this.line = line;
    this.begun.push(line);
    this.log.add(`["line",${line}]`);
  }

  // A declaration such as `int i;` has no code, but it is a step for the learner.
  private passDeclarations(line: number): void {
    if (!this.waiting.length) return;
    const lines = this.waiting.filter(each => !each.hasCode && each.line < line).map(each => each.line);
    for (const passed of lines.sort((first, second) => first - second)) {
      if (passed <= this.line) continue;
      this.beginLine(passed);
      this.showDeclared(true);
    }
  }

  private leaveScopes(stop: Stop): void {
    const ends = (scope: Scope, depth: number): boolean =>
      scope !== stop.scopes[depth] || (stop.opens.includes(scope) && this.hasEnded(scope));
    const kept = this.scopes.findIndex(ends);
    if (kept < 0) return;
    for (const scope of this.scopes.slice(kept).reverse()) {
      for (const variable of scope.variables) this.unbind(variable);
    }
    this.scopes = this.scopes.slice(0, kept);
  }

  private leaveHandlers(line: number): void {
    for (const variable of this.owner.caughtVariables) {
      if (!this.bindings.has(variable) || (line > variable.line && line <= (variable.lastLine ?? 0))) continue;
      this.unbind(variable);
      this.waiting.push(variable);
    }
  }

  // The body of `while (true)` is never seen to end, except in that its variables are destroyed.
  private hasEnded(scope: Scope): boolean {
    return scope.variables.some(variable => {
      const binding = this.bindings.get(variable);
      return binding?.isOwner && !binding.slot.isWatched;
    });
  }

  private enterScopes(scopes: Scope[], opens: Scope[]): void {
    for (const scope of scopes.slice(this.scopes.length)) {
      for (const variable of scope.variables) {
        if (variable.isArgument) continue;
        if (variable.isStatic) {
          this.bind(variable);
          continue;
        }
        this.waiting.push(variable);
        const isNew = opens.includes(scope) && (variable.offset !== undefined || variable.isResult);
        const place = isNew ? variable.place(this.frame, this.slots.memory) : undefined;
        if (place) this.slots.memory.markUnset(place.address, place.shape.size);
      }
    }
    this.scopes = scopes;
  }

  private bind(variable: Variable): boolean {
    const {name, usage, isOwner, mayBeUnset, rowLength} = variable;
    const length = rowLength && (this.names.valueNamed(rowLength) ?? this.globals.valueNamed(rowLength));
    const place = variable.place(this.frame, this.slots.memory, length);
    if (!place && !variable.isConstant && !variable.isArgument) return false;
    const binding = place
      ? this.names.add(name, place, usage, isOwner, mayBeUnset)
      : this.names.addConstant(name, variable.valueWithoutPlace());
    this.bindings.set(variable, binding);
    if (variable.isStatic && !(variable.shape instanceof Pointer)) this.slots.keep(binding.slot);
    return true;
  }

  private unbind(variable: Variable): void {
    const binding = this.bindings.get(variable);
    if (binding) this.names.remove(binding);
    else this.waiting = this.waiting.filter(each => each !== variable);
    this.bindings.delete(variable);
  }
}
