// Clang leaves out a `break`, `continue` or `return` whose target happens to be the next instruction. This finds such
// jumps in the source, so that they can still be steps.
import {type Token, pairBrackets} from './tokens.ts';

const JUMPS = ['break', 'continue', 'return'];

// A call that leaves the lines from `from` to `line` without another jump has taken this one.
export interface FinalJump {
  from: number;
  line: number;
  // The block has these words outside its inner blocks and parentheses. The names that it declares are among them.
  words: Set<string>;
}

function outerWords(tokens: Token[]): Set<string> {
  const words = new Set<string>();
  let depth = 0;
  for (const {text} of tokens) {
    depth += Number(text === '(' || text === '{') - Number(text === ')' || text === '}');
    if (!depth) words.add(text);
  }
  return words;
}

// These are the jumps that end a block, on a line of their own and under no condition. Inner blocks come first.
export function finalJumps(tokens: Token[]): FinalJump[] {
  return [...pairBrackets(tokens)].flatMap(([opener, closer]) => {
    if (tokens[opener]?.text !== '{' || closer - opener < 4) return [];
    const [before, jump, end] = tokens.slice(closer - 3, closer);
    const isFinal = JUMPS.includes(jump.text) && end.text === ';' && [';', '}'].includes(before.text);
    if (!isFinal || before.line === jump.line) return [];
    return [{from: tokens[opener].line + 1, line: jump.line, words: outerWords(tokens.slice(opener + 1, closer))}];
  });
}
