// This writes the log, and copies the program's output into it.
import type {LogSender} from '../../log_sender.ts';

// Destructors that run for longer than this are taken as a sign that the exception will be caught.
const MOST_HELD_RECORDS = 100_000;

export class Log {
  private readonly sender: LogSender;
  private readonly streams = ['print', 'warn'].map(record =>
    ({record, text: '', decoder: new TextDecoder('utf-8', {ignoreBOM: true})}));
  private held?: string[];

  constructor(sender: LogSender) {
    this.sender = sender;
  }

  add(record: string): void {
    if (!this.held) this.sender.add(record);
    else if (this.held.push(record) > MOST_HELD_RECORDS) this.release();
  }

  addAll(records: string[]): void {
    for (const record of records) this.add(record);
  }

  // The library writes in small pieces. They wait for `addOutput`, so that a line's output is one record.
  noteOutput(descriptor: number, bytes: Uint8Array): void {
    const stream = this.streams[descriptor - 1];
    stream.text += stream.decoder.decode(bytes, {stream: true});
  }

  addOutput(): void {
    for (const stream of this.streams) {
      if (stream.text) this.add(JSON.stringify([stream.record, stream.text]));
      stream.text = '';
    }
  }

  // On Linux, an exception that nobody catches ends the program where it is thrown. Here it first leaves all the calls.
  // So the records that follow a `throw` are held until it is caught.
  hold(): void {
    this.held ??= [];
  }

  release(): void {
    const held = this.held ?? [];
    this.held = undefined;
    this.addAll(held);
  }

  dropHeld(): void {
    this.held = undefined;
  }
}
