// This describes the variables that the learner declared, and finds where they are stored.
import {UnsizedArray} from './arrays.ts';
import type {Entry} from './dwarf.ts';
import {Attribute, Tag} from './dwarf_codes.ts';
import {type Location, locationOf} from './locations.ts';
import type {Memory} from './memory.ts';
import {Pointer} from './pointer.ts';
import {Scalar} from './scalars.ts';
import type {Place, Shape} from './shapes.ts';
import type {Source} from './source.ts';
import {withoutArguments} from './type_entries.ts';
import {shapeOf} from './types.ts';
import {UNKNOWN, type Value} from './values.ts';

// The way in which the source uses a pointer hints at whether it stands for one thing or for an array.
export interface Usage {
  walks: boolean;
  points: boolean;
}

// These are the addresses from which a call's variables are found.
export interface Frame {
  base: number;
  locals: number[];
}

function patternFor(name: string): string {
  return name.replace(/\W/g, '.');
}

export function usageOf(name: string, shape: Shape, code: string): Usage {
  if (!(shape instanceof Pointer)) return {walks: false, points: false};
  const word = patternFor(name);
  return {
    walks: new RegExp(String.raw`\b${word} (?:\[|[-+] )|[-+] [-+] ${word}\b(?! ->)`).test(code),
    points: new RegExp(String.raw`\b${word} ->|(?:[^\w)\]*>] |return )\* ${word}\b`).test(code),
  };
}

function addressOf(location: Location | undefined, frame: Frame, memory: Memory): number | undefined {
  if (!location) return undefined;
  let address = location.base === 'frame' ? frame.base + location.number : location.number;
  if (location.base === 'local') address = frame.locals[location.number] ?? 0;
  for (const step of location.steps) address = step === 'dereference' ? memory.word(address) : address + step;
  return memory.has(address, 0) ? address : undefined;
}

// This gives `Counter::made` for a static member.
function qualifiedName(entry: Entry): string {
  const {owner} = entry;
  const isQualified = owner && owner.tag !== Tag.unit && owner.tag !== Tag.function && owner.tag !== Tag.block;
  const prefix = isQualified ? qualifiedName(owner) : '';
  return [prefix, entry.tag === Tag.variable ? withoutArguments(entry.name) : entry.name].filter(Boolean).join('::');
}

// The parameters of a pack share one name, so they are numbered.
function parameterName(entry: Entry): string {
  const pack = entry.parent?.childrenWith(Tag.parameter).filter(({name}) => name === entry.name) ?? [];
  return pack.length > 1 ? `${entry.name}#${pack.indexOf(entry)}` : entry.name;
}

export class Variable {
  readonly name: string;
  readonly line: number;
  // Clang gives the variable of a `catch` no scope of its own, so it ends after this line.
  readonly lastLine?: number;
  readonly location?: Location;
  readonly shape: Shape;
  readonly usage: Usage;
  readonly isArgument: boolean;
  readonly isStatic: boolean;
  // The compiler has put the value of a constant in the place of each use, and has not stored it.
  readonly isConstant: boolean;
  readonly isSizedLate: boolean;
  // The variable lies at this fixed place in the frame, if it has one.
  readonly offset?: number;
  // The variable's storage is its own, and ends with it.
  readonly isOwner: boolean;
  // The function returns this variable, and so builds it in its caller's memory.
  readonly isResult: boolean;
  readonly mayBeUnset: boolean;
  // A declaration such as `int i;` has no code.
  hasCode = true;
  // In `int (*grid)[width]`, this is `width`. The debugging information does not say how long such a row is.
  readonly rowLength?: string;
  private readonly entry: Entry;

  // The code is the part of the source in which the variable can be used.
  constructor(entry: Entry, writtenLine: number, source: Source, code: string) {
    this.entry = entry;
    this.name = entry.tag === Tag.parameter ? parameterName(entry) : qualifiedName(entry);
    this.line = source.statementLine(writtenLine) || writtenLine;
    this.lastLine = source.endOfHandler(writtenLine, this.name);
    this.location = locationOf(entry);
    this.shape = shapeOf(entry.type);
    this.usage = usageOf(this.name, this.shape, code);
    this.isArgument = entry.tag === Tag.parameter;
    this.isStatic = this.location?.base === 'static';
    this.isConstant = entry.get(Attribute.constant) !== undefined && !this.location;
    this.isSizedLate = this.shape instanceof UnsizedArray;
    if (this.location?.base === 'frame' && !this.location.steps.length) this.offset = this.location.number;
    const isInLocal = this.location?.base === 'local' && !this.location.steps.length;
    this.isOwner = this.offset !== undefined || this.isSizedLate || (isInLocal && this.isArgument);
    this.isResult = isInLocal && !this.isOwner && this.location?.number === 0;
    if (this.shape instanceof Pointer && this.shape.target instanceof UnsizedArray) {
      const declaration = String.raw`\b${patternFor(this.name)} (?:\)|\[[^\]]*\]) \[ (\w+) \](?! \[)`;
      this.rowLength = new RegExp(declaration).exec(source.code(writtenLine))?.[1];
    }
    const hasInitializer = new RegExp(String.raw`\b${patternFor(this.name)} [=({:]`).test(source.code(writtenLine));
    this.mayBeUnset = !this.isStatic && !(this.shape instanceof Scalar && (this.isArgument || hasInitializer));
  }

  get isShown(): boolean {
    const hasValue = this.location !== undefined || this.isConstant || this.isArgument;
    return hasValue && !/^(?:__|this$|$)/.test(this.entry.name) && !this.shape.isHidden;
  }

  place(frame: Frame, memory: Memory, rowLength?: Value): Place | undefined {
    const address = addressOf(this.location, frame, memory);
    if (address === undefined) return undefined;
    if (typeof rowLength === 'number' && rowLength > 0) {
      return {address, shape: shapeOf(this.entry.type, () => rowLength)};
    }
    if (!this.isSizedLate) return {address, shape: this.shape};
    const shape = shapeOf(this.entry.type, length => {
      const cell = length && addressOf(locationOf(length), frame, memory);
      return cell && memory.word(cell);
    });
    return {address, shape};
  }

  valueWithoutPlace(): Value {
    const bits = this.entry.get(Attribute.constant);
    return typeof bits === 'bigint' && this.shape instanceof Scalar ? this.shape.fromBits(bits) : UNKNOWN;
  }
}
