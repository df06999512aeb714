// This makes the shape for a class of the standard library.
import * as containers from './containers.ts';
import type {Entry} from './dwarf.ts';
import {Attribute, Tag} from './dwarf_codes.ts';
import {Pointer} from './pointer.ts';
import {BOOLEAN, CHAR} from './scalars.ts';
import {type Member, Opaque, type Shape, Tuple} from './shapes.ts';
import {alignmentOf, offsetOf, plain, shortName, sizeOf, storedFields} from './type_entries.ts';

const HIDDEN = /^(?:function|_IO_FILE|basic_\w*stream|basic_\w*buf|allocator|reference_wrapper)$/;
const KEYED = /^(unordered_)?(?:multi)?(set|map)$/;

type ShapeOf = (type: Entry | undefined) => Shape;

function argumentsOf(type: Entry | undefined): (Entry | undefined)[] {
  return plain(type)?.childrenWith(Tag.templateType).map(argument => argument.type) ?? [];
}

// This gives the fields with a name, also those in bases and in other fields, in the order of their declarations.
function fieldsNamed(type: Entry | undefined, name: string, start = 0): {offset: number; type?: Entry}[] {
  const outer = plain(type);
  return (outer ? storedFields(outer) : []).flatMap(field => {
    const offset = start + offsetOf(field);
    return field.name === name ? [{offset, type: field.type}] : fieldsNamed(field.type, name, offset);
  });
}

function tupleShape(type: Entry, name: string, shapeOf: ShapeOf): Shape {
  const pairFields = storedFields(type).filter(field => field.name === 'first' || field.name === 'second');
  const fields = name === 'pair'
    ? pairFields.map(field => ({offset: offsetOf(field), type: field.type}))
    : fieldsNamed(type, '__value_');
  const members = fields.map((field): Member => ({name: '', offset: field.offset, shape: shapeOf(field.type)}));
  return new Tuple(sizeOf(type)).setMembers(members);
}

// The last argument of a set or a map is the allocator of its items.
function keyedShape(type: Entry, isHashed: boolean, kind: 'set' | 'map', shapeOf: ShapeOf): Shape | undefined {
  const [itemType] = argumentsOf(argumentsOf(type).at(-1));
  if (!itemType) return undefined;
  const make = isHashed ? containers.hashTableShape : containers.treeShape;
  return make(sizeOf(type), kind, shapeOf(itemType), alignmentOf(itemType));
}

function knownShape(type: Entry, name: string, shapeOf: ShapeOf): Shape | undefined {
  const size = sizeOf(type);
  const [itemType] = argumentsOf(type);
  const item = (): Shape => shapeOf(itemType);
  const keyed = KEYED.exec(name);
  if (keyed) return keyedShape(type, Boolean(keyed[1]), keyed[2] === 'set' ? 'set' : 'map', shapeOf);
  switch (name) {
    case 'basic_string': return item() === CHAR ? containers.stringShape(size) : undefined;
    case 'basic_string_view': return item() === CHAR ? containers.stringViewShape(size) : undefined;
    case 'vector': return item() === BOOLEAN ? containers.bitVectorShape(size) : containers.vectorShape(size, item());
    case 'deque': return containers.dequeShape(size, item());
    case 'list': return containers.listShape(size, item(), alignmentOf(itemType));
    case 'initializer_list': return containers.spanShape(size, item());
    case 'bitset':
      return containers.bitsetShape(size, type.childrenWith(Tag.templateValue)[0]?.number(Attribute.constant) ?? 0);
    case 'stack': case 'queue': case 'priority_queue': case 'array': {
      const inner = storedFields(type).find(field => field.name === 'c' || field.name === '__elems_');
      return inner && new containers.Wrapper(size, shapeOf(inner.type));
    }
    case 'pair': case 'tuple': return tupleShape(type, name, shapeOf);
    case 'unique_ptr': case 'shared_ptr': {
      const target = plain(fieldsNamed(type, '__ptr_')[0]?.type)?.type;
      return new Pointer(shapeOf(target), shortName(target), false, size);
    }
    default: return undefined;
  }
}

// A class that the program only names has no size, and no fields to read.
export function libraryShape(type: Entry, name: string, shapeOf: ShapeOf): Shape {
  const known = sizeOf(type) ? knownShape(type, name, shapeOf) : undefined;
  return known ?? new Opaque(sizeOf(type), /iter/.test(name) ? 'iterator' : name, HIDDEN.test(name));
}
