// This reads the program's memory, and knows which of the watched bytes the program has written to.
import type {Shape} from './shapes.ts';
import type {Slot} from './slot.ts';
import type {Value} from './values.ts';

const PAGE_BITS = 9;
const LARGEST_FILL = 16 << 20;
// The program itself cannot read below this address.
export const LOWEST_ADDRESS = 1 << 16;

// Memory that has no value yet is filled with this byte. It is in no UTF-8 text and in no usual memset, and as a
// pointer it leads nowhere.
export const UNSET_BYTE = 0xf9;
export const UNSET_WORD = 0xf9f9f9f9;
export const WORD = 4;

// This is thrown if memory cannot be read, or does not hold what its type says. It is made once, because that is slow.
export const NOT_READABLE = new Error('The memory cannot be read.');

// A run is a row of items that can each be read again alone. Its list is the one in the slot's value, at the path.
export interface Run {
  item: Shape;
  list: Value[];
  path: number[];
}

export class Watch {
  // The program has written between these addresses since the watch was last cleared.
  low = Infinity;
  high = 0;
  readonly slot: Slot;
  readonly start: number;
  end: number;
  readonly run?: Run;

  constructor(slot: Slot, start: number, end: number, run?: Run) {
    this.slot = slot;
    this.start = start;
    this.end = end;
    this.run = run;
  }

  clear(): void {
    this.low = Infinity;
    this.high = 0;
  }
}

export class Memory {
  bytes = new Uint8Array(0);
  view = new DataView(this.bytes.buffer);
  private memory?: WebAssembly.Memory;
  private readonly pages = new Map<number, Watch[]>();
  // Most stores go to pages that nobody watches, and this says so more quickly than the map.
  private readonly isWatched = new Uint8Array(2 ** (32 - PAGE_BITS));
  private written: Watch[] = [];

  // The hooks must exist before the program, and so before its memory.
  attach(memory: WebAssembly.Memory): void {
    this.memory = memory;
  }

  // The views are emptied when the memory grows, so this must come before each use of them.
  has(address: number, size: number): boolean {
    if (address + size > this.bytes.length && this.memory && this.bytes.buffer !== this.memory.buffer) {
      this.bytes = new Uint8Array(this.memory.buffer);
      this.view = new DataView(this.memory.buffer);
    }
    return address >= LOWEST_ADDRESS && address + size <= this.bytes.length;
  }

  word(address: number): number {
    return this.has(address, WORD) ? this.view.getUint32(address, true) : UNSET_WORD;
  }

  markUnset(address: number, size: number): void {
    const marked = Math.min(size, LARGEST_FILL);
    if (marked <= 0 || !this.has(address, marked)) return;
    this.bytes.fill(UNSET_BYTE, address, address + marked);
    this.touch(address, address + marked);
  }

  // The program calls this for each of its stores, so the usual case comes first.
  touch(start: number, end: number): void {
    const page = start >>> PAGE_BITS;
    if (end - start <= 8 && !this.isWatched[page] && !this.isWatched[(end - 1) >>> PAGE_BITS]) return;
    this.forEachWatch(start, end, watch => {
      if (watch.high === 0) this.written.push(watch);
      watch.low = Math.min(watch.low, start);
      watch.high = Math.max(watch.high, end);
    });
  }

  // This has a slot read again, although none of its bytes has been written to.
  spoil(slot: Slot): void {
    this.written.push(new Watch(slot, 0, 0));
  }

  // The caller must clear or replace these watches.
  takeWritten(): Watch[] {
    const written = this.written;
    if (written.length) this.written = [];
    return written;
  }

  slotsWatching(start: number, end: number): Set<Slot> {
    const slots = new Set<Slot>();
    this.forEachWatch(start, end, watch => slots.add(watch.slot));
    return slots;
  }

  add(watch: Watch): void {
    for (let page = watch.start >>> PAGE_BITS; page <= (watch.end - 1) >>> PAGE_BITS; ++page) {
      const watches = this.pages.get(page);
      if (watches) watches.push(watch);
      else this.pages.set(page, [watch]);
      this.isWatched[page] = 1;
    }
  }

  remove(watch: Watch): void {
    for (let page = watch.start >>> PAGE_BITS; page <= (watch.end - 1) >>> PAGE_BITS; ++page) {
      const watches = this.pages.get(page) ?? [];
      watches[watches.lastIndexOf(watch)] = watches[watches.length - 1];
      watches.pop();
      if (!watches.length) this.isWatched[page] = 0;
    }
  }

  // A watch that has several pages is visited once for each.
  private forEachWatch(start: number, end: number, visit: (watch: Watch) => void): void {
    const last = (Math.min(end, 2 ** 32) - 1) >>> PAGE_BITS;
    if (end <= start) return;
    if (last - (start >>> PAGE_BITS) > this.pages.size) {
      for (const watches of this.pages.values()) visitOverlapping(watches, start, end, visit);
      return;
    }
    for (let page = start >>> PAGE_BITS; page <= last; ++page) {
      if (this.isWatched[page]) visitOverlapping(this.pages.get(page) ?? [], start, end, visit);
    }
  }
}

function visitOverlapping(watches: Watch[], start: number, end: number, visit: (watch: Watch) => void): void {
  for (const watch of watches) {
    if (watch.start < end && start < watch.end) visit(watch);
  }
}
