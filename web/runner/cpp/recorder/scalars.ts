// These are the shapes of numbers, Booleans, characters and enumerations.
import {UNSET_BYTE} from './memory.ts';
import type {Reading} from './reading.ts';
import {Shape} from './shapes.ts';
import {UNSET, type Value, description, escapedByte} from './values.ts';

type Getter = (view: DataView, at: number) => Value;

function isMarked(bytes: Uint8Array, address: number, size: number): boolean {
  for (let at = address; at < address + size; ++at) {
    if (bytes[at] !== UNSET_BYTE) return false;
  }
  return true;
}

export class Scalar extends Shape {
  private readonly get: Getter;
  // A small number may equal the mark by chance, so it is taken for the mark only where one was written.
  private readonly isMarkSure: boolean;

  constructor(size: number, get: Getter, isMarkSure = size >= 4) {
    super(size);
    this.get = get;
    this.isMarkSure = isMarkSure;
    this.isFlat = true;
  }

  decode(reading: Reading, address: number): Value {
    reading.use(address, this.size);
    --reading.left;
    const {bytes, view} = reading.memory;
    const mayBeUnset = this.isMarkSure || reading.slot.mayBeUnset;
    return mayBeUnset && isMarked(bytes, address, this.size) ? UNSET : this.get(view, address);
  }

  // This gives the value that has these bits, in two's complement.
  fromBits(bits: bigint): Value {
    const view = new DataView(new ArrayBuffer(16));
    view.setBigInt64(0, bits, true);
    view.setBigInt64(8, bits >> 64n, true);
    return this.get(view, 0);
  }

  // This gives the same shape with names for some of its values.
  named(names: Map<Value, Value>): Scalar {
    return new Scalar(this.size, (view, at) => {
      const value = this.get(view, at);
      return names.get(value) ?? value;
    });
  }
}

export class BitField extends Shape {
  private readonly whole: Scalar;
  private readonly first: number;
  private readonly bits: number;
  private readonly isSigned: boolean;

  constructor(whole: Scalar, first: number, bits: number, isSigned: boolean) {
    super(Math.ceil((first + bits) / 8));
    this.whole = whole;
    this.first = first;
    this.bits = bits;
    this.isSigned = isSigned;
  }

  decode(reading: Reading, address: number): Value {
    const bytes = reading.bytes(address, this.size);
    --reading.left;
    if (reading.slot.mayBeUnset && isMarked(bytes, 0, this.size)) return UNSET;
    const shifted = bytes.reduceRight((sum, byte) => sum << 8n | BigInt(byte), 0n) >> BigInt(this.first);
    return this.whole.fromBits(this.isSigned ? BigInt.asIntN(this.bits, shifted) : BigInt.asUintN(this.bits, shifted));
  }
}

function exact(number: bigint): Value {
  return Number.isSafeInteger(Number(number)) ? Number(number) : String(number);
}

function wideBits(view: DataView, at: number): bigint {
  return view.getBigUint64(at + 8, true) << 64n | view.getBigUint64(at, true);
}

function wide(number: bigint): Value {
  return number === BigInt.asIntN(64, number) ? exact(number) : JSON.stringify({number: String(number)});
}

// A whole number keeps its point, so that it is shown as a floating-point number.
function real(number: number): Value {
  if (Number.isNaN(number)) return JSON.stringify({number: 'nan'});
  if (!Number.isFinite(number)) return JSON.stringify({number: number > 0 ? 'inf' : '-inf'});
  const digits = Object.is(number, -0) ? '-0' : String(number);
  return /[.e]/.test(digits) ? digits : digits + '.0';
}

// This gives the shortest decimal that reads back as the same `float`.
function single(number: number): Value {
  const shortened = [6, 7, 8, 9].map(digits => Number(number.toPrecision(digits)));
  return real(number && (shortened.find(each => Math.fround(each) === number) ?? number));
}

// A `long double` has 15 bits of exponent and 112 of fraction. It is rounded to a `double`.
function quadruple(bits: bigint): Value {
  const sign = bits >> 127n ? -1 : 1;
  const exponent = Number(BigInt.asUintN(15, bits >> 112n));
  const fraction = Number(BigInt.asUintN(112, bits)) / 2 ** 112;
  if (exponent === 0x7fff) return real(fraction ? NaN : sign * Infinity);
  const number = sign * (1 + fraction) * 2 ** (exponent - 0x3fff);
  const fits = Number.isFinite(number) && (number !== 0 || exponent === 0);
  return fits ? real(number) : description('<long double>');
}

const CHARACTERS = Array.from({length: 256}, (_, code) =>
  code < 128 ? JSON.stringify({char: String.fromCharCode(code)}) : description(`'${escapedByte(code)}'`));

export const CHAR = new Scalar(1, (view, at) => CHARACTERS[view.getUint8(at)]);
export const BOOLEAN = new Scalar(1, (view, at) => view.getUint8(at) ? 'true' : 'false', true);

// The keys of these three are sizes.
export const SIGNED: Record<number, Getter | undefined> = {
  1: (view, at) => view.getInt8(at),
  2: (view, at) => view.getInt16(at, true),
  4: (view, at) => view.getInt32(at, true),
  8: (view, at) => exact(view.getBigInt64(at, true)),
  16: (view, at) => wide(BigInt.asIntN(128, wideBits(view, at))),
};
export const UNSIGNED: Record<number, Getter | undefined> = {
  1: (view, at) => view.getUint8(at),
  2: (view, at) => view.getUint16(at, true),
  4: (view, at) => view.getUint32(at, true),
  8: (view, at) => exact(view.getBigUint64(at, true)),
  16: (view, at) => wide(wideBits(view, at)),
};
export const FLOATING: Record<number, Getter | undefined> = {
  4: (view, at) => single(view.getFloat32(at, true)),
  8: (view, at) => real(view.getFloat64(at, true)),
  16: (view, at) => quadruple(wideBits(view, at)),
};
