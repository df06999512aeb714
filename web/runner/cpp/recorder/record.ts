// This records a C or C++ program line by line. docs/recorders.md describes its log.
import type {Outcome, RecordJob, SendLog} from '../../jobs.ts';
import {BROWSER_STACK, LogSender} from '../../log_sender.ts';
import {Halt, Streams} from '../../streams.ts';
import {execute} from '../execution.ts';
import {STACK_BYTES} from '../flags.ts';
import {prepare} from '../preparation.ts';
import {ProgramCache} from '../program_cache.ts';
import {WasmModule} from '../wasm_module.ts';
import {HOOK_MODULE, type Hooks} from './hooks.ts';
import {Log} from './log.ts';
import {LOWEST_ADDRESS, Memory} from './memory.ts';
import {STACK_POINTER_EXPORT, makePlan} from './plan.ts';
import {Tracer} from './tracer.ts';

const MOST_KEPT_PROGRAMS = 4;

const programs = new ProgramCache(MOST_KEPT_PROGRAMS, (wasm, source) => {
  const module = new WasmModule(wasm);
  const plan = makePlan(module, source);
  return {module: prepare(module), plan};
});

// WebAssembly calls an import without an object.
function importsOf(tracer: Hooks): Hooks & WebAssembly.ModuleImports {
  return {
    locate: (local, address) => tracer.locate(local, address),
    enter: (index, base) => tracer.enter(index, base),
    arrive: (index, depth) => tracer.arrive(index, depth),
    declare: (index, address, depth) => tracer.declare(index, address, depth),
    land: depth => tracer.land(depth),
    destroy: (address, depth) => tracer.destroy(address, depth),
    leave: (result, depth) => tracer.leave(result, depth),
    allocate: (start, size, oldStart, isZeroed) => tracer.allocate(start, size, oldStart, isZeroed),
    touch: (start, size) => tracer.touch(start, size),
    reuse: start => tracer.reuse(start),
    release: start => tracer.release(start),
    raise: () => tracer.raise(),
    handle: () => tracer.handle(),
    quit: () => tracer.quit(),
  };
}

// A frame that is too large for the stack takes the stack pointer below address 0, where it wraps around.
function hasOverflowed(stackPointer?: WebAssembly.Global): boolean {
  const top = Number(stackPointer?.value) >>> 0;
  return top < LOWEST_ADDRESS || top > STACK_BYTES;
}

export function record(job: RecordJob, sendLog: SendLog): Outcome {
  const {module, plan} = programs.get(job.program);
  const streams = new Streams(job.input, job.limits);
  const sender = new LogSender(job, sendLog);
  const log = new Log(sender);
  const memory = new Memory();
  let isCutShort = false;
  let stackPointer: WebAssembly.Global | undefined;

  const checkLimits = (): void => {
    isCutShort = sender.hasPassedLimit();
    const exit = isCutShort ? 'normal' : streams.passedLimit();
    if (exit) throw new Halt(exit);
    sender.flushIfDue();
  };
  const tracer = new Tracer(plan, memory, log, checkLimits);
  streams.onWrite = (descriptor, bytes) => log.noteOutput(descriptor, bytes);
  const outcome = execute(module, streams, job.limits, {
    imports: {[HOOK_MODULE]: importsOf(tracer)},
    onStart: ({exports}) => {
      memory.attach(exports.memory as WebAssembly.Memory);
      stackPointer = exports[STACK_POINTER_EXPORT] as WebAssembly.Global;
    },
    onTick: () => {
      log.addOutput();
      checkLimits();
    },
  });

  if (outcome.exit === 'crashed' && outcome.signal === 'SIGSEGV' && hasOverflowed(stackPointer)) {
    Object.assign(outcome, {exit: 'too-deep', signal: ''});
  }
  const hasFailed = outcome.exit === 'crashed' || outcome.exit === 'too-deep';
  const line = hasFailed ? tracer.breakOff() : 0;
  log.release();
  log.addOutput();
  if (hasFailed) log.add(JSON.stringify(['end', outcome.exit, line, outcome.signal || BROWSER_STACK]));
  else if (outcome.exit === 'normal' && !isCutShort) log.add(JSON.stringify(['end', 'finished', 0, '']));
  sender.flush();
  return outcome;
}
