// This adds `page.programs`, through which the C++ code runs a learner's program. It shares its scope with web/loop.js.
import type {Job} from '../jobs.ts';
import {JobQueue} from './job_queue.ts';
import {PackLoader} from './packs.ts';
import type {Ticket} from './ticket.ts';

declare const page: Record<string, unknown>;
declare const loop: {call(entrance: () => void): void; requestFrame(): void};
declare const Module: {_curlingHearNews: () => void};

const packs: Record<string, PackLoader> = {cpp: new PackLoader('cpp'), python: new PackLoader('python')};
const onNews = (): void => loop.call(Module._curlingHearNews);

const queues: Record<string, JobQueue> = {
  'cpp compiler': new JobQueue({pack: packs.cpp, worker: 'compiler', graceSeconds: 8, onNews}),
  'cpp runner': new JobQueue({pack: packs.cpp, worker: 'runner', graceSeconds: 0.3, onNews}),
  'python runner': new JobQueue({pack: packs.python, worker: 'runner', graceSeconds: 2, onNews}),
};

page.programs = {
  start(pack: string, worker: string, job: Job): Ticket {
    return queues[`${pack} ${worker}`].add(job);
  },

  stateOf(pack: string): PackLoader['state'] {
    if (packs[pack].state === 'loading') void packs[pack].load().then(() => loop.requestFrame());
    return packs[pack].state;
  },

  scriptOf(pack: string): string {
    return packs[pack].script();
  },
};
