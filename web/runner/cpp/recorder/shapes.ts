// A shape is made once for a type, and turns raw memory into a value. These are the shapes of which others are built.
import type {Reading} from './reading.ts';
import {type Value, description} from './values.ts';

export abstract class Shape {
  readonly size: number;
  // This counts how deeply containers nest in the shape.
  rank = 0;
  // A hidden shape, such as a stream's, is no variable.
  isHidden = false;
  // The value of a flat shape depends only on its own bytes, and always has the same parts.
  isFlat = false;

  constructor(size: number) {
    this.size = size;
  }

  abstract decode(reading: Reading, address: number): Value;

  // This counts the items that lie in a row from an offset in this shape. It is 0 if no item is there.
  countWithin?(offset: number, item: Shape): number;
}

export interface Place {
  address: number;
  shape: Shape;
}

export function countInRow(offset: number, count: number, element: Shape, item: Shape): number {
  if (offset < 0 || offset >= count * element.size) return 0;
  const inside = offset % element.size;
  if (element === item && !inside) return count - offset / element.size;
  return element.countWithin?.(inside, item) ?? 0;
}

export class Opaque extends Shape {
  private readonly value: Value;

  constructor(size: number, name: string, isHidden = false) {
    super(size);
    this.value = description(`<${name}>`);
    this.isHidden = isHidden;
  }

  decode(reading: Reading): Value {
    --reading.left;
    return this.value;
  }
}

export interface Member {
  name: string;
  offset: number;
  shape: Shape;
  isInherited?: boolean;
}

export class Struct extends Shape {
  members: Member[] = [];
  private keys: string[] = [];

  // The members are given after the struct is made, because they may refer back to it.
  setMembers(members: Member[]): this {
    this.members = members;
    this.keys = members.map(({name}) => JSON.stringify(name));
    this.rank = Math.max(0, ...members.map(({shape}) => shape.rank));
    this.isFlat = members.length > 0 && members.every(({shape}) => shape.isFlat);
    return this;
  }

  decode(reading: Reading, address: number): Value {
    return {kind: 'struct', items: this.parts(reading, address).map((part, index) => [this.keys[index], part])};
  }

  override countWithin(offset: number, item: Shape): number {
    return Math.max(0, ...this.members.map(member => countInRow(offset - member.offset, 1, member.shape, item)));
  }

  protected parts(reading: Reading, address: number): Value[] {
    if (!this.members.length) --reading.left;
    return this.members.map(({shape, offset}, index) => reading.part(index, shape, address + offset));
  }
}

export class Tuple extends Struct {
  override decode(reading: Reading, address: number): Value {
    return {kind: 'tuple', items: this.parts(reading, address)};
  }
}
