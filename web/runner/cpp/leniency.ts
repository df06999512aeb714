// GCC accepts a few things that clang or wasm-ld rejects whatever the flags. This finds them in the messages, and says
// the same in a way that clang accepts. Each line keeps its number.

export interface Attempt {
  source: string;
  // These are read before the source.
  declarations: string[];
}

interface Edit {
  error: RegExp;
  // This gets the source from the error's position on.
  change: (text: string) => string;
}

const EDITS: Edit[] = [
  {
    error: /^a type specifier is required for all declarations/,
    change: text => text.replace(/^main\b/, 'int main'),
  },
  {
    // In `int seen[n] = {0}`, empty braces mean the same.
    error: /^variable-sized object may not be initialized/,
    change: text => text.replace(/^([^;={]*=?\s*\{)([\s{]*(?:0|false)[\s,}]*)(?=\})/, (_, head: string, zero: string) =>
      head + zero.replace(/\S/g, ' ')),
  },
];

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
export function nextAttempt(last: Attempt, sourceName: string, messages: string): Attempt | undefined {
  const isImplicit = (declaration: string): boolean =>
    messages.includes(`undeclared function '${/(\w+)\(/.exec(declaration)?.[1]}'`);
  const wanted = declarationsOfMismatches(messages);
  let source = last.source;
  // The last error comes first, so that an edit does not move the positions of the others.
  for (const message of messages.split('\n').reverse()) {
    const parts = message.startsWith(sourceName) && /^:(\d+):(\d+): error: (.*)/.exec(message.slice(sourceName.length));
    if (!parts) continue;
    const offset = offsetOf(source, Number(parts[1]), Number(parts[2]));
    const edit = EDITS.find(each => each.error.test(parts[3]));
    if (edit) source = source.slice(0, offset) + edit.change(source.slice(offset));
    wanted.push(...declarationOfProcedure(source, offset, parts[3]));
  }
  const declarations = [...new Set([...last.declarations, ...wanted.filter(isImplicit)])];
  return source === last.source && declarations.length === last.declarations.length ? undefined : {source, declarations};
}
