// This describes a function that the learner wrote.
import {type Instruction, ValueType, decode} from '../wasm_instructions.ts';
import type {FunctionType, WasmFunction} from '../wasm_module.ts';
import {type Entry, type Range, isWithin} from './dwarf.ts';
import {Attribute, Tag} from './dwarf_codes.ts';
import type {FinalJump} from './jumps.ts';
import type {LineTable, Row} from './line_table.ts';
import {frameLocalOf} from './locations.ts';
import {Scope} from './scopes.ts';
import type {Member, Shape} from './shapes.ts';
import type {Source} from './source.ts';
import {plain, withoutArguments} from './type_entries.ts';
import {isClosure, membersOf, shapeOf} from './types.ts';
import {type Usage, Variable, usageOf} from './variables.ts';

// The compiler makes a deleter for a virtual destructor, and thunks that adjust `this` for a base.
const DELETER_OR_THUNK = /D0Ev$|^_ZT[hvc]/;

export interface LinedInstruction extends Instruction {
  address: number;
  row: Row;
}

export class OwnFunction {
  readonly type: FunctionType;
  readonly source: Source;
  readonly instructions: LinedInstruction[];
  readonly name: string;
  // The name is on this line. The head is the line of the statement that holds it.
  readonly line: number;
  readonly head: number;
  readonly code: string;
  readonly scope: Scope;
  // The places of these variables depend on other variables.
  readonly movingVariables: Variable[];
  readonly caughtVariables: Variable[];
  // These jumps have no code.
  lostJumps: FinalJump[] = [];
  readonly frameLocal?: number;
  readonly result?: Shape;
  // The first parameter is then the address of the result.
  readonly returnsInMemory: boolean;
  readonly argumentCount: number;
  readonly self?: Variable;
  // These are the members of `this`, which for a lambda are its captures.
  readonly members: Member[];
  readonly isMain: boolean;
  readonly isConstructor: boolean;
  // The compiler also makes functions of its own, and gives them lines of the learner's file.
  readonly isWritten: boolean;
  private readonly usages = new Map<Member, Usage>();

  constructor(entry: Entry, wasm: WasmFunction, type: FunctionType, table: LineTable, source: Source) {
    this.type = type;
    this.source = source;
    let row: Row = table.rows.get(wasm.bodyOffset) ?? {line: 0, column: 0};
    this.instructions = decode(wasm.code).map(instruction => {
      const address = wasm.codeOffset + instruction.at;
      row = table.rows.get(address) ?? row;
      return {...instruction, address, row};
    });
    this.line = entry.number(Attribute.line) ?? 0;
    this.head = source.statementLine(this.line) || this.line;
    this.code = source.code(this.head, this.instructions.reduce((last, {row}) => Math.max(last, row.line), this.line));
    this.scope = new Scope(entry, this);
    this.movingVariables = this.scope.allVariables().filter(each => each.location?.steps.length && !each.isArgument);
    this.caughtVariables = this.scope.allVariables().filter(({lastLine}) => lastLine);
    this.frameLocal = frameLocalOf(entry);
    this.argumentCount = this.scope.variables.filter(({isArgument}) => isArgument).length;

    const self = entry.childrenWith(Tag.parameter).find(each => each.name === 'this' && each.get(Attribute.artificial));
    const owner = plain(plain(self?.type)?.type);
    const name = withoutArguments(entry.name);
    const isLambda = isClosure(entry.owner) && name === 'operator()';
    this.self = self && new Variable(self, this.line, source, '');
    this.members = owner ? membersOf(owner) : [];
    this.name = isLambda ? source.lambdaName(this.line) : name;
    this.isMain = name === 'main' && !self;
    this.isConstructor = owner !== undefined && name === withoutArguments(owner.name);
    // In WebAssembly, constructors and destructors return `this`.
    const hasResult = plain(entry.type) && !this.isConstructor && !name.startsWith('~');
    this.result = hasResult ? shapeOf(entry.type) : undefined;
    this.returnsInMemory = this.result !== undefined && !type.results.length && type.parameters[0] === ValueType.i32;
    const isMadeUp = entry.get(Attribute.artificial) || DELETER_OR_THUNK.test(entry.text(Attribute.linkageName));
    this.isWritten = isLambda || (Boolean(name) && !isMadeUp && !isClosure(entry.owner) && !this.isDefaulted());
  }

  usageOf(member: Member): Usage {
    const usage = this.usages.get(member) ?? usageOf(member.name, member.shape, this.source.whole);
    this.usages.set(member, usage);
    return usage;
  }

  linesIn(ranges: Range[]): number[] {
    const inside = this.instructions.filter(({address}) => isWithin(ranges, address));
    return [...new Set(inside.map(({row}) => row.line))].filter(line => line);
  }

  // A function that is `= default` has no body at whose end it could return.
  private isDefaulted(): boolean {
    if (!this.source.code(this.line).includes('= default')) return false;
    return !this.instructions.some(({row}) => ['}', 'return'].includes(this.source.wordAt(row.line, row.column)));
  }
}
