// This is the tool that runs and records compiled programs.
import type {MakeTool, Outcome, Program, RunJob} from '../jobs.ts';
import {Streams} from '../streams.ts';
import {execute} from './execution.ts';
import {prepare} from './preparation.ts';
import {record} from './recorder/record.ts';
import {WasmModule} from './wasm_module.ts';

const MOST_KEPT_MODULES = 8;

export const makeRunner: MakeTool = () => {
  // The module that was used last comes last.
  const modules = new Map<number, WebAssembly.Module>();

  function moduleOf({id, name, wasm}: Program): WebAssembly.Module {
    if (!wasm) throw new Error(`${name} has not been compiled.`);
    const module = modules.get(id) ?? prepare(new WasmModule(wasm));
    modules.delete(id);
    modules.set(id, module);
    const [oldest] = modules.keys();
    if (modules.size > MOST_KEPT_MODULES) modules.delete(oldest);
    return module;
  }

  function run({program, input, limits}: RunJob): Outcome {
    const module = moduleOf(program);
    return execute(module, new Streams(input, limits), limits);
  }

  return Promise.resolve((job, sendLog) => {
    if (job.kind === 'record') return record(job, sendLog);
    if (job.kind === 'run') return run(job);
    throw new Error(`The runner cannot do a job of the kind ${job.kind}.`);
  });
};
