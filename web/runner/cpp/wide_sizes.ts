// A size has 32 bits here, and 64 on a judge. So `long long at = text.find('x')` would give 4294967295 in place of -1.
// This widens such a value with its sign. The compiled code does not say which values are sizes, so it is done only if
// the source can have no other unsigned number.

const WIDE_TYPE = /\blong\b|int64/;
const SIZE = /\b(size|length|r?find\w*|npos|size_t|strlen)\b/;
const OTHER_UNSIGNED = /unsigned(?!\s+long\s+long)|uint32|mt19937|random|hash|\d[uU]\b/;
const LIBRARY_FUNCTION = /^define [^@]*@"?_Z[NZK]*St/;

export function mayWidenSizes(source: string): boolean {
  return WIDE_TYPE.test(source) && SIZE.test(source) && !OTHER_UNSIGNED.test(source);
}

// The code is LLVM's text, before any optimisation.
export function withSignedSizes(code: string): string {
  const widen = (body: string): string => body.replace(/= zext (i32 \S+ to i64)/g, '= sext $1');
  return code.split(/^(?=define )/m).map(part => (LIBRARY_FUNCTION.test(part) ? part : widen(part))).join('');
}
