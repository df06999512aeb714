// A Sandbox is one Worker, inside a frame that has no origin. So the Worker can reach neither the page nor its storage.
// The Worker inherits the frame's policy, which forbids every request and every other script.
import type {Job, PackedWorker, Reply} from '../jobs.ts';

const POLICY = `default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:`;

// This runs in the frame, so it can use nothing else of this file.
function startWorker({data, ports: [port, errors]}: MessageEvent<string>): void {
  const worker = new Worker(URL.createObjectURL(new Blob([data], {type: 'text/javascript'})));
  worker.onerror = event => errors.postMessage(event.message || 'The Worker could not start.');
  worker.postMessage(null, [port]);
}

export class Sandbox {
  private readonly frame = document.createElement('iframe');
  private readonly jobs = new MessageChannel();
  private readonly errors = new MessageChannel();

  constructor(packed: PackedWorker, onReply: (reply: Reply) => void) {
    const policy = Object.assign(document.createElement('meta'), {httpEquiv: 'Content-Security-Policy', content: POLICY});
    const script = Object.assign(document.createElement('script'), {text: `onmessage = ${startWorker.toString()};`});
    this.frame.hidden = true;
    this.frame.sandbox.add('allow-scripts');
    this.frame.srcdoc = policy.outerHTML + script.outerHTML;
    this.frame.onload = () => this.frame.contentWindow?.postMessage(packed.script, '*', [this.jobs.port2, this.errors.port2]);
    this.jobs.port1.onmessage = ({data}: MessageEvent<Reply>) => onReply(data);
    this.errors.port1.onmessage = ({data}: MessageEvent<string>) => onReply({kind: 'failed', cause: data});
    this.jobs.port1.postMessage(packed.files);
    document.body.append(this.frame);
  }

  send(job: Job): void {
    this.jobs.port1.postMessage(job);
  }

  // The Worker ends with its frame, whatever it is doing.
  stop(): void {
    this.jobs.port1.close();
    this.errors.port1.close();
    this.frame.remove();
  }
}
