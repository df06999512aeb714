// An archive holds many files in one, so that they are compressed together. Each has its path and its length before it.
import type {Bytes, Files} from '../jobs.ts';
import {ByteReader, ByteWriter} from './wasm_bytes.ts';

export function archiveOf(files: Files): Bytes {
  const writer = new ByteWriter();
  for (const [path, bytes] of Object.entries(files)) writer.name(path).sized(bytes);
  return writer.bytes();
}

export function filesIn(archive: Bytes): Files {
  const files: Files = {};
  for (const reader = new ByteReader(archive); reader.hasMore();) files[reader.name()] = reader.sized() as Bytes;
  return files;
}
