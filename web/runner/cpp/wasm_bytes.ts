// These read and write the numbers and names of WebAssembly's binary format. DWARF encodes its numbers in the same way.
import type {Bytes} from '../jobs.ts';

const MORE_FOLLOWS = 0x80;
const PAYLOAD = 0x7f;
const SIGN = 0x40;

export class ByteReader {
  readonly bytes: Uint8Array;
  at: number;

  constructor(bytes: Uint8Array, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  hasMore(): boolean {
    return this.at < this.bytes.length;
  }

  byte(): number {
    if (this.at >= this.bytes.length) throw new Error('The module ends too early.');
    return this.bytes[this.at++];
  }

  // This and `signed` read a number in LEB128. It is exact up to 53 bits.
  unsigned(): number {
    let value = 0;
    for (let weight = 1; ; weight *= MORE_FOLLOWS) {
      const byte = this.byte();
      value += (byte & PAYLOAD) * weight;
      if (byte < MORE_FOLLOWS) return value;
    }
  }

  signed(): number {
    let value = 0;
    for (let weight = 1; ; weight *= MORE_FOLLOWS) {
      const byte = this.byte();
      if (byte < MORE_FOLLOWS) return value + (byte & SIGN ? byte - MORE_FOLLOWS : byte) * weight;
      value += (byte & PAYLOAD) * weight;
    }
  }

  take(count: number): Uint8Array {
    this.at += count;
    return this.bytes.subarray(this.at - count, this.at);
  }

  // This reads a length, and then that many bytes.
  sized(): Uint8Array {
    return this.take(this.unsigned());
  }

  name(): string {
    return new TextDecoder().decode(this.sized());
  }

  // This reads a count, and then that many items.
  list<Item>(readItem: (index: number) => Item): Item[] {
    return Array.from({length: this.unsigned()}, (_, index) => readItem(index));
  }
}

export class ByteWriter {
  private room = new Uint8Array(256);
  private length = 0;

  byte(value: number): this {
    this.reserve(1);
    this.room[this.length++] = value;
    return this;
  }

  append(bytes: ArrayLike<number>): this {
    this.reserve(bytes.length);
    this.room.set(bytes, this.length);
    this.length += bytes.length;
    return this;
  }

  // This and `signed` write a number of at most 32 bits in LEB128.
  unsigned(value: number): this {
    for (; value > PAYLOAD; value >>>= 7) this.byte((value & PAYLOAD) | MORE_FOLLOWS);
    return this.byte(value);
  }

  signed(value: number): this {
    for (; value >= SIGN || value < -SIGN; value >>= 7) this.byte((value & PAYLOAD) | MORE_FOLLOWS);
    return this.byte(value & PAYLOAD);
  }

  sized(bytes: ArrayLike<number>): this {
    return this.unsigned(bytes.length).append(bytes);
  }

  name(text: string): this {
    return this.sized(new TextEncoder().encode(text));
  }

  bytes(): Bytes {
    return this.room.slice(0, this.length);
  }

  private reserve(count: number): void {
    if (this.length + count <= this.room.length) return;
    const larger = new Uint8Array(2 * (this.length + count));
    larger.set(this.room);
    this.room = larger;
  }
}
