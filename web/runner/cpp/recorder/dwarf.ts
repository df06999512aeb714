// This reads the tree of debugging entries that clang writes for the learner's source.
import {ByteReader} from '../wasm_bytes.ts';
import type {Section, WasmModule} from '../wasm_module.ts';
import {Attribute, Form, NO_ADDRESS} from './dwarf_codes.ts';

const UNIT_HEADER_BYTES = 11;
const utf8 = new TextDecoder();

export interface Range {
  start: number;
  end: number;
}

export function isWithin(ranges: Range[], address: number): boolean {
  return ranges.some(({start, end}) => address >= start && address < end);
}

type Content = number | bigint | Uint8Array;

export class DwarfReader extends ByteReader {
  fixed(size: number): number {
    let value = 0;
    for (let index = 0; index < size; ++index) value += this.byte() * 2 ** (8 * index);
    return value;
  }

  text(): string {
    const start = this.at;
    this.at = this.bytes.indexOf(0, start) + 1;
    return utf8.decode(this.bytes.subarray(start, this.at - 1));
  }

  // A constant in LEB128 may have 64 bits, which a number cannot hold.
  wide(isSigned: boolean): bigint {
    let value = 0n;
    for (let bits = 0; ; bits += 7) {
      const byte = this.byte();
      value |= BigInt(byte & 0x7f) << BigInt(bits);
      if (byte < 0x80) return isSigned ? BigInt.asIntN(bits + 7, value) : value;
    }
  }
}

interface Abbreviation {
  tag: number;
  hasChildren: boolean;
  attributes: number[];
  forms: number[];
}

export class Entry {
  readonly tag: number;
  readonly parent?: Entry;
  readonly children: Entry[] = [];
  readonly dwarf: Dwarf;
  private readonly attributes: number[];
  private readonly contents: Content[];

  constructor(dwarf: Dwarf, abbreviation: Abbreviation, contents: Content[], parent?: Entry) {
    this.dwarf = dwarf;
    this.tag = abbreviation.tag;
    this.attributes = abbreviation.attributes;
    this.contents = contents;
    this.parent = parent;
  }

  // A definition leaves out the attributes that its declaration has.
  get(attribute: number): Content | undefined {
    return this.own(attribute) ?? this.earlier()?.get(attribute);
  }

  number(attribute: number): number | undefined {
    const content = this.get(attribute);
    return content === undefined || content instanceof Uint8Array ? undefined : Number(content);
  }

  text(attribute: number): string {
    const offset = this.number(attribute);
    return offset === undefined ? '' : this.dwarf.reader('.debug_str', offset).text();
  }

  // This gives nothing if the attribute is a plain number, as the count of most arrays is.
  link(attribute: number): Entry | undefined {
    const content = this.get(attribute);
    return typeof content === 'number' && content < 0 ? this.dwarf.entries.get(-content) : undefined;
  }

  get name(): string {
    return this.text(Attribute.name);
  }

  get type(): Entry | undefined {
    return this.link(Attribute.type);
  }

  // This is the class, namespace or function in which the entry is declared.
  get owner(): Entry | undefined {
    return this.earlier()?.owner ?? this.parent;
  }

  childrenWith(tag: number): Entry[] {
    return this.children.filter(child => child.tag === tag);
  }

  // These are the addresses of the code of a function or a block.
  ranges(): Range[] {
    const offset = this.number(Attribute.ranges);
    if (offset !== undefined) return this.dwarf.list('.debug_ranges', offset, range => range);
    const start = this.number(Attribute.lowPc) ?? NO_ADDRESS;
    return start === NO_ADDRESS ? [] : [{start, end: start + (this.number(Attribute.highPc) ?? 0)}];
  }

  private own(attribute: number): Content | undefined {
    const index = this.attributes.indexOf(attribute);
    return index < 0 ? undefined : this.contents[index];
  }

  private earlier(): Entry | undefined {
    const link = this.own(Attribute.specification) ?? this.own(Attribute.origin);
    return link === undefined ? undefined : this.dwarf.entries.get(-Number(link));
  }
}

function readAbbreviations(reader: DwarfReader): Abbreviation[] {
  const abbreviations: Abbreviation[] = [];
  for (let code = reader.unsigned(); code; code = reader.unsigned()) {
    const each: Abbreviation = {tag: reader.unsigned(), hasChildren: reader.byte() > 0, attributes: [], forms: []};
    for (let attribute = reader.unsigned(); attribute; attribute = reader.unsigned()) {
      each.attributes.push(attribute);
      each.forms.push(reader.unsigned());
    }
    reader.unsigned();
    abbreviations[code] = each;
  }
  return abbreviations;
}

// A reference is kept as the negative of its offset, which tells it from a plain number.
function readContent(reader: DwarfReader, form: number): Content {
  switch (form) {
    case Form.present: return 1;
    case Form.data1: case Form.flag: return reader.byte();
    case Form.data2: return reader.fixed(2);
    case Form.data4: case Form.address: case Form.text: case Form.sectionOffset: return reader.fixed(4);
    case Form.data8: return reader.fixed(8);
    case Form.reference: return -reader.fixed(4);
    case Form.signed: case Form.unsigned: return reader.wide(form === Form.signed);
    case Form.expression: case Form.block: return reader.sized();
    case Form.block1: return reader.take(reader.byte());
    case Form.block2: return reader.take(reader.fixed(2));
    case Form.block4: return reader.take(reader.fixed(4));
    default: throw new Error(`The debugging information has the unknown form ${form}.`);
  }
}

// Only the learner's source is compiled with debugging information, so there is one unit.
export class Dwarf {
  // The keys are the entries' offsets.
  readonly entries = new Map<number, Entry>();
  readonly unit: Entry;
  private readonly sections: Section[];

  constructor(module: WasmModule) {
    this.sections = module.sections;
    const abbreviations = readAbbreviations(this.reader('.debug_abbrev', 0));
    const reader = this.reader('.debug_info', UNIT_HEADER_BYTES);
    let parent: Entry | undefined;
    do {
      const offset = reader.at;
      const abbreviation = abbreviations[reader.unsigned()];
      if (abbreviation) {
        const contents = abbreviation.forms.map(form => readContent(reader, form));
        const entry: Entry = new Entry(this, abbreviation, contents, parent);
        this.entries.set(offset, entry);
        parent?.children.push(entry);
        if (abbreviation.hasChildren) parent = entry;
      } else {
        parent = parent?.parent;
      }
    } while (parent);
    [this.unit] = this.entries.values();
  }

  reader(section: string, offset: number): DwarfReader {
    const bytes = this.sections.find(each => each.name === section)?.body;
    if (!bytes) throw new Error(`The program has no section ${section}.`);
    return new DwarfReader(bytes, offset);
  }

  // This reads a list of ranges, or a list of locations, in which each range is followed by an expression.
  list<Item>(section: string, offset: number, readItem: (range: Range, reader: DwarfReader) => Item): Item[] {
    const reader = this.reader(section, offset);
    const items: Item[] = [];
    let base = this.unit.number(Attribute.lowPc) ?? 0;
    for (;;) {
      const start = reader.fixed(4);
      const end = reader.fixed(4);
      if (!start && !end) return items;
      if (start === NO_ADDRESS) base = end;
      else items.push(readItem({start: base + start, end: base + end}, reader));
    }
  }
}
