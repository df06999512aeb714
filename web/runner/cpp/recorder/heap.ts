// This remembers the blocks that the learner's own code got from malloc, calloc, realloc or new.
import type {Range} from './dwarf.ts';

export class Heap {
  // This grows with each new block.
  version = 0;
  readonly freed = new Set<number>();
  // These are in the order of their addresses.
  private readonly blocks: Range[] = [];
  private readonly numbers = new Map<number, number>();
  private lastNumber = 0;

  add(start: number, size: number): void {
    this.remove(start);
    this.freed.delete(start);
    this.blocks.splice(this.countUpTo(start), 0, {start, end: start + size});
    ++this.version;
  }

  remove(start: number): void {
    const index = this.countUpTo(start) - 1;
    if (index < 0 || this.blocks[index].start !== start) return;
    this.blocks.splice(index, 1);
    this.numbers.delete(start);
    this.freed.add(start);
  }

  blockAt(address: number): Range | undefined {
    const index = this.countUpTo(address) - 1;
    return index >= 0 && address < this.blocks[index].end ? this.blocks[index] : undefined;
  }

  // The objects that pointers lead to are numbered, so that a learner can tell them apart.
  numberOf(address: number): number {
    const number = this.numbers.get(address) ?? ++this.lastNumber;
    this.numbers.set(address, number);
    return number;
  }

  private countUpTo(address: number): number {
    let [low, high] = [0, this.blocks.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.blocks[middle].start <= address) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
