// These answer questions about the debugging entry of a type. The type `void` has no entry.
import type {Entry} from './dwarf.ts';
import {Attribute, Encoding, Tag} from './dwarf_codes.ts';
import {WORD} from './memory.ts';

const ALIASES: number[] = [Tag.typedef, Tag.const, Tag.volatile, Tag.restrict, Tag.atomic];

export function plain(type: Entry | undefined): Entry | undefined {
  return type && ALIASES.includes(type.tag) ? plain(type.type) : type;
}

export function isClass(type: Entry | undefined): boolean {
  return type?.tag === Tag.struct || type?.tag === Tag.class;
}

export function isFromLibrary(type: Entry): boolean {
  let outermost = type;
  while (outermost.parent?.parent) outermost = outermost.parent;
  return outermost.name === (outermost.tag === Tag.namespace ? 'std' : '_IO_FILE');
}

export function sizeOf(type: Entry): number {
  return type.number(Attribute.byteSize) ?? 0;
}

export function isSigned(declared: Entry | undefined): boolean {
  const type = plain(declared);
  if (type?.tag === Tag.enumeration) return !type.type || isSigned(type.type);
  const encoding = type?.number(Attribute.encoding);
  return encoding === Encoding.signed || encoding === Encoding.signedChar;
}

// This gives `push` for `push<int>`, and `operator<` for `operator< <int>`.
export function withoutArguments(name: string): string {
  const operator = /^operator(?:\(\)|\[\]|<=>|<<=?|>>=?|->\*?|[-+*/%^&|~!=<>,]{1,2})/.exec(name);
  return operator ? operator[0] : name.replace(/ ?<.*/, '');
}

// An unnamed struct takes the name of its typedef.
export function shortName(declared: Entry | undefined): string {
  const type = plain(declared);
  if (!declared || !type) return 'void';
  if (type.tag === Tag.pointer) return shortName(type.type) + ' *';
  if (type.tag === Tag.array) return 'array';
  return withoutArguments(type.name || declared.name) || (declared === type ? 'struct' : shortName(declared.type));
}

// Static members and virtual bases have no fixed place in an object.
export function storedFields(type: Entry): Entry[] {
  return type.children.filter(child => (child.tag === Tag.member || child.tag === Tag.inheritance) &&
    (child.number(Attribute.memberOffset) ?? child.number(Attribute.bitOffset)) !== undefined);
}

export function offsetOf(field: Entry): number {
  return field.number(Attribute.memberOffset) ?? Math.floor((field.number(Attribute.bitOffset) ?? 0) / 8);
}

export function alignmentOf(declared: Entry | undefined): number {
  const type = plain(declared);
  if (!type) return 1;
  if (type.tag === Tag.array) return alignmentOf(type.type);
  if (type.tag === Tag.base || type.tag === Tag.enumeration) return sizeOf(type);
  if (!isClass(type) && type.tag !== Tag.union) return WORD;
  return Math.max(1, ...storedFields(type).map(field => alignmentOf(field.type)));
}
