// GCC accepts a few things that clang or wasm-ld rejects whatever the flags. This finds them in the messages, and says
// the same in a way that clang accepts. Each line keeps its number.
import type {Command} from './command.ts';
import type {Language} from './flags.ts';

export interface Attempt {
  source: string;
  // These are read before the source.
  declarations: string[];
}

interface Edit {
  language: Language;
  message: RegExp;
  // This gets the source, and the position that the message names.
  change: (source: string, offset: number) => string;
}

function replacing(pattern: RegExp, replacement: string): Edit['change'] {
  return (source, offset) => source.slice(0, offset) + source.slice(offset).replace(pattern, replacement);
}

// `int seen[n] = {1};` becomes a plain declaration, and statements after it that fill the array.
function fillAfterDeclaration(source: string, offset: number): string {
  const name = /(\w+)\s*(?:\[[^\]]*\]\s*)*\[[^\]]*$/.exec(source.slice(Math.max(0, offset - 200), offset))?.[1];
  const parts = /^([^;={]*\]\s*)(=?\s*\{[\s{]*([^{};]*)[\s}]*\})([^;]*;)/.exec(source.slice(offset));
  if (!name || !parts) return source;
  const [whole, sizes, initializer, list, otherVariables] = parts;
  const type = `__remove_all_extents(__typeof__(${name}))`;
  const values = list.replace(/\s+/g, ' ').trim();
  let filling = ` if (__is_trivial(${type})) __builtin_memset((void*)${name}, 0, sizeof ${name});`;
  if (!/^(0|false)?$/.test(values)) {
    filling += ` { ${type} __first[] = {${values}};`;
    filling += ` for (unsigned __i = 0; __i < sizeof __first / sizeof *__first; ++__i)`;
    filling += ` ((${type}*)${name})[__i] = __first[__i]; }`;
  }
  const declaration = sizes + initializer.replace(/\S/g, ' ') + otherVariables;
  return source.slice(0, offset) + declaration + filling + source.slice(offset + whole.length);
}

const EDITS: Edit[] = [
  {language: 'c', message: /^return type of 'main' is not 'int'/, change: replacing(/^void\b/, 'int ')},
  {language: 'c++', message: /^a type specifier is required/, change: replacing(/^main\b/, 'int main')},
  {language: 'c++', message: /^variable-sized object may not be initialized/, change: fillAfterDeclaration},
];

// The library can only call a main that has no parameters or two. Any other is called by this, from the source's end.
export const UNUSUAL_MAIN = 'main has unusual parameters';
const CALLER_OF_MAIN = `

int __curling_main(int, char**) __asm__("__main_argc_argv");
__attribute__((nodebug)) int __curling_main(int __count, char** __words) {
  return ((int (*)(int, char**, char**))main)(__count, __words, __words + __count);
}
`;

const C_TYPES: Record<string, string> = {void: 'void', i32: 'int', i64: 'long long', f32: 'float', f64: 'double'};

function offsetOf(source: string, line: number, column: number): number {
  const lineStarts = [0, ...Array.from(source.matchAll(/\r\n?|\n/g), end => end.index + end[0].length)];
  return (lineStarts[line - 1] ?? source.length) + column - 1;
}

// In old C, a function may be called first and then be defined as `void`.
function declarationOfProcedure(source: string, offset: number, error: string): string[] {
  const name = /^conflicting types for '(\w+)'/.exec(error)?.[1];
  const head = /\b(static\s+)?void\s+$/.exec(source.slice(Math.max(0, offset - 80), offset));
  return name && head ? [`${head[1] ? 'static ' : ''}void ${name}();`] : [];
}

// A call of a function that was never declared has a guessed type. WebAssembly allows only the true one.
function declarationsOfMismatches(messages: string): string[] {
  const mismatch = /signature mismatch: (\w+)\n>>> defined as .*\n>>> defined as \((.*)\) -> (\w+) in \/usr/g;
  return Array.from(messages.matchAll(mismatch), ([, name, parameters, result]) => {
    const types = (parameters || 'void').split(', ').map(type => C_TYPES[type]);
    return `${C_TYPES[result]} ${name}(${types.join(', ')});`;
  });
}

// There is none if nothing in the messages can be helped.
export function nextAttempt(last: Attempt, {sourceName, language}: Command, messages: string): Attempt | undefined {
  const isImplicit = (declaration: string): boolean =>
    messages.includes(`undeclared function '${/(\w+)\(/.exec(declaration)?.[1]}'`);
  const wanted = declarationsOfMismatches(messages);
  let source = messages.includes(UNUSUAL_MAIN) ? last.source + CALLER_OF_MAIN : last.source;
  // The last error comes first, so that an edit does not move the positions of the others.
  for (const message of messages.split('\n').reverse()) {
    if (!message.startsWith(sourceName)) continue;
    const parts = /^:(\d+):(\d+): (?:error|warning): (.*)/.exec(message.slice(sourceName.length));
    if (!parts) continue;
    const offset = offsetOf(source, Number(parts[1]), Number(parts[2]));
    const edit = EDITS.find(each => each.language === language && each.message.test(parts[3]));
    if (edit) source = edit.change(source, offset);
    wanted.push(...declarationOfProcedure(source, offset, parts[3]));
  }
  const declarations = [...new Set([...last.declarations, ...wanted.filter(isImplicit)])];
  const isNew = source !== last.source || declarations.length > last.declarations.length;
  return isNew ? {source, declarations} : undefined;
}
