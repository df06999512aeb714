// This makes the files of the compiler's Worker: LLVM, and its sysroot, trimmed and with web/runner/cpp/support added.
import path from 'node:path';
import {archiveOf} from '../../web/runner/cpp/archive.ts';
import {parsingFlags} from '../../web/runner/cpp/flags.ts';
import {Llvm} from '../../web/runner/cpp/llvm.ts';
import type {Bytes, Files} from '../../web/runner/jobs.ts';
import {cached, readFile, readFolder} from './cache.ts';
import {patchLibrary} from './library_patches.ts';

const CLANG = 'node_modules/@yowasp/clang';
const SUPPORT = 'web/runner/cpp/support';
const TAR_BLOCK = 512;
// The sysroot is made again when one of these changes.
const RECIPE = [
  `${CLANG}/package.json`, 'packaging/packs/sysroot.ts', 'packaging/packs/library_patches.ts',
  'web/runner/cpp/archive.ts',
];

const KEPT_PATHS = [
  /^include\/(c\+\+|wasm32-wasip1)\//,
  // Clang's other headers are for other processors.
  /^include\/(\w*std\w*|float|limits|inttypes|iso646|tgmath)\.h$/,
  /^lib\/.*\.[ao]$/,
];
const DROPPED_PATHS = /\/__cxx03\/|profile\.a$|experimental\.a$|no-floating-point\.a$/;

function filesInTar(tar: Bytes): Files {
  const files: Files = {};
  for (let at = 0; at < tar.length && tar[at] !== 0;) {
    const field = (offset: number, length: number): string =>
      new TextDecoder().decode(tar.subarray(at + offset, at + offset + length)).split('\0')[0];
    const [name, size, kind, folder] = [field(0, 100), parseInt(field(124, 12), 8), field(156, 1), field(345, 155)];
    at += TAR_BLOCK;
    if (kind === '0') files[path.posix.join(folder, name)] = tar.subarray(at, at + size);
    at += Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
  }
  return files;
}

async function makeSysroot(llvmModule: Bytes, support: Files): Promise<Bytes> {
  const packaged = Object.entries(filesInTar(readFile(CLANG, 'gen/llvm-resources.tar')));
  const isKept = (name: string): boolean => KEPT_PATHS.some(kept => kept.test(name)) && !DROPPED_PATHS.test(name);
  const sysroot = Object.fromEntries(packaged.filter(([name]) => isKept(name)));
  patchLibrary(sysroot);
  for (const [name, bytes] of Object.entries(support)) {
    if (name.startsWith('include/')) sysroot[name.replace('include/', 'include/gnu/')] = bytes;
  }
  const llvm = new Llvm(await WebAssembly.compile(llvmModule), sysroot);
  for (const name of Object.keys(support).filter(each => /\.c(pp)?$/.test(each))) {
    const flags = parsingFlags(name.endsWith('.c') ? 'c' : 'c++');
    const {messages, product} = llvm.run(['clang', ...flags, '-O2', '-c', name], support, 'made.o');
    if (!product || messages) throw new Error(`${SUPPORT}/${name} does not compile cleanly:\n${messages}`);
    sysroot[`lib/curling/${path.parse(name).name}.o`] = product;
  }
  return archiveOf(sysroot);
}

export async function compilerFiles(): Promise<Files> {
  const llvm = readFile(CLANG, 'gen/llvm.core.wasm');
  const support = readFolder(SUPPORT);
  const recipe = RECIPE.map(name => readFile(name));
  const inputs = [...recipe, ...parsingFlags('c'), ...parsingFlags('c++'), archiveOf(support)];
  return {llvm, sysroot: await cached('sysroot', inputs, () => makeSysroot(llvm, support))};
}
