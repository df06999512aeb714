// This keeps the results of slow steps under build/, by a hash of their inputs.
import {createHash} from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type {Bytes, Files} from '../../web/runner/jobs.ts';

export const ROOT = path.resolve(import.meta.dirname, '../..');
const FOLDER = path.join(ROOT, 'build/pack-cache');

export function readFile(...parts: string[]): Bytes {
  const {buffer, byteOffset, length} = fs.readFileSync(path.resolve(ROOT, ...parts));
  return new Uint8Array(buffer, byteOffset, length);
}

// This also reads the folders inside.
export function readFolder(folder: string): Files {
  const names = fs.readdirSync(path.join(ROOT, folder), {recursive: true, encoding: 'utf8'}).sort();
  const files = names.filter(name => fs.statSync(path.join(ROOT, folder, name)).isFile());
  return Object.fromEntries(files.map(name => [name.replaceAll(path.sep, '/'), readFile(folder, name)]));
}

// Only the latest result of each name is kept.
export async function cached(
  name: string,
  inputs: (string | Uint8Array)[],
  make: () => Bytes | Promise<Bytes>,
): Promise<Bytes> {
  const hash = createHash('sha256');
  for (const input of inputs) hash.update(`${input.length}:`).update(input);
  const folder = path.join(FOLDER, name);
  const file = path.join(folder, hash.digest('hex'));
  if (fs.existsSync(file)) return readFile(file);
  const bytes = await make();
  fs.rmSync(folder, {recursive: true, force: true});
  fs.mkdirSync(folder, {recursive: true});
  // Another process may be looking for the file, and must not find half of it.
  const unfinished = `${folder}.${process.pid}`;
  fs.writeFileSync(unfinished, bytes);
  fs.renameSync(unfinished, file);
  return bytes;
}
