// A Disk is the whole file system of one run. Making one drops the files and the descriptors of the run before it.
import type {FileSystem} from 'pyodide/pyodide.asm.mjs';

import type {Bytes} from '../jobs.ts';

export const FOLDER = '/program';
const LIBRARY = '/lib/python314.zip';
const READ_ONLY = 0o444;

// The bytes are valid only during the call.
export type Listener = (bytes: Uint8Array) => void;

export interface StandardStreams {
  input: Bytes;
  write(descriptor: number, bytes: Uint8Array): void;
}

export class Disk {
  hasReadInput = false;
  private readonly system: FileSystem;

  constructor(system: FileSystem, library: Bytes, streams: StandardStreams) {
    this.system = system;
    system.root = null;
    system.streams.length = 0;
    system.staticInit();
    system.mkdirTree('/lib/python3.14/lib-dynload');
    system.writeFile(LIBRARY, library, {canOwn: true});
    system.chmod(LIBRARY, READ_ONLY);
    system.mkdirTree(FOLDER);
    system.chdir(FOLDER);

    // The files are opened in the order of their descriptors.
    this.addInput('/dev/stdin', streams.input);
    this.addSink('/dev/stdout', bytes => streams.write(1, bytes));
    this.addSink('/dev/stderr', bytes => streams.write(2, bytes));
    system.open('/dev/stdin', 'r');
    system.open('/dev/stdout', 'w');
    system.open('/dev/stderr', 'w');
  }

  addFile(path: string, bytes: Uint8Array): void {
    this.system.writeFile(path, bytes);
  }

  // What is written to a sink goes only to the listener.
  addSink(path: string, listener: Listener): void {
    this.addFile(path, new Uint8Array());
    const {node} = this.system.lookupPath(path);
    node.stream_ops = {
      ...node.stream_ops,
      write(_stream, buffer, offset, length) {
        listener(new Uint8Array(buffer.buffer, buffer.byteOffset + offset, length));
        return length;
      },
    };
  }

  // What is written to a watched file goes to the listener, and can also be read back.
  addWatchedFile(path: string, listener: Listener): void {
    this.addFile(path, new Uint8Array());
    const {node} = this.system.lookupPath(path);
    const plain = node.stream_ops;
    node.stream_ops = {
      ...plain,
      write(stream, buffer, offset, length, position) {
        listener(new Uint8Array(buffer.buffer, buffer.byteOffset + offset, length));
        return plain.write(stream, buffer, offset, length, position);
      },
    };
  }

  // The input is a real file, because fast readers ask for its size.
  private addInput(path: string, input: Bytes): void {
    this.addFile(path, input);
    const {node} = this.system.lookupPath(path);
    const plain = node.stream_ops;
    node.stream_ops = {
      ...plain,
      read: (...request) => {
        const count = plain.read(...request);
        this.hasReadInput ||= count > 0;
        return count;
      },
    };
  }
}
