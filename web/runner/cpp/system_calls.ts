// This gives a running program its WASI: the three standard streams, a clock and an empty folder.
import {Fd, WASI, wasi} from '@bjorn3/browser_wasi_shim';
import type {Streams} from '../streams.ts';
import {WorkFolder} from './folders.ts';

// These are offsets in WASI's subscription to a clock.
const TIMEOUT_OFFSET = 24;
const FLAGS_OFFSET = 40;

// A judge's streams are not terminals, and a program cannot seek in them.
class Pipe extends Fd {
  override fd_fdstat_get(): ReturnType<Fd['fd_fdstat_get']> {
    return {ret: wasi.ERRNO_SUCCESS, fdstat: new wasi.Fdstat(wasi.FILETYPE_UNKNOWN, 0)};
  }

  override fd_filestat_get(): ReturnType<Fd['fd_filestat_get']> {
    return {ret: wasi.ERRNO_SUCCESS, filestat: new wasi.Filestat(0n, wasi.FILETYPE_UNKNOWN, 0n)};
  }

  override fd_seek(): ReturnType<Fd['fd_seek']> {
    return {ret: wasi.ERRNO_SPIPE, offset: 0n};
  }
}

class InputPipe extends Pipe {
  private readonly streams: Streams;

  constructor(streams: Streams) {
    super();
    this.streams = streams;
  }

  override fd_read(most: number): ReturnType<Fd['fd_read']> {
    return {ret: wasi.ERRNO_SUCCESS, data: this.streams.read(most)};
  }
}

class OutputPipe extends Pipe {
  private readonly send: (bytes: Uint8Array) => void;

  constructor(send: (bytes: Uint8Array) => void) {
    super();
    this.send = send;
  }

  override fd_write(bytes: Uint8Array): ReturnType<Fd['fd_write']> {
    if (bytes.length > 0) this.send(bytes);
    return {ret: wasi.ERRNO_SUCCESS, nwritten: bytes.length};
  }
}

// A Worker cannot sleep without shared memory, so it spins. The shim's own loop would not stop at the time limit.
function sleep(memory: DataView, subscription: number, tick: () => void): void {
  const flags = memory.getUint16(subscription + FLAGS_OFFSET, true);
  const isAbsolute = flags & wasi.SUBCLOCKFLAGS_SUBSCRIPTION_CLOCK_ABSTIME;
  const milliseconds = Number(memory.getBigUint64(subscription + TIMEOUT_OFFSET, true)) / 1e6;
  const end = isAbsolute ? milliseconds : performance.now() + milliseconds;
  while (performance.now() < end) tick();
}

// Both callbacks may throw, to end the program. `tick` is called while it sleeps, and `checkLimits` after each write.
export function makeSystem(streams: Streams, tick: () => void, checkLimits: () => void): WASI {
  const output = (descriptor: number): Fd => new OutputPipe(bytes => {
    streams.write(descriptor, bytes);
    checkLimits();
  });
  const descriptors = [new InputPipe(streams), output(1), output(2), new WorkFolder(new Map())];
  const system = new WASI(['solution'], [], descriptors, {debug: false});
  system.wasiImport.poll_oneoff = (subscription: number, event: number, _count: number, eventCount: number) => {
    const memory = new DataView(system.inst.exports.memory.buffer);
    sleep(memory, subscription, tick);
    new wasi.Event(0n, wasi.ERRNO_SUCCESS, wasi.EVENTTYPE_CLOCK).write_bytes(memory, event);
    memory.setUint32(eventCount, 1, true);
    return wasi.ERRNO_SUCCESS;
  };
  return system;
}
