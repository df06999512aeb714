// A check runs one program hundreds of times, so a Worker keeps what it has prepared for the latest programs.
import type {Bytes, Program} from '../jobs.ts';

export class ProgramCache<Prepared> {
  // The program that was used last comes last.
  private readonly kept = new Map<number, Prepared>();
  private readonly mostKept: number;
  private readonly prepare: (wasm: Bytes, source: Bytes) => Prepared;

  constructor(mostKept: number, prepare: (wasm: Bytes, source: Bytes) => Prepared) {
    this.mostKept = mostKept;
    this.prepare = prepare;
  }

  get({id, name, source, wasm}: Program): Prepared {
    if (!wasm) throw new Error(`${name} has not been compiled.`);
    const prepared = this.kept.get(id) ?? this.prepare(wasm, source);
    this.kept.delete(id);
    this.kept.set(id, prepared);
    const [oldest] = this.kept.keys();
    if (this.kept.size > this.mostKept) this.kept.delete(oldest);
    return prepared;
  }
}
