// These are the folders in memory that the compiler and a student's program work in.
import {Directory, File, type Inode, OpenFile, PreopenDirectory, wasi} from '@bjorn3/browser_wasi_shim';
import type {Files} from '../jobs.ts';

const LARGEST_FILE = 1 << 28;

// The shim's own constructor would copy the bytes.
export function fileWith(bytes: Uint8Array): File {
  const file = new File([]);
  file.data = bytes;
  return file;
}

// A name with slashes puts the file into folders.
export function treeOf(files: Files): Map<string, Inode> {
  const root = new Map<string, Inode>();
  for (const [path, bytes] of Object.entries(files)) {
    const parts = path.split('/');
    let contents = root;
    for (const part of parts.slice(0, -1)) {
      const known = contents.get(part);
      const folder = known instanceof Directory ? known : new Directory([]);
      contents.set(part, folder);
      contents = folder.contents;
    }
    contents.set(parts[parts.length - 1], fileWith(bytes));
  }
  return root;
}

// The shim's own class copies the whole file at each write.
class GrowingFile extends OpenFile {
  private room = new Uint8Array(0);

  override fd_write(bytes: Uint8Array): {ret: number; nwritten: number} {
    const at = Number(this.file_pos);
    const end = at + bytes.length;
    if (end > LARGEST_FILE) return {ret: wasi.ERRNO_NOSPC, nwritten: 0};
    if (end > this.file.data.length) {
      if (this.file.data.buffer !== this.room.buffer || end > this.room.length) {
        this.room = new Uint8Array(2 * end);
        this.room.set(this.file.data);
      }
      this.file.data = this.room.subarray(0, end);
    }
    this.file.data.set(bytes, at);
    this.file_pos = BigInt(end);
    return {ret: wasi.ERRNO_SUCCESS, nwritten: bytes.length};
  }
}

// This is both the root and the current folder of a process.
export class WorkFolder extends PreopenDirectory {
  constructor(contents: Map<string, Inode>) {
    super('/', contents);
  }

  override path_open(...request: Parameters<PreopenDirectory['path_open']>): ReturnType<PreopenDirectory['path_open']> {
    const opened = super.path_open(...request);
    if (!(opened.fd_obj instanceof OpenFile)) return opened;
    const file = new GrowingFile(opened.fd_obj.file);
    file.file_pos = opened.fd_obj.file_pos;
    return {ret: opened.ret, fd_obj: file};
  }
}
