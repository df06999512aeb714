// These are the shapes of C's arrays and texts.
import {NOT_READABLE, UNSET_BYTE} from './memory.ts';
import {MOST_ELEMENTS, type Reading} from './reading.ts';
import {CHAR} from './scalars.ts';
import {Opaque, Shape, countInRow} from './shapes.ts';
import {type Value, description, textOf} from './values.ts';

const ESCAPE = 0x1b;

// A text may hold white space and the escape of a terminal, but no other control character.
function isControl(byte: number): boolean {
  return byte < 0x20 && byte !== 0 && byte !== ESCAPE && (byte < 0x09 || byte > 0x0d);
}

// Characters that are used as flags, or that start after the first place, are not a text.
function textIn(bytes: Uint8Array): string | undefined {
  const length = bytes.indexOf(0);
  const text = bytes.subarray(0, length);
  if (length < 0 || text.includes(UNSET_BYTE) || bytes.some(isControl)) return undefined;
  return !length && bytes.some(byte => byte && byte !== UNSET_BYTE) ? undefined : textOf(text);
}

export class ArrayShape extends Shape {
  readonly item: Shape;
  readonly count: number;

  constructor(item: Shape, count: number) {
    super(item.size * count);
    this.item = item;
    this.count = count;
    this.rank = item.rank + 1;
    this.isHidden = item.isHidden;
  }

  decode(reading: Reading, address: number): Value {
    if (this.item instanceof ArrayShape && this.item.item === CHAR) return this.rows(reading, address, this.item.count);
    if (this.item === CHAR) {
      const bytes = reading.bytes(address, reading.roomFor(this.count));
      const text = textIn(bytes);
      if (text !== undefined) {
        reading.left -= bytes.length;
        return JSON.stringify(text);
      }
      if (bytes.length && (!bytes.includes(UNSET_BYTE) || bytes.some(isControl))) ++reading.rowsOfCells;
    }
    return reading.array(this.item, address, this.count);
  }

  override countWithin(offset: number, item: Shape): number {
    return countInRow(offset, this.count, this.item, item);
  }

  // Once a row of characters has held something that is not a text, all the rows stay lists.
  private rows(reading: Reading, address: number, width: number): Value {
    if (!reading.slot.grids?.has(address)) {
      const {left, rowsOfCells} = reading;
      const rows = reading.array(this.item, address, this.count);
      if (reading.rowsOfCells === rowsOfCells) return rows;
      reading.left = left;
      (reading.slot.grids ??= new Set()).add(address);
    }
    return reading.array(new Cells(CHAR, width), address, this.count);
  }
}

// A row of a grid is a list, even while its characters happen to form a text.
class Cells extends ArrayShape {
  override decode(reading: Reading, address: number): Value {
    return reading.array(this.item, address, this.count);
  }
}

const arrays = new WeakMap<Shape, Map<number, ArrayShape>>();

// Equal arrays are one object, because shapes are compared by their identity.
export function arrayOf(item: Shape, count: number): ArrayShape {
  const byCount = arrays.get(item) ?? new Map<number, ArrayShape>();
  const array = byCount.get(count) ?? new ArrayShape(item, count);
  arrays.set(item, byCount.set(count, array));
  return array;
}

// Clang gives no length for the rows of a parameter such as `int grid[height][width]`, or for a captured array of
// variable length.
export class UnsizedArray extends Opaque {
  private readonly item: Shape;

  constructor(item: Shape) {
    super(0, 'array', item.isHidden);
    this.item = item;
  }

  // This looks for an array of this kind in a variable's shape and its rows.
  foundIn(shape: Shape): ArrayShape | undefined {
    if (!(shape instanceof ArrayShape)) return undefined;
    const item = this.item instanceof UnsizedArray ? this.item.foundIn(shape.item) : this.item;
    return item === shape.item ? shape : this.foundIn(shape.item);
  }
}

// A text ends at its zero, when nothing else is known about the memory that holds it.
class CString extends Shape {
  decode(reading: Reading, address: number): Value {
    if (!reading.memory.has(address, 1)) throw NOT_READABLE;
    const bytes = reading.memory.bytes.subarray(address, address + MOST_ELEMENTS);
    const length = bytes.indexOf(0);
    reading.use(address, length < 0 ? bytes.length : length + 1);
    --reading.left;
    return length < 0 ? description(textOf(bytes) + '...') : JSON.stringify(textOf(bytes.subarray(0, length)));
  }
}

export const C_STRING = new CString(1);
