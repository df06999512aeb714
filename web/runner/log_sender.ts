// A LogSender passes a recorder's records on to the page in batches, and knows when the page has had enough.
import type {RecordJob, SendLog} from './jobs.ts';

const MILLISECONDS_BETWEEN_BATCHES = 50;
const LARGEST_BATCH = 1 << 18;
// The page keeps less than this, so a longer log would only fill its memory.
const LONGEST_LOG = 1 << 26;

// This is the cause of a `too-deep` end that would not have come so soon on a judge. step_words.cpp knows it.
export const BROWSER_STACK = 'browser';

export class LogSender {
  private batch = '';
  private lastSent = performance.now();
  private lettersSent = 0;
  private steps = 0;
  private depth = 0;
  private readonly job: RecordJob;
  private readonly send: SendLog;

  constructor(job: RecordJob, send: SendLog) {
    this.job = job;
    this.send = send;
  }

  // The record is one line of the log, without its line end.
  add(record: string): void {
    this.batch += record + '\n';
    const opens = record.startsWith('["call"') || record.startsWith('["resume"');
    const closes = record.startsWith('["return"') || record.startsWith('["throw"') || record.startsWith('["yield"');
    // A return may take the place of its line's step, so it does not count.
    if (opens || record.startsWith('["line"')) ++this.steps;
    this.depth += Number(opens) - Number(closes);
    if (this.batch.length > LARGEST_BATCH) this.flush();
  }

  // The recorder must stop once this is true.
  hasPassedLimit(): boolean {
    // Each open call is in a line that is not a step yet.
    const hasEnoughSteps = this.steps - this.depth > this.job.mostSteps + 1;
    return hasEnoughSteps || this.depth > this.job.deepestCall + 1 || this.lettersSent > LONGEST_LOG;
  }

  // The recorder calls this often, also while the program stays on one line.
  flushIfDue(): void {
    if (performance.now() - this.lastSent > MILLISECONDS_BETWEEN_BATCHES) this.flush();
  }

  flush(): void {
    if (this.batch) this.send(this.batch);
    this.lettersSent += this.batch.length;
    this.batch = '';
    this.lastSent = performance.now();
  }
}
