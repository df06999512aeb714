// This follows one call from line to line.
import type {CallVariables} from './call_variables.ts';
import type {OwnFunction} from './functions.ts';
import type {FinalJump} from './jumps.ts';
import type {Log} from './log.ts';
import type {Loop, Stop} from './stops.ts';

export class Call {
  readonly owner: OwnFunction;
  readonly variables: CallVariables;
  // This is the line that began last. The call may since have gone back to another line of the same statement.
  line = 0;
  runningLine = 0;
  // The last thing that the call did may have been to jump, or to throw.
  hasJumped = false;
  private readonly log: Log;
  // These lines and loops of the current group have begun in this round.
  private group = 0;
  private begun: number[] = [];
  private loops: Loop[] = [];

  constructor(owner: OwnFunction, variables: CallVariables, log: Log) {
    this.owner = owner;
    this.variables = variables;
    this.log = log;
  }

  // Most stops lie within a line, and change nothing.
  isAffectedBy(stop: Stop): boolean {
    if (stop.scopes !== this.variables.scopes || stop.opens.length) return true;
    return stop.loop !== undefined || this.beginsAt(stop);
  }

  // This logs what reaching a stop means for the call's scopes and its line.
  arrive(stop: Stop): void {
    const {variables} = this;
    const begins = this.beginsAt(stop);
    if (begins) this.passLostJump(stop.line);
    variables.leaveScopes(stop);
    if (begins) variables.finishLine(this.begun, stop.line);
    variables.enterScopes(stop.scopes, stop.opens);
    if (begins) {
      this.passDeclarations(stop.line);
      if (stop.group !== this.group || this.isNewRound(stop)) {
        this.begun = [];
        this.loops = [];
      }
      this.group = stop.group;
      this.beginLine(stop.line);
    }
    if (stop.loop) this.beginRound(stop.loop);
  }

  showDeclared(): void {
    this.variables.showDeclared(this.begun, false);
  }

  // The call is about to go on at a line, or at 0 to return.
  passLostJump(next: number): void {
    const isLeft = ({from, line}: FinalJump): boolean =>
      this.line >= from && this.line < line && (next < from || next > line);
    const jump = this.hasJumped ? undefined : this.owner.lostJumps.find(isLeft);
    if (!jump) return;
    this.variables.leaveScopesBefore(jump);
    this.variables.finishLine(this.begun, jump.line);
    this.passDeclarations(jump.line);
    this.group = jump.line;
    this.beginLine(jump.line);
  }

  private beginsAt(stop: Stop): boolean {
    if (!stop.line) return false;
    return stop.group !== this.group || !this.begun.includes(stop.line) || this.isNewRound(stop);
  }

  private isNewRound({loop}: Stop): boolean {
    return loop !== undefined && this.loops.includes(loop);
  }

  // If two loops share their line, the way from the inner one's last test to its next first is only one step.
  private beginRound(loop: Loop): void {
    this.loops = this.loops.filter(({depth, isWide}) => !isWide || depth < loop.depth);
    this.loops.push(loop);
  }

  private beginLine(line: number): void {
    this.line = line;
    this.begun.push(line);
    this.log.add(`["line",${line}]`);
  }

  // A declaration such as `int i;` has no code, but it is a step for the learner.
  private passDeclarations(next: number): void {
    for (const line of this.variables.linesWithoutCode()) {
      if (line <= this.line || line >= next) continue;
      this.beginLine(line);
      this.variables.showDeclared(this.begun, true);
    }
  }
}
