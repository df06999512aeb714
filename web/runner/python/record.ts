// This runs the desktop's recorder, and passes on what it writes to its log.
import type {Outcome, RecordJob, SendLog} from '../jobs.ts';
import {BROWSER_STACK, LogSender} from '../log_sender.ts';
import {Halt} from '../streams.ts';
import {Process, type Python} from './process.ts';

// Nothing can be sent while one built-in function runs, as in `sum(range(10**12))`. So the first steps go out singly.
const WRITES_SENT_AT_ONCE = 500;
const LINE_RECORD = '["line",';

class LogFile {
  private readonly sender: LogSender;
  private readonly decoder = new TextDecoder();
  private unfinished = '';
  private writes = 0;
  private lastLine = 0;

  constructor(sender: LogSender) {
    this.sender = sender;
  }

  write(bytes: Uint8Array): void {
    const records = (this.unfinished + this.decoder.decode(bytes, {stream: true})).split('\n');
    this.unfinished = records.pop() ?? '';
    for (const record of records) {
      if (record.startsWith(LINE_RECORD)) this.lastLine = parseInt(record.slice(LINE_RECORD.length));
      this.sender.add(record);
    }
    if (this.sender.hasPassedLimit()) throw new Halt('normal');
    if (++this.writes <= WRITES_SENT_AT_ONCE) this.sender.flush();
  }

  // The recorder is part of the interpreter, so it cannot report the interpreter's own end.
  close({exit, signal}: Outcome): void {
    const hasFailed = exit === 'too-deep' || exit === 'crashed';
    if (hasFailed) this.sender.add(JSON.stringify(['end', exit, this.lastLine, signal || BROWSER_STACK]));
    this.sender.flush();
  }
}

export function record(python: Python, job: RecordJob, sendLog: SendLog): Outcome {
  const {interpreter} = python;
  const sender = new LogSender(job, sendLog);
  const log = new LogFile(sender);
  const process = new Process(python, job.program, job.input, job.limits);
  process.disk.addSink('log', bytes => log.write(bytes));
  process.disk.addWatchedFile('output', bytes => process.write(1, bytes));
  process.disk.addWatchedFile('errors', bytes => process.write(2, bytes));
  process.onPoll = () => sender.flushIfDue();
  const outcome = process.run(() => interpreter.call('page_run', 'record', interpreter.toPython(job.program.name)));
  log.close(outcome);
  return outcome;
}
