// This binds the names of a call, or the global names, to slots. It follows pointers and references.
import {ArrayShape, C_STRING, UnsizedArray, arrayOf} from './arrays.ts';
import type {Log} from './log.ts';
import {UNSET_WORD} from './memory.ts';
import {Pointer} from './pointer.ts';
import {CHAR} from './scalars.ts';
import {Opaque, type Place, type Shape, Struct} from './shapes.ts';
import type {Slot} from './slot.ts';
import type {Slots} from './slots.ts';
import {GONE, type Value, jsonOf} from './values.ts';
import type {Usage} from './variables.ts';

// This is what a name stands for.
interface Meaning {
  shownName: string;
  slot: Slot;
  // These are the addresses, and the words in them, that led from the variable to its slot.
  pointers: {cell: number; word: number}[];
  heapVersion: number;
}

export interface Binding extends Meaning {
  name: string;
  place?: Place;
  usage?: Usage;
  // An owner is a variable whose storage is new, and ends with it.
  isOwner: boolean;
}

export class Names {
  private readonly record: 'var' | 'global';
  private readonly slots: Slots;
  private readonly log: Log;
  private bindings: Binding[] = [];

  constructor(record: 'var' | 'global', slots: Slots, log: Log) {
    this.record = record;
    this.slots = slots;
    this.log = log;
  }

  has(name: string): boolean {
    return this.bindings.some(binding => binding.name === name);
  }

  valueNamed(name: string): Value | undefined {
    return this.innermost(name)?.slot.value;
  }

  add(name: string, place: Place, usage: Usage, isOwner = false, mayBeUnset = false): Binding {
    if (place.shape instanceof Pointer) {
      return this.bind({name, place, usage, isOwner: false, ...this.follow(name, place, usage)});
    }
    const slot = isOwner ? this.slots.create(place, mayBeUnset) : this.slots.share(place, mayBeUnset);
    return this.bind({name, place, usage, isOwner, shownName: name, slot, pointers: [], heapVersion: 0});
  }

  addConstant(name: string, value: Value): Binding {
    const slot = this.slots.constant(value);
    return this.bind({name, isOwner: false, shownName: name, slot, pointers: [], heapVersion: 0});
  }

  remove(binding: Binding): void {
    this.bindings = this.bindings.filter(each => each !== binding);
    this.withdraw(binding.shownName);
    this.release(binding);
  }

  close(): void {
    for (const binding of this.bindings.reverse()) this.release(binding);
  }

  followPointers(): void {
    for (const binding of this.bindings) {
      if (!binding.pointers.length || !binding.place || !binding.usage || !this.hasMoved(binding)) continue;
      const {slot, shownName} = binding;
      Object.assign(binding, this.follow(binding.name, binding.place, binding.usage));
      if (binding.shownName !== shownName) this.withdraw(shownName);
      const isNew = binding.slot !== slot || binding.shownName !== shownName;
      if (isNew && this.innermost(binding.shownName) === binding) this.announce(binding);
      this.slots.release(slot);
    }
  }

  private bind(binding: Binding): Binding {
    this.bindings.push(binding);
    this.announce(binding);
    return binding;
  }

  // A pointer to a freed block gets a new target if the same address is allocated again.
  private hasMoved({pointers, slot, heapVersion}: Binding): boolean {
    const {heap, memory} = this.slots;
    if (pointers.some(({cell, word}) => memory.word(cell) !== word)) return true;
    return !slot.isWatched && heapVersion !== heap.version && Boolean(heap.blockAt(pointers[pointers.length - 1].word));
  }

  // A pointer whose target is not known has a slot of its own, which describes it.
  private follow(name: string, place: Place, usage: Usage): Meaning {
    const pointers: Meaning['pointers'] = [];
    const heapVersion = this.slots.heap.version;
    let shownName = name;
    while (place.shape instanceof Pointer) {
      const pointer = place.shape;
      const address = this.slots.memory.word(place.address);
      pointers.push({cell: place.address, word: address});
      const shape = this.target(pointer, address, usage);
      if (!shape) return {shownName, slot: this.slots.constant(this.slots.valueAt(place)), pointers, heapVersion};
      if (!pointer.isReference && shape === pointer.target && !(shape instanceof Struct)) shownName = '*' + shownName;
      place = {address, shape};
    }
    return {shownName, slot: this.slots.share(place), pointers, heapVersion};
  }

  // This gives the shape of what a pointer stands for: one thing, or an array from there to its end.
  private target(pointer: Pointer, address: number, usage: Usage): Shape | undefined {
    if (address === 0 || address === UNSET_WORD) return undefined;
    const item = pointer.target instanceof UnsizedArray ? this.sized(pointer.target, address) : pointer.target;
    if (!item || pointer.isReference) return item;
    if (item instanceof Opaque || !item.size) return undefined;
    const count = this.count(address, item);
    if (count === 0) {
      if (this.slots.heap.freed.has(address)) return undefined;
      if (item === CHAR) return C_STRING;
      return item instanceof Struct ? item : undefined;
    }
    const array = arrayOf(item, count);
    if (count === 1 && this.slots.existing({address, shape: item})) {
      return this.slots.existing({address, shape: array}) ? array : item;
    }
    return !usage.walks && (count === 1 || (usage.points && item !== CHAR)) ? item : array;
  }

  // The variable that holds the array knows its length.
  private sized(array: UnsizedArray, address: number): Shape | undefined {
    return this.slots.holders(address).map(slot => array.foundIn(slot.place.shape)).find(found => found);
  }

  // The largest slot that holds the address says what is there. Failing that, a block is taken for an array.
  private count(address: number, item: Shape): number {
    const block = this.slots.heap.blockAt(address);
    for (const slot of this.slots.holders(address)) {
      const {shape} = slot.place;
      if (block && (shape === item || (shape instanceof ArrayShape && shape.item === item))) break;
      const count = slot.countAt(address, item);
      if (count) return count;
    }
    return block ? Math.floor((block.end - address) / item.size) : 0;
  }

  private innermost(name: string): Binding | undefined {
    return this.bindings.findLast(binding => binding.shownName === name);
  }

  private announce({shownName, slot}: Binding): void {
    const value = slot.isLogged ? '' : ',' + jsonOf(slot.value);
    this.log.add(`["${this.record}",${JSON.stringify(shownName)},${slot.number}${value}]`);
    slot.isLogged = true;
  }

  // A variable that the name had hidden comes back.
  private withdraw(name: string): void {
    const outer = this.innermost(name);
    if (outer) this.announce(outer);
    else this.log.add(`["${this.record}",${JSON.stringify(name)}]`);
  }

  private release({isOwner, slot}: Binding): void {
    if (isOwner && (slot.users > 1 || slot.guests.length)) this.slots.retire(slot, GONE);
    this.slots.release(slot);
  }
}
