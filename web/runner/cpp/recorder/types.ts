// This makes the shape for a type from its debugging entry.
import {UnsizedArray, arrayOf} from './arrays.ts';
import type {Entry} from './dwarf.ts';
import {Attribute, Encoding, Tag} from './dwarf_codes.ts';
import {libraryShape} from './library_types.ts';
import {Pointer} from './pointer.ts';
import {BOOLEAN, BitField, CHAR, FLOATING, SIGNED, Scalar, UNSIGNED} from './scalars.ts';
import {type Member, Opaque, type Shape, Struct} from './shapes.ts';
import {isClass, isFromLibrary, isSigned, offsetOf, plain, shortName, sizeOf, storedFields} from './type_entries.ts';
import {type Value, description} from './values.ts';

// This gives the length of an array of variable length. A hidden variable may hold it.
type LengthOf = (variable?: Entry) => number | undefined;

const VOID = new Opaque(0, 'void');
const shapes = new WeakMap<Entry, Shape>();
const pointers = new WeakMap<Shape, Pointer>();

export function shapeOf(declared: Entry | undefined, lengthOf?: LengthOf): Shape {
  const type = plain(declared);
  if (!type) return VOID;
  if (type.tag === Tag.array) return arrayShape(type, lengthOf);
  if (type.tag === Tag.pointer) return pointerTo(type.type, lengthOf);
  if (type.tag === Tag.reference || type.tag === Tag.rvalueReference) {
    return new Pointer(shapeOf(type.type), shortName(type.type), true);
  }
  const made = shapes.get(type) ?? (isClass(type) ? classShape(type, shortName(declared)) : simpleShape(type));
  // A container of a class that holds such a container has been made meanwhile.
  const shape = shapes.get(type) ?? made;
  shapes.set(type, shape);
  return shape;
}

function arrayShape(type: Entry, lengthOf?: LengthOf): Shape {
  return type.childrenWith(Tag.subrange).reduceRight((item, range) => {
    const variable = range.link(Attribute.count);
    const count = (variable ? undefined : range.number(Attribute.count)) ?? lengthOf?.(variable);
    return count === undefined || item instanceof UnsizedArray ? new UnsizedArray(item) : arrayOf(item, count);
  }, shapeOf(type.type, lengthOf));
}

function pointerTo(type: Entry | undefined, lengthOf?: LengthOf): Pointer {
  const target = shapeOf(type, lengthOf);
  const pointer = pointers.get(target) ?? new Pointer(target, shortName(type), false);
  pointers.set(target, pointer);
  return pointer;
}

function simpleShape(type: Entry): Shape {
  const size = sizeOf(type);
  const encoding = type.number(Attribute.encoding);
  if (encoding === Encoding.boolean) return BOOLEAN;
  if (type.name === 'char') return CHAR;
  const get = (encoding === Encoding.float ? FLOATING : isSigned(type) ? SIGNED : UNSIGNED)[size];
  if (get && type.tag === Tag.enumeration) return withNames(new Scalar(size, get), type);
  if (get && type.tag === Tag.base && !type.name.includes('complex')) return new Scalar(size, get);
  return new Opaque(size, type.name || (type.tag === Tag.union ? 'union' : 'unknown'), type.tag === Tag.functionType);
}

function withNames(number: Scalar, enumeration: Entry): Scalar {
  const names = new Map<Value, Value>();
  for (const each of enumeration.childrenWith(Tag.enumerator).reverse()) {
    const bits = each.get(Attribute.constant);
    if (typeof bits === 'bigint') names.set(number.fromBits(bits), description(each.name));
  }
  return number.named(names);
}

export function isClosure(type: Entry | undefined): boolean {
  return type?.tag === Tag.class && !type.name;
}

function classShape(type: Entry, name: string): Shape {
  if (isFromLibrary(type)) return libraryShape(type, name, shapeOf);
  if (isClosure(type) && name === 'struct') return new Opaque(sizeOf(type), 'lambda', true);
  const shape = new Struct(sizeOf(type));
  shapes.set(type, shape);
  return shape.setMembers(membersOf(type));
}

// The members of the learner's own bases, and of unnamed structs, count as the class's.
export function membersOf(type: Entry): Member[] {
  return storedFields(type).flatMap((field): Member[] => {
    const offset = offsetOf(field);
    const inner = plain(field.type);
    const isInherited = field.tag === Tag.inheritance;
    if (inner && isClass(inner) && !isFromLibrary(inner) && !field.name) {
      return membersOf(inner).map(member =>
        ({...member, offset: offset + member.offset, isInherited: isInherited || member.isInherited}));
    }
    const name = isInherited ? shortName(inner) : field.name;
    if (!name || name.startsWith('_vptr')) return [];
    const shape = fieldShape(field);
    return shape.isHidden ? [] : [{name, offset, shape, isInherited}];
  });
}

function fieldShape(field: Entry): Shape {
  const shape = shapeOf(field.type);
  const bits = field.number(Attribute.bitSize);
  if (!bits || !(shape instanceof Scalar)) return shape;
  return new BitField(shape, (field.number(Attribute.bitOffset) ?? 0) % 8, bits, isSigned(field.type));
}
