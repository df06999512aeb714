// A pack is loaded when it is first needed: from inside the page, or else from the file beside it.
import type {Pack} from '../jobs.ts';

declare const CURLING_VERSION: string;
declare global {
  var curlingPacks: Record<string, Pack | undefined> | undefined;
}

// A page that is opened from disk cannot fetch a file, but it can run a script.
function runScript(properties: Partial<HTMLScriptElement>): Promise<void> {
  const script = Object.assign(document.createElement('script'), properties);
  const ended = new Promise<void>(resolve => {
    script.onload = script.onerror = () => resolve();
    if (!script.src) resolve();
  });
  document.head.append(script);
  return ended.then(() => script.remove());
}

// The packs of an exported lesson come after the page's own script, so the browser may still be reading them.
function wholeDocument(): Promise<void> {
  if (document.readyState !== 'loading') return Promise.resolve();
  return new Promise(resolve => document.addEventListener('DOMContentLoaded', () => resolve()));
}

// There is no result if the file is missing, is broken, or belongs to another release.
async function read(name: string): Promise<Pack | undefined> {
  await wholeDocument();
  const embedded = document.getElementById(`pack-${name}`)?.textContent;
  await runScript(embedded ? {text: embedded} : {src: `curling-lab-${name}.js`});
  const pack = globalThis.curlingPacks?.[name];
  return pack?.version === CURLING_VERSION ? pack : undefined;
}

export class PackLoader {
  // These are the states of packs.h.
  state: 'loading' | 'ready' | 'missing' = 'loading';
  private readonly name: string;
  private loading?: Promise<Pack | undefined>;
  private pack?: Pack;

  constructor(name: string) {
    this.name = name;
  }

  // A missing pack is looked for again, since the user may have fetched it by now.
  async load(): Promise<Pack | undefined> {
    this.pack = await (this.loading ??= read(this.name));
    this.state = this.pack ? 'ready' : 'missing';
    if (!this.pack) this.loading = undefined;
    return this.pack;
  }

  // The script has no <, so it can stand inside a script element.
  script(): string {
    return `(globalThis.curlingPacks ??= {}).${this.name} = ${JSON.stringify(this.pack).replaceAll('<', '\\u003c')};`;
  }
}
