// This is the shape of a pointer, a reference or a smart pointer.
import {C_STRING, arrayOf} from './arrays.ts';
import {UNSET_WORD, WORD} from './memory.ts';
import type {Reading} from './reading.ts';
import {CHAR} from './scalars.ts';
import {Opaque, Shape, Struct} from './shapes.ts';
import {FREED, NULL, UNSET, type Value, description} from './values.ts';

// This decodes a pointer that is part of another value. A variable that is a pointer shares its target's slot.
export class Pointer extends Shape {
  readonly target: Shape;
  readonly isReference: boolean;
  private readonly name: string;

  // The name is the target's. A smart pointer may be larger than the address with which it begins.
  constructor(target: Shape, name: string, isReference: boolean, size = WORD) {
    super(size);
    this.target = target;
    this.name = name;
    this.isReference = isReference;
    this.isHidden = target.isHidden;
    this.rank = target instanceof Struct || target instanceof Opaque ? 0 : target.rank + 1;
  }

  decode(reading: Reading, address: number): Value {
    const start = reading.word(address);
    const item = this.target;
    const block = reading.heap.blockAt(start);
    const count = block && item.size ? Math.floor((block.end - start) / item.size) : 0;
    if (count > (item instanceof Struct ? 1 : 0) && this.showsBlock()) {
      reading.extents.push({start, count, item});
      return reading.value(arrayOf(item, count), start);
    }
    const isLive = start !== 0 && start !== UNSET_WORD && !reading.heap.freed.has(start);
    if (item === CHAR && isLive) return reading.value(C_STRING, start);
    --reading.left;
    if (isLive) return this.describe(reading, start);
    if (start === 0) return NULL;
    return start === UNSET_WORD ? UNSET : FREED;
  }

  private showsBlock(): boolean {
    if (this.target instanceof Struct) return !this.target.members.some(({shape}) => shape instanceof Pointer);
    return !(this.target instanceof Opaque) && !this.isReference;
  }

  private describe(reading: Reading, start: number): Value {
    if (!(this.target instanceof Struct)) return description(`<${this.name} ${this.isReference ? '&' : '*'}>`);
    if (!reading.memory.has(start, 1)) return description('<invalid pointer>');
    reading.use(start, 1);  // The value depends on the target, which may be freed.
    return description(`<${this.name} ${reading.heap.numberOf(start)}>`);
  }
}
