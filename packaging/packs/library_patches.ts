// These are the few changes to libc++'s headers that cannot be made from outside.
import type {Files} from '../../web/runner/jobs.ts';

const LIBRARY = 'include/c++/v1';
const CONTAINERS = {
  '__vector/vector.h': 'vector',
  '__vector/vector_bool.h': 'vector<bool>',
  'array': 'array',
  'bitset': 'bitset',
  'deque': 'deque',
  'string': 'string',
};
const INDEX_CHECK = /_LIBCPP_ASSERT_VALID_ELEMENT_ACCESS\(((\w+) <=? (size\(\)|_Size)), "[^"]*out.of.bounds[^"]*"\)/g;

function patch(sysroot: Files, header: string, pattern: RegExp, replacement: string): void {
  const path = `${LIBRARY}/${header}`;
  const text = new TextDecoder().decode(sysroot[path]);
  const changed = text.replace(pattern, replacement);
  if (changed === text) throw new Error(`The patch of ${path} no longer applies.`);
  sysroot[path] = new TextEncoder().encode(changed);
}

export function patchLibrary(sysroot: Files): void {
  // The library's own function refuses signed numbers. support/include/algorithm has the one that GCC has.
  patch(sysroot, '__numeric/gcd_lcm.h', /\b__gcd\b/g, '__unsigned_gcd');
  // The library's own check would tell neither the index nor the size.
  for (const [header, name] of Object.entries(CONTAINERS)) {
    patch(sysroot, header, INDEX_CHECK, `_CURLING_CHECK_INDEX($1, $2, $3, "${name}")`);
  }
}
