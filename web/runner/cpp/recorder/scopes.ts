// A Scope is a block of a function, with the variables that it declares.
import {type Entry, type Range, isWithin} from './dwarf.ts';
import {Attribute, PASSED_BY_REFERENCE, Tag} from './dwarf_codes.ts';
import type {Source} from './source.ts';
import {plain} from './type_entries.ts';
import {Variable} from './variables.ts';

// This is what a scope needs to know about its function.
export interface Surroundings {
  source: Source;
  code: string;
  // These are the written lines of the instructions in some ranges.
  linesIn(ranges: Range[]): number[];
}

function declarationsIn(block: Entry): Entry[] {
  return block.children.filter(({tag}) => tag === Tag.variable || tag === Tag.parameter);
}

// Clang gives the variable of a range-based `for` a block of its own, which would make it come and go in each round. It
// belongs to the whole loop, unless each round has to destroy it.
function isLoopVariableBlock(block: Entry): boolean {
  const isInLoop = block.parent?.children.some(({tag, name}) => tag === Tag.variable && name.startsWith('__range'));
  const isDestroyed = (each: Entry): boolean =>
    plain(each.type)?.number(Attribute.callingConvention) === PASSED_BY_REFERENCE;
  return Boolean(isInLoop) && !declarationsIn(block).some(isDestroyed);
}

// Clang gives no line for the names in `auto [row, column] = cell`.
function lineOfBinding(name: string, ranges: Range[], around: Surroundings): number {
  const lines = around.linesIn(ranges);
  const declares = new RegExp(String.raw`\bauto (?:const )?(?:& )*\[ (?:\w+ , )*${name.replace(/\W/g, '.')} [,\]]`);
  return lines.find(line => declares.test(around.source.code(line))) ?? lines[0] ?? 0;
}

export class Scope {
  readonly variables: Variable[] = [];
  // These are the scopes from the function's own to this one, without the blocks that declare nothing.
  readonly chain: Scope[];
  private readonly ranges: Range[];
  private readonly inner: Scope[];

  constructor(block: Entry, around: Surroundings, outer: Scope[] = []) {
    this.ranges = block.ranges();
    const blocks = block.childrenWith(Tag.block);
    const merged = blocks.filter(isLoopVariableBlock);
    for (const entry of [block, ...merged].flatMap(declarationsIn)) {
      const line = entry.number(Attribute.line) ?? lineOfBinding(entry.name, this.ranges, around);
      const variable = new Variable(entry, line, around.source, around.code);
      if (variable.isShown) this.variables.push(variable);
    }
    this.chain = this.variables.length || !outer.length ? [...outer, this] : outer;
    const innerBlocks = blocks.flatMap(each => merged.includes(each) ? each.childrenWith(Tag.block) : [each]);
    this.inner = innerBlocks.map(each => new Scope(each, around, this.chain));
  }

  // Two addresses that see the same variables get the same list.
  chainAt(address: number): Scope[] {
    const inner = this.inner.find(({ranges}) => isWithin(ranges, address));
    return inner?.chainAt(address) ?? this.chain;
  }

  allVariables(): Variable[] {
    return [...this.variables, ...this.inner.flatMap(scope => scope.allVariables())];
  }
}
