// A size has 32 bits here, and 64 on a judge. So `long long at = text.find('x')` would give 4294967295 in place of -1.
// This widens such a value with its sign, and does the arithmetic that leads to it with 64 bits. The compiled code does
// not say which values are sizes, so it is done only if the source can have no other unsigned number.

const WIDE_TYPE = /\blong\b|int64/;
const SIZE = /\b(size|length|r?find\w*|npos|size_t|strlen)\b/;
const OTHER_UNSIGNED = /unsigned(?!\s+long\s+long)|uint32|mt19937|random|hash|\d[uU]\b/;
const LIBRARY_FUNCTION = /^define [^@]*@"?_Z[NZK]*St/;

export function mayWidenSizes(source: string): boolean {
  return WIDE_TYPE.test(source) && SIZE.test(source) && !OTHER_UNSIGNED.test(source);
}

// Signed arithmetic has the flag `nsw`, so it does not match.
const ARITHMETIC = /^ {2}(%\S+) = (add|sub|mul) i32 ([^\s,]+), ([^\s,]+)/;
const WIDENING = /^ {2}(%\S+) = zext i32 (\S+) to i64(.*)/;

function widen(body: string): string {
  // Each result of unsigned arithmetic has a twin of 64 bits.
  const twins = new Map<string, string>();
  const lines: string[] = [];
  const define = (instruction: string): string => {
    const name = `%wide.${lines.length}`;
    lines.push(`  ${name} = ${instruction}`);
    return name;
  };
  const wide = (value: string): string => twins.get(value) ?? define(`sext i32 ${value} to i64`);
  for (const line of body.split('\n')) {
    const [, result, operation, left, right] = ARITHMETIC.exec(line) ?? [];
    if (result) twins.set(result, define(`${operation} i64 ${wide(left)}, ${wide(right)}`));
    const [, target, narrow, debugPlace] = WIDENING.exec(line) ?? [];
    lines.push(target ? `  ${target} = add i64 ${wide(narrow)}, 0${debugPlace}` : line);
  }
  return lines.join('\n');
}

// The code is LLVM's text, before any optimisation.
export function withSignedSizes(code: string): string {
  return code.split(/^(?=define )/m).map(part => (LIBRARY_FUNCTION.test(part) ? part : widen(part))).join('');
}
