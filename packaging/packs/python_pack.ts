// This makes the Python Worker's script and files. They include the memory of an interpreter that has already started.
import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';

import {build} from 'esbuild';

import type {Bytes, Files} from '../../web/runner/jobs.ts';
import {Disk} from '../../web/runner/python/disk.ts';
import {Interpreter, type Snapshot} from '../../web/runner/python/interpreter.ts';

const ROOT = join(import.meta.dirname, '../..');
const RUNNER = join(ROOT, 'web/runner/python');
const RECORDER = join(ROOT, 'src/features/your_code/processes/recorders/python');
// Our own modules are here only while they are imported.
const MODULES = '/lib/python3.14';

function pyodideFile(name: string): Bytes {
  return new Uint8Array(readFileSync(fileURLToPath(import.meta.resolve(`pyodide/${name}`))));
}

async function startedPython(wasm: Bytes, library: Bytes): Promise<Snapshot> {
  const interpreter = await Interpreter.load(wasm);
  const write = (_descriptor: number, bytes: Uint8Array): void => void process.stderr.write(bytes.slice());
  const disk = new Disk(interpreter.disk, library, {input: new Uint8Array(), write});
  for (const folder of [RUNNER, RECORDER]) {
    const names = readdirSync(folder).filter(name => name.endsWith('.py'));
    for (const name of names) disk.addFile(`${MODULES}/${name}`, readFileSync(join(folder, name)));
  }
  interpreter.boot();
  interpreter.call('page_setup', 'set_up');
  return interpreter.save();
}

async function bundle(): Promise<string> {
  const {outputFiles} = await build({
    entryPoints: [join(RUNNER, 'worker.ts')],
    bundle: true,
    write: false,
    format: 'iife',
    target: 'es2023',
    minify: true,
    // Pyodide imports these only under Node, and a classic script has no `import.meta`.
    external: ['node:*', 'ws'],
    define: {'import.meta.url': '""'},
    // Only the parts of Emscripten that load libraries and run scripts call `eval`, and we use neither.
    logOverride: {'direct-eval': 'silent'},
  });
  return outputFiles[0].text;
}

export async function pythonWorker(): Promise<{script: string; files: Files}> {
  const wasm = pyodideFile('pyodide.asm.wasm');
  const library = pyodideFile('python_stdlib.zip');
  return {script: await bundle(), files: {wasm, library, ...await startedPython(wasm, library)}};
}
