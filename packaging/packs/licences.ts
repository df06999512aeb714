// This gathers the licences of all that the packs carry into one text, as packaging/Licences.cmake does for the page.
import fs from 'node:fs';
import path from 'node:path';
import {ROOT} from './cache.ts';

interface Carried {
  name: string;
  source: string;
  // Each of these patterns must match a file.
  texts: string[];
}

function versionOf(npmPackage: string): string {
  const record = fs.readFileSync(path.join(ROOT, 'node_modules', npmPackage, 'package.json'), 'utf8');
  return (JSON.parse(record) as {version: string}).version;
}

// Only the shim's npm package has licence texts. The others come from the Emscripten environment, where it has them.
function allCarried(tools: string): Carried[] {
  const packaged = `${tools}/licenses`;
  const emscripten = `${tools}/lib/emscripten-*`;
  const llvm = `${packaged}/libllvm*/llvm/LICENSE.TXT`;
  const shim = 'node_modules/@bjorn3/browser_wasi_shim';
  const mozilla = 'third_party/licences/MPL-2.0.txt';
  const rows = [
    ['llvm, clang, lld and libc++', 'https://github.com/llvm/llvm-project, built by https://github.com/YoWASP/clang',
      llvm, `${emscripten}/system/lib/libcxx/LICENSE.TXT`],
    // Of its three licences, we take the one that LLVM has.
    ['wasi-libc', 'https://github.com/WebAssembly/wasi-libc', llvm],
    ['cloudlibc', 'https://github.com/NuxiNL/cloudlibc', 'third_party/licences/cloudlibc.txt'],
    ['musl', 'https://musl.libc.org', `${emscripten}/system/lib/libc/musl/COPYRIGHT`],
    ['browser_wasi_shim', 'https://github.com/bjorn3/browser_wasi_shim', `${shim}/LICENSE-MIT`],
    ['pyodide', `https://github.com/pyodide/pyodide/tree/${versionOf('pyodide')}`, mozilla],
    ['hiwire', 'https://github.com/pyodide/hiwire', mozilla],
    ['python', 'https://github.com/python/cpython', `${packaged}/python/LICENSE`],
    ['emscripten', 'https://github.com/emscripten-core/emscripten', `${emscripten}/LICENSE`],
    // The rest are linked into Pyodide's Python. So is SQLite, which is in the public domain.
    ['bzip2', 'https://sourceware.org/bzip2/', `${packaged}/bzip2/LICENSE`],
    ['expat', 'https://github.com/libexpat/libexpat', `${packaged}/libexpat/COPYING`],
    ['hacl-star', 'https://github.com/hacl-star/hacl-star', `${shim}/LICENSE-APACHE`],
    ['libffi', 'https://github.com/libffi/libffi', `${packaged}/libffi/LICENSE`],
    ['liblzma', 'https://tukaani.org/xz/', `${packaged}/liblzma/COPYING.0BSD`],
    ['mimalloc', 'https://github.com/microsoft/mimalloc', `${emscripten}/system/lib/mimalloc/LICENSE`],
    ['mpdecimal', 'https://www.bytereef.org/mpdecimal/', `${packaged}/libmpdec/COPYRIGHT.txt`],
    ['zlib', 'https://zlib.net', `${packaged}/libzlib/LICENSE`],
    ['zstd', 'https://github.com/facebook/zstd', `${packaged}/zstd/LICENSE`],
  ];
  return rows.map(([name, source, ...texts]) => ({name, source, texts}));
}

export function licencesText(): string {
  const tools = process.env.CURLING_TOOLS;
  if (!tools) throw new Error('CURLING_TOOLS must name the Emscripten environment, which has most of the licences.');
  let whole = 'The packs of Curling Lab carry these programs and libraries, each under its own licence.\n';
  for (const {name, source, texts} of allCarried(tools)) {
    whole += `\n\n==== ${name} ====\nSource: ${source}\n`;
    for (const pattern of texts) {
      const [file] = fs.globSync(path.resolve(ROOT, pattern));
      if (!file) throw new Error(`No licence of ${name} was found at ${pattern}.`);
      whole += `\n${fs.readFileSync(file, 'utf8')}`;
    }
  }
  return whole;
}
