// These are the values of docs/recorders.md.

// A string holds the JSON of a value that has no parts. So two such values are equal if `===` says so, and a number
// can keep all its 64 bits.
export type Value = number | string | Value[] | Group;

// The items of a map or a struct are lists of a key and a value.
export interface Group {
  kind: 'tuple' | 'set' | 'map' | 'struct';
  items: Value[];
}

export function description(text: string): string {
  return JSON.stringify({text});
}

export const NULL = 'null';
export const UNSET = '{"unset":0}';
export const OMITTED = '{"omitted":0}';
export const UNREADABLE = description('<unreadable>');
export const UNKNOWN = description('<unknown>');
export const FREED = description('<freed>');
export const GONE = description('<no longer exists>');

export function jsonOf(value: Value): string {
  if (typeof value !== 'object') return String(value);
  return Array.isArray(value) ? `[${value.map(jsonOf).join()}]` : `{"${value.kind}":${jsonOf(value.items)}}`;
}

export function isSame(first: Value, second: Value): boolean {
  if (typeof first !== 'object' || typeof second !== 'object') return first === second;
  if (Array.isArray(first)) {
    if (!Array.isArray(second) || first.length !== second.length) return false;
    return first.every((item, index) => isSame(item, second[index]));
  }
  return !Array.isArray(second) && first.kind === second.kind && isSame(first.items, second.items);
}

function keyOf(value: number | string): number | string {
  if (typeof value === 'number') return value;
  if (value[0] === '"') return value.slice(1, -1);
  return value[0] === '{' || Number.isNaN(Number(value)) ? value : Number(value);
}

// This puts the items of a hash table in order.
export function compareValues(first: Value, second: Value): number {
  if (typeof first !== 'object' && typeof second !== 'object') {
    const [left, right] = [keyOf(first), keyOf(second)];
    return Number(left > right) - Number(left < right);
  }
  const [left, right] = [itemsOf(first) ?? [], itemsOf(second) ?? []];
  for (let index = 0; index < left.length && index < right.length; ++index) {
    const order = compareValues(left[index], right[index]);
    if (order) return order;
  }
  return left.length - right.length;
}

export function itemsOf(value: Value): Value[] | undefined {
  if (typeof value !== 'object') return undefined;
  return Array.isArray(value) ? value : value.items;
}

const strictUtf8 = new TextDecoder('utf-8', {fatal: true, ignoreBOM: true});

function decoded(bytes: Uint8Array): string | undefined {
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return undefined;
  }
}

export function escapedByte(byte: number): string {
  return `\\x${byte.toString(16).padStart(2, '0')}`;
}

// A byte that is no part of a character in UTF-8 is written as an escape.
export function textOf(bytes: Uint8Array): string {
  const whole = decoded(bytes);
  if (whole !== undefined) return whole;
  let text = '';
  for (let at = 0; at < bytes.length;) {
    const length = Math.max(Math.clz32(~bytes[at] << 24), 1);
    const letter = decoded(bytes.subarray(at, at + length));
    text += letter ?? escapedByte(bytes[at]);
    at += letter === undefined ? 1 : length;
  }
  return text;
}
