// This splits a C or C++ source into tokens.

const COMMENT = String.raw`//(?:\\\n|[^\n])*|/\*.*?\*/`;
const DIRECTIVE = String.raw`#(?:\\\n|/\*.*?\*/|[^\n])*`;
const RAW_TEXT = String.raw`(?:u8|[uUL])?R"(?<tag>[^\s()]*)\(.*?\)\k<tag>"`;
const TEXT = String.raw`${RAW_TEXT}|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;
const WORD = String.raw`\d[\w.']*|[\w\x80-\xff]+|::|->|\S`;
const TOKEN = new RegExp(`(?<comment>${COMMENT})|(?<directive>${DIRECTIVE})|(?<text>${TEXT})|${WORD}`, 'gs');
const BYTE_ORDER_MARK = /^\xef\xbb\xbf/;

export interface Token {
  // Every literal text is `""`.
  text: string;
  line: number;
  // This counts bytes from 1, as clang does.
  column: number;
}

export function tokenize(bytes: Uint8Array): {tokens: Token[]; directives: string[]} {
  const letters = Array.from(bytes, byte => String.fromCharCode(byte)).join('');
  const source = letters.replace(BYTE_ORDER_MARK, '   ').replace(/\r\n?/g, '\n');
  const tokens: Token[] = [];
  const directives: string[] = [];
  let [line, lineStart, position] = [1, 0, 0];
  for (const found of source.matchAll(TOKEN)) {
    for (; position < found.index; ++position) {
      if (source[position] === '\n') [line, lineStart] = [line + 1, position + 1];
    }
    const {comment, directive, text} = found.groups ?? {};
    if (directive) directives.push(directive);
    else if (!comment) tokens.push({text: text ? '""' : found[0], line, column: position - lineStart + 1});
  }
  return {tokens, directives};
}

// This maps the index of each opening bracket to that of its closing one.
export function pairBrackets(tokens: Token[]): Map<number, number> {
  const closers = new Map<number, number>();
  const opened: number[] = [];
  for (const [index, {text}] of tokens.entries()) {
    if (['(', '[', '{'].includes(text)) opened.push(index);
    else if ([')', ']', '}'].includes(text)) closers.set(opened.pop() ?? -1, index);
  }
  return closers;
}
