// This chooses the instructions of a function before which the recorder must stop, and the lines that they belong to.
//
// The line table also gives lines to cleaning up and to jumps, often those of statements that do not run. Such
// instructions get no line here.
import {Op, accessesMemory} from '../wasm_instructions.ts';
import type {LinedInstruction, OwnFunction} from './functions.ts';
import type {Row} from './line_table.ts';
import type {Scope} from './scopes.ts';

const OPENERS: number[] = [Op.block, Op.loop, Op.if, Op.try];
const LABELS: number[] = [Op.loop, Op.else, Op.end, Op.catch, Op.catchAll, Op.delegate];
// These do nothing that a learner could see, and often have the line of whatever came before them.
const QUIET: number[] = [
  ...OPENERS, ...LABELS, Op.drop, Op.localGet, Op.localSet, Op.localTee, Op.globalGet, Op.globalSet, Op.i32Const,
  Op.i64Const, Op.f32Const, Op.f64Const, Op.unreachable,
];
const INITIALIZERS = /^[^{]*\) (?:noexcept )?: /;
const LOOP_WITHOUT_TEST = /\bwhile \( (?:true|1) \)|; ;|\bgoto\b/;

export interface Loop {
  // This counts the blocks around the loop's instructions.
  depth: number;
  group: number;
  // The loop also has lines that share no statement with its first.
  isWide: boolean;
}

export interface Stop {
  // The line is 0 if the stop only enters a scope.
  line: number;
  group: number;
  scopes: Scope[];
  // Control first reaches these scopes here, so none of their variables has a value.
  opens: Scope[];
  // Each round of this loop begins here.
  loop?: Loop;
  // The call may go on from here by a `break`, `continue`, `return` or `goto`.
  isJump: boolean;
}

export function isDestructor(name: string): boolean {
  return /::~\w+(?:\[abi:\w+\])?\(\)$/.test(name);
}

// The prologue stores the arguments. It has no column, and runs straight through.
export function entryOf({instructions}: OwnFunction): LinedInstruction {
  const isPast = ({op, row}: LinedInstruction): boolean => row.column > 0 || op <= Op.returnCallIndirect;
  return instructions.find(isPast) ?? instructions[0];
}

// The end of a scope without braces has the position of its last token, which may be in a statement that is skipped.
// This gives the rows that only destroy variables there, or note where to go on afterwards.
function cleanupRows(instructions: LinedInstruction[], names: string[]): Set<Row> {
  const positionOf = ({line, column}: Row): string => `${line}:${column}`;
  const rowsWith = (test: (each: LinedInstruction) => boolean): Set<Row> =>
    new Set(instructions.filter(test).map(({row}) => row));
  const destroys = ({op, operand}: LinedInstruction): boolean => op === Op.call && isDestructor(names[operand]);
  const destroying = rowsWith(destroys);
  const calling = rowsWith(each => (each.op === Op.call || each.op === Op.callIndirect) && !destroys(each));
  const acting = rowsWith(({op}) => op === Op.br || op === Op.return || (accessesMemory(op) && op < Op.i32Store));
  const positions = new Set([...destroying].map(positionOf));
  return rowsWith(({row}) =>
    positions.has(positionOf(row)) && !calling.has(row) && (destroying.has(row) || !acting.has(row)));
}

class Planner {
  readonly stops = new Map<LinedInstruction, Stop>();
  private readonly owner: OwnFunction;
  private readonly cleanups: Set<Row>;
  private readonly headRuns: boolean;
  // A constructor also has the lines of members' default values, which may come after it.
  private readonly lastLine: number;
  // These are the instructions that began the open blocks, or their current arms.
  private readonly blocks: number[] = [];
  private readonly opened = new Set<Scope>();
  // Control can reach the current instruction only from this stop.
  private previous?: Stop;
  private loops: Loop[] = [];
  // A loop at this depth has begun, and has had no line yet.
  private loopDepth = 0;

  constructor(owner: OwnFunction, names: string[]) {
    this.owner = owner;
    this.cleanups = cleanupRows(owner.instructions, names);
    this.headRuns = owner.source.hasBody(owner.head) || (owner.isConstructor && INITIALIZERS.test(owner.code));
    const end = owner.isConstructor ? owner.instructions.findLast(({op}) => op === Op.return) : undefined;
    this.lastLine = end?.row.line || Infinity;
    this.opened.add(owner.scope);
    for (const each of owner.instructions.slice(owner.instructions.indexOf(entryOf(owner)))) {
      this.followBlocks(each.op);
      if (!QUIET.includes(each.op) && !this.blocks.includes(Op.catchAll)) this.consider(each);
    }
  }

  private followBlocks(op: number): void {
    if (LABELS.includes(op)) this.previous = undefined;
    if (LABELS.includes(op) && op !== Op.loop) this.blocks.pop();
    if (OPENERS.includes(op) || op === Op.else || op === Op.catch || op === Op.catchAll) this.blocks.push(op);
    if (op === Op.loop) this.loopDepth = this.blocks.length;
    if (this.blocks.length < this.loopDepth) this.loopDepth = 0;
    this.loops = this.loops.filter(({depth}) => depth <= this.blocks.length);
  }

  // This gives the loop that begins with the line, if there is one.
  private followLoops(line: number, group: number, scopes: Scope[]): Loop | undefined {
    for (const loop of this.loops) loop.isWide ||= loop.group !== group;
    const depth = this.loopDepth;
    this.loopDepth = 0;
    if (!depth || this.isMadeUpLoop(line, scopes)) return undefined;
    this.loops.push({depth, group, isWide: false});
    return this.loops.at(-1);
  }

  private consider(instruction: LinedInstruction): void {
    const line = this.lineOf(instruction);
    const scopes = this.owner.scope.chainAt(instruction.address);
    const opens = scopes.filter(scope => !this.opened.has(scope));
    const isJump = this.mayJump(instruction.row);
    const {previous} = this;
    const isNew = line !== previous?.line || scopes !== previous.scopes || isJump !== previous.isJump;
    if (!(line && isNew) && !opens.length) return;
    const group = this.owner.source.group(line);
    const loop = line ? this.followLoops(line, group, scopes) : undefined;
    for (const scope of opens) this.opened.add(scope);
    this.previous = {line, group, scopes, opens, loop, isJump};
    this.stops.set(instruction, this.previous);
  }

  // If a jump on the line has no code, nothing says whether it is taken.
  private mayJump({line, column}: Row): boolean {
    const {source, instructions} = this.owner;
    if (!source.countJumps(line)) return false;
    const jumps = instructions.filter(({row}) => row.line === line && source.isJump(source.wordAt(line, row.column)));
    const columns = new Set(jumps.map(({row}) => row.column));
    return columns.has(column) || columns.size < source.countJumps(line);
  }

  private lineOf({op, row}: LinedInstruction): number {
    const {source, head} = this.owner;
    const word = source.wordAt(row.line, row.column);
    const line = source.statementLine(row.line);
    if (word === '}' || this.cleanups.has(row) || line < head || (line === head && !this.headRuns)) return 0;
    if (row.line > this.lastLine) return 0;
    // A jump is a step if the learner wrote it, or if it is all that a loop does.
    return op === Op.br && !source.isJump(word) && !this.loopDepth ? 0 : line;
  }

  // The compiler makes loops of its own to construct the elements of arrays. A learner's loop shows its keyword on the
  // line of its test, unless it has no test.
  private isMadeUpLoop(line: number, scopes: Scope[]): boolean {
    if (this.owner.source.hasLoop(line)) return false;
    const variables = scopes.flatMap(scope => scope.variables);
    const declares = variables.some(each => each.line === line && (each.isSizedLate || each.shape.rank > 0));
    return declares || !LOOP_WITHOUT_TEST.test(this.owner.code);
  }
}

// The names are those of the module's functions.
export function planStops(owner: OwnFunction, names: string[]): Map<LinedInstruction, Stop> {
  const {stops} = new Planner(owner, names);
  const lines = new Set([...stops.values()].map(({line}) => line));
  for (const variable of owner.scope.allVariables()) variable.hasCode = lines.has(variable.line);
  owner.lostJumps = owner.source.finalJumps.filter(({line}) => line > owner.head && !lines.has(line));
  return stops;
}
