// This adds the hooks that only the learner's functions need: those for calls, lines and returns.
import {Op, ValueType} from '../wasm_instructions.ts';
import type {LinedInstruction, OwnFunction} from './functions.ts';
import {type HookWriter, STACK_POINTER} from './hooks.ts';
import type {Plan} from './plan.ts';
import {type Stop, entryOf, isDestructor, planStops} from './stops.ts';
import type {Variable} from './variables.ts';

// These instructions turn a result of each type into 64 bits.
const WIDENINGS: Record<number, number[]> = {
  [ValueType.i32]: [Op.i64ExtendUnsigned],
  [ValueType.i64]: [],
  [ValueType.f32]: [Op.i32FromFloatBits, Op.i64ExtendUnsigned],
  [ValueType.f64]: [Op.i64FromFloatBits],
};

// An array of variable length may get its address before its lengths are stored. They have been stored by the end of
// the row, and before any code that fills the array.
function endOfDeclaration(instructions: LinedInstruction[], validFrom: number): LinedInstruction | undefined {
  return instructions.find(({address, op, row}, index) => address >= validFrom &&
    (row !== instructions[index - 1]?.row || op <= Op.returnCallIndirect || op === Op.extended));
}

export class StepHooks {
  private readonly owner: OwnFunction;
  private readonly names: string[];
  private readonly plan: Plan;
  private readonly writer: HookWriter;
  private readonly entry: LinedInstruction;
  private readonly stops: Map<LinedInstruction, Stop>;
  // The addresses of these variables are in locals, which JavaScript cannot read.
  private readonly inLocals: {variable: Variable; local: number; declaration?: LinedInstruction}[];
  private readonly depth: number;

  constructor(owner: OwnFunction, names: string[], plan: Plan, writer: HookWriter) {
    this.owner = owner;
    this.names = names;
    this.plan = plan;
    this.writer = writer;
    this.entry = entryOf(owner);
    this.stops = planStops(owner, names);
    this.inLocals = owner.scope.allVariables().flatMap(variable => {
      if (variable.location?.base !== 'local') return [];
      const {number: local, validFrom} = variable.location;
      return [{variable, local, declaration: endOfDeclaration(owner.instructions, validFrom)}];
    });
    this.depth = writer.local('depth');
  }

  // The writer must be just before the instruction.
  before(instruction: LinedInstruction, previous?: LinedInstruction): void {
    const {writer, plan, depth} = this;
    if (instruction === this.entry) this.enter();
    if (previous?.op === Op.catch || previous?.op === Op.catchAll) writer.get(depth).call('land');
    for (const {variable, local, declaration} of this.inLocals) {
      if (declaration !== instruction || this.isParameter(local)) continue;
      writer.constant(plan.lateVariables.push(variable) - 1).get(local).get(depth).call('declare');
    }
    const stop = this.stops.get(instruction);
    if (stop) writer.constant(plan.stops.push(stop) - 1).get(depth).call('arrive');
    if (instruction.op === Op.call && isDestructor(this.names[instruction.operand])) {
      const [address] = writer.copy(ValueType.i32);
      writer.get(address).get(depth).call('destroy');
    }
    if (instruction.op === Op.return || instruction === this.owner.instructions.at(-1)) this.leave();
  }

  private isParameter(local: number): boolean {
    return local < this.owner.type.parameters.length;
  }

  private enter(): void {
    const {writer, owner} = this;
    for (const {local} of this.inLocals) {
      if (this.isParameter(local)) writer.constant(local).get(local).call('locate');
    }
    writer.constant(this.plan.functions.push(owner) - 1);
    if (owner.frameLocal === undefined) writer.op(Op.globalGet, STACK_POINTER);
    else writer.get(owner.frameLocal);
    writer.call('enter').op(Op.localSet, this.depth);
  }

  private leave(): void {
    const {writer} = this;
    const type = this.owner.type.results.at(0);
    if (type !== undefined) writer.get(writer.copy(type)[0]);
    else if (this.owner.returnsInMemory) writer.get(0);
    else writer.constant(0);
    for (const op of WIDENINGS[type ?? ValueType.i32]) writer.op(op);
    writer.get(this.depth).call('leave');
  }
}
