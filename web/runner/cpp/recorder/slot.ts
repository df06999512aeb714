// A Slot is a piece of memory that has a name, with the value that was last logged for it.
import type {Watch} from './memory.ts';
import type {Extent} from './reading.ts';
import {type Place, type Shape, countInRow} from './shapes.ts';
import {NULL, type Value} from './values.ts';

// A slot that shows a part of another, such as an element to which a reference is bound, is that one's guest.
export class Slot {
  readonly number: number;
  readonly place: Place;
  readonly mayBeUnset: boolean;
  value: Value = NULL;
  extents: Extent[] = [];
  watches: Watch[] = [];
  // These are the addresses of the arrays whose rows of characters are not texts.
  grids?: Set<number>;
  users = 1;
  isLogged = false;
  isWatched = true;
  isCorner = false;
  host?: Slot;
  guests: Slot[] = [];

  constructor(number: number, place: Place, mayBeUnset: boolean) {
    this.number = number;
    this.place = place;
    this.mayBeUnset = mayBeUnset;
  }

  holds(address: number): boolean {
    if (address >= this.place.address && address < this.place.address + this.place.shape.size) return true;
    return this.extents.some(({start, count, item}) => address >= start && address < start + count * item.size);
  }

  countAt(address: number, item: Shape): number {
    const own = countInRow(address - this.place.address, 1, this.place.shape, item);
    const countIn = (row: Extent): number => countInRow(address - row.start, row.count, row.item, item);
    return this.extents.reduce((most, row) => Math.max(most, countIn(row)), own);
  }
}
