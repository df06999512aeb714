// These are the shapes of libc++'s containers, as version 2 of its ABI lays them out in words of 32 bits.
import {NOT_READABLE, UNSET_WORD, WORD} from './memory.ts';
import {MOST_ELEMENTS, type Reading} from './reading.ts';
import {CHAR} from './scalars.ts';
import {Shape} from './shapes.ts';
import {OMITTED, UNSET, type Value, compareValues, description, itemsOf, textOf} from './values.ts';

const SHORT_STRING_BYTES = 11;
const LONG_STRING_FLAG = 0x80;
const DEQUE_BLOCK_BYTES = 4096;
const LEAST_ITEMS_IN_BLOCK = 16;
const DEEPEST_TREE = 64;
// A node has this many bytes before its item, unless the item's alignment needs more.
const NODE_BYTES = {list: 8, hash: 8, tree: 13};

// This gives the contents of a container whose own words have been read, and are not uninitialized.
type Contents = (reading: Reading, words: number[], address: number) => Value;

class Container extends Shape {
  private readonly offsets: number[];
  private readonly contents: Contents;

  // The positions count words.
  constructor(size: number, rank: number, positions: number[], contents: Contents) {
    super(size);
    this.rank = rank;
    this.offsets = positions.map(position => position * WORD);
    this.contents = contents;
  }

  decode(reading: Reading, address: number): Value {
    const words = this.offsets.map(offset => reading.word(address + offset));
    const value = words.includes(UNSET_WORD) ? UNSET : this.contents(reading, words, address);
    if (!itemsOf(value)?.length) --reading.left;
    return value;
  }
}

function text(reading: Reading, start: number, length: number): Value {
  if (length && !reading.memory.has(start, length)) throw NOT_READABLE;
  reading.extents.push({start, count: length + 1, item: CHAR});
  const shown = textOf(reading.bytes(start, Math.min(length, MOST_ELEMENTS)));
  reading.left -= Math.floor(shown.length / 100);
  return length <= MOST_ELEMENTS ? JSON.stringify(shown) : description(shown + '...');
}

// A short string lies in the object itself, and its last byte is its length.
export function stringShape(size: number): Shape {
  return new Container(size, 0, [2], (reading, [lastWord], address) => {
    const last = lastWord >>> 24;
    if (last & LONG_STRING_FLAG) return text(reading, reading.word(address), reading.word(address + WORD));
    if (last >= SHORT_STRING_BYTES) throw NOT_READABLE;
    return text(reading, address, last);
  });
}

export function stringViewShape(size: number): Shape {
  return new Container(size, 0, [0, 1], (reading, [start, length]) => text(reading, start, length));
}

export function vectorShape(size: number, item: Shape): Shape {
  return new Container(size, item.rank + 1, [0, 1], (reading, [start, end]) => {
    const count = (end - start) / item.size;
    if (count < 0 || !Number.isInteger(count)) throw NOT_READABLE;
    return reading.buffer(item, start, count);
  });
}

export function spanShape(size: number, item: Shape): Shape {
  return new Container(size, item.rank + 1, [0, 1], (reading, [start, count]) => reading.buffer(item, start, count));
}

function bits(reading: Reading, address: number, count: number): Value {
  const shown = reading.roomFor(count);
  const bytes = reading.bytes(address, Math.ceil(shown / 8));
  const values: Value[] = [];
  for (let index = 0; index < shown; ++index) values.push(bytes[index >> 3] >> (index & 7) & 1 ? 'true' : 'false');
  reading.left -= shown;
  return reading.closed(values, count);
}

export function bitVectorShape(size: number): Shape {
  return new Container(size, 1, [0, 1], (reading, [start, count]) => bits(reading, start, count));
}

export function bitsetShape(size: number, count: number): Shape {
  return new Container(size, 1, [0], (reading, _, address) => bits(reading, address, count));
}

export function dequeShape(size: number, item: Shape): Shape {
  const perBlock = Math.max(Math.floor(DEQUE_BLOCK_BYTES / item.size), LEAST_ITEMS_IN_BLOCK);
  return new Container(size, item.rank + 1, [1, 4, 5], (reading, [blocks, first, count]) => {
    let block = 0;
    return reading.nodes(item, index => {
      const inBlock = (first + index) % perBlock;
      if (!index || !inBlock) block = reading.word(blocks + Math.floor((first + index) / perBlock) * WORD);
      return block + inBlock * item.size;
    }, count);
  });
}

function aligned(offset: number, alignment: number): number {
  return Math.ceil(offset / alignment) * alignment;
}

// This visits linked nodes. `link` is the offset of a node's link to the next, and `offset` is that of its item.
function chain(reading: Reading, first: number, link: number, offset: number): () => number {
  let next = first;
  return () => {
    const node = next;
    next = reading.word(node + link);
    return node + offset;
  };
}

export function listShape(size: number, item: Shape, alignment: number): Shape {
  const offset = aligned(NODE_BYTES.list, alignment);
  return new Container(size, item.rank + 1, [1, 2], (reading, [first, count]) =>
    reading.nodes(item, chain(reading, first, WORD, offset), count));
}

// A node begins with the addresses of its left and right children.
function inOrder(reading: Reading, root: number, offset: number): () => number {
  const above: number[] = [];
  let next = root;
  return () => {
    for (; next && above.length < DEEPEST_TREE; next = reading.memory.word(next)) above.push(next);
    const node = above.pop();
    if (next || !node) throw NOT_READABLE;
    reading.use(node, offset);
    next = reading.word(node + WORD);
    return node + offset;
  };
}

function keyed(kind: 'set' | 'map', contents: (reading: Reading, words: number[]) => Value[]): Contents {
  return (reading, words) => {
    const path = reading.path;
    reading.path = undefined;
    try {
      const items = contents(reading, words);
      return {kind, items: kind === 'map' ? items.map(pair => itemsOf(pair) ?? pair) : items};
    } finally {
      reading.path = path;
    }
  };
}

export function treeShape(size: number, kind: 'set' | 'map', item: Shape, alignment: number): Shape {
  const offset = aligned(NODE_BYTES.tree, alignment);
  return new Container(size, item.rank + 1, [1, 2], keyed(kind, (reading, [root, count]) =>
    reading.nodes(item, inOrder(reading, root, offset), count)));
}

export function hashTableShape(size: number, kind: 'set' | 'map', item: Shape, alignment: number): Shape {
  const offset = aligned(NODE_BYTES.hash, alignment);
  return new Container(size, item.rank + 1, [2, 3], keyed(kind, (reading, [first, count]) => {
    const items = reading.nodes(item, chain(reading, first, 0, offset), count);
    return items.at(-1) === OMITTED ? [...items.slice(0, -1).sort(compareValues), OMITTED] : items.sort(compareValues);
  }));
}

// A stack, a queue or a std::array is shown as the member that holds its items, with which it begins.
export class Wrapper extends Shape {
  private readonly inner: Shape;

  constructor(size: number, inner: Shape) {
    super(size);
    this.inner = inner;
    this.rank = inner.rank;
  }

  decode(reading: Reading, address: number): Value {
    return this.inner.decode(reading, address);
  }

  override countWithin(offset: number, item: Shape): number {
    return this.inner.countWithin?.(offset, item) ?? 0;
  }
}
