// Usage: node make_packs.ts OUT_FOLDER VERSION
// This writes the two packs that let the page run programs, and the text of their licences.
import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import {build} from 'esbuild';
import {archiveOf} from '../../web/runner/cpp/archive.ts';
import type {Files, Pack, PackedWorker} from '../../web/runner/jobs.ts';
import {ROOT, cached, readFile, readFolder} from './cache.ts';
import {licencesText} from './licences.ts';
import {pythonWorker} from './python_pack.ts';
import {compilerFiles} from './sysroot.ts';

// A Worker that is made from a page on disk cannot be a module.
async function classicScript(entry: string): Promise<string> {
  const entryPoints = [path.join(ROOT, entry)];
  const made = await build({entryPoints, bundle: true, write: false, format: 'iife', target: 'es2023', minify: true});
  return made.outputFiles[0].text;
}

async function packed(owner: string, script: string, files: Files): Promise<PackedWorker> {
  const worker: PackedWorker = {script, files: {}};
  for (const [name, bytes] of Object.entries(files)) {
    const gzip = await cached(`${owner}-${name}-gzip`, [bytes], () => new Uint8Array(zlib.gzipSync(bytes, {level: 9})));
    worker.files[name] = Buffer.from(gzip).toString('base64');
  }
  return worker;
}

// The files include the memory of a Python that has been started, which takes seconds and differs each time.
async function packedPython(): Promise<PackedWorker> {
  const sources = ['web/runner', 'src/features/your_code/processes/recorders/python'].map(readFolder).map(archiveOf);
  const inputs = [...sources, readFile('packaging/packs/python_pack.ts'), readFile('package-lock.json')];
  const json = await cached('python', inputs, async () => {
    const {script, files} = await pythonWorker();
    return new TextEncoder().encode(JSON.stringify(await packed('python', script, files)));
  });
  return JSON.parse(new TextDecoder().decode(json)) as PackedWorker;
}

// The script is in ASCII and has no "<", so it can also stand inside a script element, in a page of any encoding.
function writePack(folder: string, name: string, pack: Pack): void {
  const escaped = (letter: string): string => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const literal = JSON.stringify(pack).replace(/[<\u007f-\uffff]/g, escaped);
  const script = `(globalThis.curlingPacks ??= {}).${name} = ${literal};\n`;
  fs.writeFileSync(path.join(folder, `curling-lab-${name}.js`), script);
}

const [folder, version] = process.argv.slice(2);
if (!folder || !version) {
  console.error('Usage: node make_packs.ts OUT_FOLDER VERSION');
  process.exit(2);
}
fs.mkdirSync(folder, {recursive: true});
const licences = licencesText();
fs.writeFileSync(path.join(folder, 'curling-lab-packs-licences.txt'), licences);

const compiler = await packed('cpp', await classicScript('web/runner/cpp/compiler_worker.ts'), await compilerFiles());
const runner = await packed('cpp', await classicScript('web/runner/cpp/runner_worker.ts'), {});
writePack(folder, 'cpp', {version, licences, workers: {compiler, runner}});
writePack(folder, 'python', {version, licences, workers: {runner: await packedPython()}});
