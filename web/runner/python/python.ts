// This is the Tool that checks, runs and records Python programs.
import type {Compiled, Limits, MakeTool, Outcome, ParseJob, RunJob} from '../jobs.ts';
import {Interpreter} from './interpreter.ts';
import {Process, type Python} from './process.ts';
import {record} from './record.ts';

const CHECK_LIMITS: Limits = {seconds: 30, outputBytes: 1 << 20, errorBytes: 1 << 16, memoryBytes: 1 << 29};

function parse(python: Python, {program}: ParseJob): Compiled {
  const {interpreter} = python;
  let missing = '';
  const outcome = new Process(python, program, new Uint8Array(), CHECK_LIMITS).run(() => {
    missing = interpreter.fromPython(interpreter.call('page_check', 'check', interpreter.toPython(program.name)));
  });
  // If the check itself has reached a limit, so will each run, which can say so.
  const messages = outcome.status === 0 ? '' : new TextDecoder().decode(outcome.errors);
  return missing ? {messages, missingModules: missing.split(' ')} : {messages};
}

function runOnce(python: Python, {program, input, limits}: RunJob, cache: 'in-c' | 'in-python'): Outcome {
  const {interpreter} = python;
  return new Process(python, program, input, limits).run(() => {
    if (cache === 'in-python') interpreter.call('page_cache', 'use_cache_in_python');
    const code = interpreter.call('page_run', 'begin', interpreter.toPython(program.name));
    interpreter.call('page_run', 'end', interpreter.runAsMain(code));
  });
}

function run(python: Python, job: RunJob): Outcome {
  const outcome = runOnce(python, job, 'in-c');
  if (outcome.exit !== 'too-deep') return outcome;
  // The other cache adds frames that count towards the recursion limit, so a failure with it may not be the program's.
  const second = runOnce(python, job, 'in-python');
  return second.exit === 'normal' && second.status === 0 ? second : outcome;
}

export const makePython: MakeTool = async ({wasm, library, statics, heap}) => {
  const python: Python = {interpreter: await Interpreter.load(wasm), snapshot: {statics, heap}, library};
  python.interpreter.restore(python.snapshot);
  python.interpreter.allowLongChains();
  return (job, sendLog) => {
    if (job.kind === 'parse') return parse(python, job);
    if (job.kind === 'run') return run(python, job);
    if (job.kind === 'record') return record(python, job, sendLog);
    throw new Error('Python programs are not compiled.');
  };
};
