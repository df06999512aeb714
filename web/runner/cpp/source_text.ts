// A source may be in any encoding. These treat each byte as one letter, so that editing it changes no other byte, and
// so that a position in the text is the column that clang names.
import type {Bytes} from '../jobs.ts';

export function lettersOf(bytes: Uint8Array): string {
  return Array.from(bytes, byte => String.fromCharCode(byte)).join('');
}

export function bytesOf(letters: string): Bytes {
  return Uint8Array.from(letters, letter => letter.charCodeAt(0));
}
