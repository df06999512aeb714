// This follows which of a call's variables exist.
import type {OwnFunction} from './functions.ts';
import type {FinalJump} from './jumps.ts';
import type {Log} from './log.ts';
import {type Binding, Names} from './names.ts';
import {Pointer} from './pointer.ts';
import type {Scope} from './scopes.ts';
import {type Member, Struct} from './shapes.ts';
import type {Slots} from './slots.ts';
import type {Stop} from './stops.ts';
import type {Frame, Variable} from './variables.ts';

// A lambda's object has a member with this name if it captures `this`.
const CAPTURED_THIS = /^(?:__)?this$/;

export class CallVariables {
  readonly frame: Frame;
  readonly names: Names;
  scopes: Scope[] = [];
  private readonly owner: OwnFunction;
  private readonly globals: Names;
  private readonly slots: Slots;
  private readonly bindings = new Map<Variable, Binding>();
  // A variable waits from the start of its scope until its declaration has run.
  private waiting: Variable[] = [];

  constructor(owner: OwnFunction, frame: Frame, globals: Names, slots: Slots, log: Log) {
    this.owner = owner;
    this.frame = frame;
    this.names = new Names('var', slots, log);
    this.globals = globals;
    this.slots = slots;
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

  // A variable that lies outside the frame has no place until its declaration has run.
  showDeclared(begunLines: number[], isLineFinished: boolean): void {
    if (!this.waiting.length) return;
    const isReady = (variable: Variable): boolean =>
      begunLines.includes(variable.line) && (isLineFinished || variable.offset !== undefined);
    this.waiting = this.waiting.filter(variable => !(isReady(variable) && this.bind(variable)));
  }

  // These are the lines of the waiting variables whose declarations have no code, in order.
  linesWithoutCode(): number[] {
    return this.waiting.filter(({hasCode}) => !hasCode).map(({line}) => line).sort((first, second) => first - second);
  }

  finishLine(begunLines: number[], next: number): void {
    this.followMovingVariables();
    this.showDeclared(begunLines, true);
    for (const variable of this.owner.caughtVariables) {
      if (!this.bindings.has(variable) || (next > variable.line && next <= (variable.lastLine ?? 0))) continue;
      this.unbind(variable);
      this.waiting.push(variable);
    }
  }

  leaveScopes({scopes, opens}: Stop): void {
    this.leaveFrom((scope, depth) => scope !== scopes[depth] || (opens.includes(scope) && this.hasEnded(scope)));
  }

  // This leaves the scopes that lie within the jump's block.
  leaveScopesBefore({from, words}: FinalJump): void {
    const isInner = ({line, name}: Variable): boolean => line >= from && !words.has(name);
    this.leaveFrom((scope, depth) => depth > 0 && scope.variables.every(isInner));
  }

  enterScopes(scopes: Scope[], opens: Scope[]): void {
    for (let depth = this.scopes.length; depth < scopes.length; ++depth) {
      for (const variable of scopes[depth].variables) {
        if (variable.isStatic) this.bind(variable);
        else if (!variable.isArgument) this.expect(variable, opens.includes(scopes[depth]));
      }
    }
    this.scopes = scopes;
  }

  private expect(variable: Variable, isScopeNew: boolean): void {
    this.waiting.push(variable);
    const hasPlace = variable.offset !== undefined || variable.isResult;
    const place = isScopeNew && hasPlace ? variable.place(this.frame, this.slots.memory) : undefined;
    if (place) this.slots.memory.markUnset(place.address, place.shape.size);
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

  // A name in `auto& [row, column]` is found through a hidden reference, which each round of a loop moves.
  private followMovingVariables(): void {
    for (const variable of this.owner.movingVariables) {
      const binding = this.bindings.get(variable);
      const place = binding && variable.place(this.frame, this.slots.memory);
      if (!place || place.address === binding.place?.address) continue;
      this.names.remove(binding);
      this.bind(variable);
    }
  }

  // This leaves the outermost scope that ends, with those in it.
  private leaveFrom(ends: (scope: Scope, depth: number) => boolean): void {
    const kept = this.scopes.findIndex(ends);
    if (kept < 0) return;
    for (const scope of this.scopes.slice(kept).reverse()) {
      for (const variable of scope.variables) this.unbind(variable);
    }
    this.scopes = this.scopes.slice(0, kept);
  }

  // The body of `while (true)` is never seen to end, except in that its variables are destroyed.
  private hasEnded(scope: Scope): boolean {
    return scope.variables.some(variable => {
      const binding = this.bindings.get(variable);
      return binding?.isOwner && !binding.slot.isWatched;
    });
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
