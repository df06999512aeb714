// This reads the learner's source for what the debugging information lacks: statements, and the names of lambdas.
import {type FinalJump, finalJumps} from './jumps.ts';
import {type Token, pairBrackets, tokenize} from './tokens.ts';

const MACRO = /^#\s*define\s+(\w+)(.*)/s;
const CONNECTORS = ['else', 'do', 'try', ';'];
const BEFORE_LAMBDA = ['=', '(', ',', '{', ';', '}', 'return', '?', ':'];
const BEFORE_EMPTY_BODY = [')', '}', 'const', 'noexcept', 'override'];

// This is a statement that has begun, and has not ended yet.
interface Statement {
  first: Token;
  brackets: number;
}

export class Source {
  // This is the whole text, in the form that `code` gives.
  readonly whole: string;
  readonly finalJumps: FinalJump[];
  // The learner's macros that hold one of these words are added to them.
  private readonly heads = new Set(['if', 'for', 'while', 'switch', 'catch']);
  private readonly loops = new Set(['for', 'while']);
  private readonly jumps = new Set(['break', 'continue', 'return', 'goto']);
  private readonly tokens: Token[];
  private readonly lines: Token[][] = [];
  private readonly closers: Map<number, number>;
  private readonly continues = new Map<number, number>();
  private readonly starts = new Set<number>();
  private readonly startsAfterBrace = new Set<number>();
  private readonly lambdas: string[][] = [];

  constructor(bytes: Uint8Array) {
    const {tokens, directives} = tokenize(bytes);
    this.tokens = tokens;
    for (const directive of directives) this.noteMacro(directive);
    for (const token of tokens) (this.lines[token.line] ??= []).push(token);
    this.whole = tokens.map(token => token.text).join(' ');
    this.closers = pairBrackets(tokens);
    this.finalJumps = finalJumps(tokens);
    this.findStatements();
    this.findLambdas();
  }

  // This is the line that stands for the code on a line. It is 0 for a line such as `} else {`.
  statementLine(line: number): number {
    while (line && !this.starts.has(line)) line = this.continues.get(line) ?? 0;
    return line;
  }

  // Lines that share a statement form a group, which is named by its first line.
  group(line: number): number {
    const earlier = this.continues.get(line);
    return earlier === undefined ? line : this.group(earlier);
  }

  wordAt(line: number, column: number): string {
    return this.lines[line]?.find(token => token.column === column)?.text ?? '';
  }

  isJump(word: string): boolean {
    return this.jumps.has(word);
  }

  countJumps(line: number): number {
    return this.lines[line]?.filter(({text}) => this.jumps.has(text)).length ?? 0;
  }

  hasLoop(line: number): boolean {
    return this.lines[line]?.some(({text}) => this.loops.has(text) || text === 'goto') ?? false;
  }

  // This says whether a statement follows an opening brace on the line.
  hasBody(line: number): boolean {
    return this.startsAfterBrace.has(line);
  }

  // This is the text of some lines, with one space between tokens, and without comments or literal text.
  code(first: number, last = first): string {
    return this.lines.slice(first, last + 1).flat().map(token => token.text).join(' ');
  }

  // If a `catch` on the line declares the name, this is the last line of its handler.
  endOfHandler(line: number, name: string): number | undefined {
    for (const token of this.lines[line]?.filter(({text}) => text === 'catch') ?? []) {
      const endOfHead = this.closer(this.tokens.indexOf(token) + 1);
      if (this.text(endOfHead - 1) === name) return this.tokens[this.closer(endOfHead + 1)]?.line;
    }
    return undefined;
  }

  lambdaName(line: number): string {
    const names = this.lambdas[line] ?? [];
    return names.length === 1 ? names[0] : 'lambda';
  }

  private noteMacro(directive: string): void {
    const [, name, body] = MACRO.exec(directive) ?? [];
    const words = body?.match(/\w+/g) ?? [];
    for (const known of [this.heads, this.loops, this.jumps]) {
      if (words.some(word => known.has(word))) known.add(name);
    }
  }

  private text(index: number): string {
    return this.tokens[index]?.text ?? '';
  }

  private closer(index: number): number {
    return this.closers.get(index) ?? index;
  }

  // This tells a brace that holds statements from one that holds values.
  private isBlock(index: number): boolean {
    const inside = this.tokens.slice(index + 1, this.closer(index));
    return inside.length ? inside.some(({text}) => text === ';') : BEFORE_EMPTY_BODY.includes(this.text(index - 1));
  }

  private findStatements(): void {
    let statement: Statement | undefined;
    // The keys are the indices of the closing braces of blocks, such as a lambda's, that lie within a statement.
    const interrupted = new Map<number, Statement | undefined>();
    let braceLine = 0;
    for (const [index, token] of this.tokens.entries()) {
      const isFirstOnLine = token === this.lines[token.line][0];
      if (interrupted.has(index)) {
        const outer = interrupted.get(index);
        statement = outer && (outer.brackets > 0 || [';', ',', '('].includes(this.text(index + 1))) ? outer : undefined;
      }
      if (statement && isFirstOnLine) this.continues.set(token.line, statement.first.line);
      if (interrupted.has(index)) continue;
      if (token.text === '{' && (!statement || this.isBlock(index))) {
        interrupted.set(this.closer(index), statement);
        statement = undefined;
        braceLine = token.line;
      } else if (statement) {
        statement = this.advance(statement, index);
      } else if (!CONNECTORS.includes(token.text)) {
        this.starts.add(token.line);
        if (braceLine === token.line) this.startsAfterBrace.add(token.line);
        statement = this.advance({first: token, brackets: 0}, index);
      }
    }
  }

  // This takes one more token into a statement, and gives nothing if the token ends it.
  private advance({first, brackets}: Statement, index: number): Statement | undefined {
    const text = this.text(index);
    if (['(', '[', '{'].includes(text)) return {first, brackets: brackets + 1};
    if ([')', ']', '}'].includes(text)) {
      const endsHead = text === ')' && brackets === 1 && this.heads.has(first.text);
      return endsHead ? undefined : {first, brackets: Math.max(brackets - 1, 0)};
    }
    const endsLabel = text === ':' && (first.text === 'case' || this.tokens[index - 1] === first);
    return brackets === 0 && (text === ';' || endsLabel) ? undefined : {first, brackets};
  }

  // This notes, for each line, the names of the lambdas whose heads touch it.
  private findLambdas(): void {
    for (const [index, token] of this.tokens.entries()) {
      const before = this.text(index - 1);
      if (token.text !== '[' || !BEFORE_LAMBDA.includes(before)) continue;
      let body = index;
      while (!['{', ';', ''].includes(this.text(body))) body = this.closer(body) + 1;
      if (this.text(body) !== '{') continue;
      const variable = this.text(index - 2);
      const isStored = before === '=' && [';', ','].includes(this.text(this.closer(body) + 1));
      const name = isStored && /^\w+$/.test(variable) ? variable : 'lambda';
      for (let line = token.line; line <= this.tokens[body].line; ++line) (this.lambdas[line] ??= []).push(name);
    }
  }
}
