// This gives the records that turn one value of a slot into another.
import {type Value, isSame, itemsOf, jsonOf} from './values.ts';

// One record with a whole container takes the place of more than this many for its items.
export const MOST_SETS = 64;

function kindOf(value: Value): string {
  return typeof value === 'object' && !Array.isArray(value) ? value.kind : '';
}

function setRecord(slot: number, value: Value, path: number[]): string {
  return path.length ? `["set",${slot},${jsonOf(value)},[${path.join()}]]` : `["set",${slot},${jsonOf(value)}]`;
}

function haveSameKeys(before: Value[], after: Value[]): boolean {
  return before.every((was, index) => {
    const now = after[index];
    return Array.isArray(was) && Array.isArray(now) && isSame(was[0], now[0]);
  });
}

export function changes(slot: number, old: Value, value: Value, path: number[]): string[] {
  const [before, after] = [itemsOf(old), itemsOf(value)];
  const kind = kindOf(value);
  if (!before || !after || kind !== kindOf(old)) return old === value ? [] : [setRecord(slot, value, path)];
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && isSame(before[start], after[start])) ++start;
  let kept = 0;
  while (start + kept < shorter && isSame(before[before.length - 1 - kept], after[after.length - 1 - kept])) ++kept;
  const removed = before.slice(start, before.length - kept);
  const added = after.slice(start, after.length - kept);
  if (!removed.length && !added.length) return [];
  const isPaired = kind === 'map' || kind === 'struct';
  if (removed.length !== added.length || kind === 'set' || (isPaired && !haveSameKeys(removed, added))) {
    return [`["splice",${slot},${jsonOf(added)},[${path.join()}],${start},${removed.length}]`];
  }
  const part = (item: Value): Value => isPaired && Array.isArray(item) ? item[1] : item;
  const records: string[] = [];
  for (const [index, was] of removed.entries()) {
    if (was !== added[index]) records.push(...changes(slot, part(was), part(added[index]), [...path, start + index]));
    if (records.length > MOST_SETS) return [setRecord(slot, value, path)];
  }
  return records;
}
