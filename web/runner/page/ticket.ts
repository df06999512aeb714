// A Ticket is the state of one job. src/features/your_code/workers/job_web.cpp reads it.
import type {Job, Result} from '../jobs.ts';

// The page reads this much of a log between two looks at its events.
const LONGEST_PIECE = 1 << 15;

export class Ticket {
  state: 'waiting' | 'running' | 'done' | 'failed' | 'lacks-pack' = 'waiting';
  result?: Result;
  cause = '';
  readonly job: Job;
  // The reader calls this when it needs no more of the job, whether the job has ended or not.
  readonly abandon: () => void;
  private began = 0;
  private readonly log: string[] = [];

  constructor(job: Job, abandon: (ticket: Ticket) => void) {
    this.job = job;
    this.abandon = () => abandon(this);
  }

  begin(): void {
    this.state = 'running';
    this.began = performance.now();
  }

  seconds(): number {
    return this.state === 'running' ? (performance.now() - this.began) / 1000 : 0;
  }

  addLog(records: string): void {
    for (let start = 0; start < records.length; ) {
      const end = records.indexOf('\n', start + LONGEST_PIECE) + 1 || records.length;
      this.log.push(records.slice(start, end));
      start = end;
    }
  }

  takeLog(): string {
    return this.log.shift() ?? '';
  }
}
