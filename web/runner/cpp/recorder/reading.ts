// A Reading follows the decoding of one slot: which memory it takes, and how many elements it may still show.
import type {Heap} from './heap.ts';
import {type Memory, NOT_READABLE, WORD, Watch} from './memory.ts';
import type {Shape} from './shapes.ts';
import type {Slot} from './slot.ts';
import {OMITTED, UNREADABLE, type Value} from './values.ts';

export const MOST_ELEMENTS = 10_000;
const MOST_ELEMENTS_OF_CORNER = 9_900;
const MOST_CONTAINERS = 2_000;
const DEEPEST_NESTING = 8;
// Two watches with a gap of up to this many bytes become one, because it is cheaper to have few.
const LARGEST_GAP = 16;

// An extent is a row of items that belongs to a slot, but lies outside its own bytes.
export interface Extent {
  start: number;
  count: number;
  item: Shape;
}

// A slot that is too large is read as a corner. That limits the inner containers, so that more of them have room.
export class Reading {
  readonly memory: Memory;
  readonly heap: Heap;
  readonly slot: Slot;
  readonly watches: Watch[] = [];
  readonly extents: Extent[] = [];
  left: number;
  isCut = false;
  rowsOfCells = 0;
  // This leads to the part that is being read. There is none where the items are put in another form afterwards.
  path: number[] | undefined = [];
  private lastWatch?: Watch;
  private isInRun = false;
  private width = MOST_ELEMENTS;
  private depth = 0;

  constructor(memory: Memory, heap: Heap, slot: Slot) {
    this.memory = memory;
    this.heap = heap;
    this.slot = slot;
    this.left = slot.isCorner ? MOST_ELEMENTS_OF_CORNER : MOST_ELEMENTS;
  }

  // This must be called for all the bytes that the value depends on, before they are read.
  use(address: number, size: number): void {
    if (!size) return;
    if (!this.memory.has(address, size)) throw NOT_READABLE;
    if (this.isInRun) return;
    const last = this.lastWatch;
    if (last && address >= last.start && address <= last.end + LARGEST_GAP) {
      last.end = Math.max(last.end, address + size);
    } else {
      this.lastWatch = new Watch(this.slot, address, address + size);
      this.watches.push(this.lastWatch);
    }
  }

  bytes(address: number, size: number): Uint8Array {
    this.use(address, size);
    return this.memory.bytes.subarray(address, address + size);
  }

  word(address: number): number {
    this.use(address, WORD);
    return this.memory.view.getUint32(address, true);
  }

  value(shape: Shape, address: number): Value {
    try {
      return shape.decode(this, address);
    } catch (error) {
      if (error !== NOT_READABLE) throw error;
      --this.left;
      return UNREADABLE;
    }
  }

  part(position: number, shape: Shape, address: number): Value {
    this.path?.push(position);
    const value = this.value(shape, address);
    this.path?.pop();
    return value;
  }

  // This says how many of a container's items can be shown.
  roomFor(count: number): number {
    const room = this.depth ? Math.min(this.left, this.width) : this.left;
    if (count <= room && this.depth < DEEPEST_NESTING) return count;
    this.isCut = true;
    return this.depth < DEEPEST_NESTING ? Math.max(room - 1, 0) : 0;
  }

  array(item: Shape, start: number, count: number): Value[] {
    if (!item.isFlat || !this.path || !count) return this.items(item, index => start + index * item.size, count);
    const shown = this.roomFor(count);
    if (!this.memory.has(start, shown * item.size)) throw NOT_READABLE;
    const list: Value[] = [];
    this.isInRun = true;
    while (list.length < shown && this.left > 0) list.push(item.decode(this, start + list.length * item.size));
    this.isInRun = false;
    const run = {item, list, path: [...this.path]};
    if (list.length) this.watches.push(new Watch(this.slot, start, start + list.length * item.size, run));
    return this.closed(list, count);
  }

  // A buffer is an array that lies outside the variable's own bytes.
  buffer(item: Shape, start: number, count: number): Value[] {
    this.extents.push({start, count, item});
    return this.array(item, start, count);
  }

  // `addressOf` is called for each index in turn.
  nodes(item: Shape, addressOf: (index: number) => number, count: number): Value[] {
    return this.items(item, index => {
      const start = addressOf(index);
      this.extents.push({start, count: 1, item});
      return start;
    }, count);
  }

  closed(values: Value[], count: number): Value[] {
    if (values.length < count) {
      this.isCut = true;
      --this.left;
      values.push(OMITTED);
    }
    return values;
  }

  private items(item: Shape, addressOf: (index: number) => number, count: number): Value[] {
    const holdsContainers = item.rank > 0 && !this.depth;
    if (this.slot.isCorner && holdsContainers && count) {
      const even = MOST_ELEMENTS_OF_CORNER ** (1 / (item.rank + 1));
      this.width = Math.round(Math.max(even, (MOST_ELEMENTS_OF_CORNER / count) ** (1 / item.rank) - 1));
    }
    const shown = count && Math.min(this.roomFor(count), holdsContainers ? MOST_CONTAINERS : count);
    const values: Value[] = [];
    ++this.depth;
    try {
      for (let index = 0; index < shown && this.left > 0; ++index) {
        values.push(this.part(index, item, addressOf(index)));
      }
    } finally {
      --this.depth;
    }
    return this.closed(values, count);
  }
}
