// This prepares a program for recording: it reads the debugging information, and adds the calls of the hooks.
import {ByteReader} from '../wasm_bytes.ts';
import {Op, decode} from '../wasm_instructions.ts';
import {CodeEditor, ExternalKind, type WasmFunction, type WasmModule} from '../wasm_module.ts';
import {Dwarf, type Entry, type Range} from './dwarf.ts';
import {Attribute, Tag} from './dwarf_codes.ts';
import {OwnFunction} from './functions.ts';
import {HookWriter, STACK_POINTER} from './hooks.ts';
import {LineTable} from './line_table.ts';
import {locationOf} from './locations.ts';
import {hookCall, hookStore} from './memory_hooks.ts';
import {Pointer} from './pointer.ts';
import {Source} from './source.ts';
import {StepHooks} from './step_hooks.ts';
import type {Stop} from './stops.ts';
import {shapeOf} from './types.ts';
import {Variable} from './variables.ts';

const FUNCTION_NAMES = 1;
export const STACK_POINTER_EXPORT = 'curling_stack_pointer';

// The hooks name the things in these lists by their indices. No run changes a plan.
export interface Plan {
  functions: OwnFunction[];
  stops: Stop[];
  // These are the arrays of variable length, which get their storage where they are declared.
  lateVariables: Variable[];
  globals: Variable[];
  staticStorage: Range[];
}

function functionNames(module: WasmModule): string[] {
  const names: string[] = [];
  for (const reader = new ByteReader(module.customSection('name') ?? new Uint8Array()); reader.hasMore();) {
    const kind = reader.byte();
    const part = new ByteReader(reader.sized());
    if (kind === FUNCTION_NAMES) part.list(() => names[part.unsigned()] = part.name());
  }
  for (const [index, {name}] of module.imports.entries()) names[index] = name;
  return names;
}

// The pointers come last, so that they find the slots of their targets.
function globalsAmong(entries: Entry[], source: Source): Variable[] {
  const isGlobal = ({tag, parent}: Entry): boolean =>
    tag === Tag.variable && (parent?.tag === Tag.unit || parent?.tag === Tag.namespace);
  const variables = entries.filter(isGlobal).map(entry =>
    new Variable(entry, entry.number(Attribute.line) ?? 0, source, source.whole));
  const isPointer = ({shape}: Variable): number => Number(shape instanceof Pointer);
  return variables.filter(({isShown}) => isShown).sort((first, second) =>
    isPointer(first) - isPointer(second) || first.line - second.line);
}

function storageOf(entry: Entry): Range[] {
  const location = locationOf(entry);
  return location?.base === 'static' ? [{start: location.number, end: location.number + shapeOf(entry.type).size}] : [];
}

function addHooks(module: WasmModule, wasm: WasmFunction, names: string[], plan: Plan, owner?: OwnFunction): void {
  const editor = new CodeEditor(wasm);
  const writer = new HookWriter(module, wasm);
  const steps = owner && new StepHooks(owner, names, plan, writer);
  for (const [index, instruction] of (owner?.instructions ?? decode(wasm.code)).entries()) {
    if (steps) {
      writer.into(editor.insertAt(instruction.at));
      steps.before(owner.instructions[index], owner.instructions[index - 1]);
    }
    if (instruction.op === Op.call) hookCall(instruction, names[instruction.operand], Boolean(owner), editor, writer);
    else hookStore(instruction, editor, writer);
  }
  editor.finish();
}

// This rewrites the module.
export function makePlan(module: WasmModule, sourceBytes: Uint8Array): Plan {
  const dwarf = new Dwarf(module);
  const table = new LineTable(dwarf);
  const source = new Source(sourceBytes);
  const names = functionNames(module);
  const entries = [...dwarf.entries.values()].filter(entry =>
    (entry.tag === Tag.function || entry.tag === Tag.variable) && table.isOwnFile(entry.number(Attribute.file)));
  const byAddress = new Map(entries.map(entry => [entry.number(Attribute.lowPc), entry]));
  const globals = globalsAmong(entries, source);
  const plan: Plan = {functions: [], stops: [], lateVariables: [], globals, staticStorage: entries.flatMap(storageOf)};
  for (const wasm of module.functions) {
    const entry = byAddress.get(wasm.bodyOffset);
    const owner = entry && new OwnFunction(entry, wasm, module.types[wasm.typeIndex], table, source);
    addHooks(module, wasm, names, plan, owner?.isWritten ? owner : undefined);
  }
  module.addExport({name: STACK_POINTER_EXPORT, kind: ExternalKind.global, index: STACK_POINTER});
  return plan;
}
