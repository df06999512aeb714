// A Command is what the compiler needs to know of the words of a CompileJob.
import type {Language} from './flags.ts';

export interface Command {
  language: Language;
  sourceName: string;
  // These files are read before the source, in this order.
  forcedIncludes: string[];
  flags: string[];
}

const FLAGS_WITH_VALUE = new Set(['-iquote', '-idirafter', '-isystem', '-I', '-D', '-U']);

export function commandOf(words: string[]): Command {
  const command: Command = {language: 'c++', sourceName: '', forcedIncludes: [], flags: []};
  for (let index = 0; index < words.length; ++index) {
    const word = words[index];
    if (word === '-x') command.language = words[++index] === 'c' ? 'c' : 'c++';
    else if (word === '-include') command.forcedIncludes.push(words[++index]);
    else if (word === '-o') ++index;
    else if (FLAGS_WITH_VALUE.has(word)) command.flags.push(word, words[++index]);
    else if (!word.startsWith('-') || words[index - 2] === '-x') command.sourceName = word;
    // Every library is linked anyway.
    else if (!word.startsWith('-l')) command.flags.push(word);
  }
  return command;
}

export function includeFlags(files: string[]): string[] {
  return files.flatMap(file => ['-include', file]);
}
