// These are the codes of DWARF 4 that the recorder uses.

export const Tag = {
  array: 0x01,
  class: 0x02,
  enumeration: 0x04,
  parameter: 0x05,
  block: 0x0b,
  member: 0x0d,
  pointer: 0x0f,
  reference: 0x10,
  unit: 0x11,
  struct: 0x13,
  functionType: 0x15,
  typedef: 0x16,
  union: 0x17,
  inheritance: 0x1c,
  subrange: 0x21,
  base: 0x24,
  const: 0x26,
  enumerator: 0x28,
  function: 0x2e,
  templateType: 0x2f,
  templateValue: 0x30,
  variable: 0x34,
  volatile: 0x35,
  restrict: 0x37,
  namespace: 0x39,
  rvalueReference: 0x42,
  atomic: 0x47,
} as const;

export const Attribute = {
  location: 0x02,
  name: 0x03,
  byteSize: 0x0b,
  bitSize: 0x0d,
  lineTable: 0x10,
  lowPc: 0x11,
  highPc: 0x12,
  constant: 0x1c,
  origin: 0x31,
  artificial: 0x34,
  callingConvention: 0x36,
  count: 0x37,
  memberOffset: 0x38,
  file: 0x3a,
  line: 0x3b,
  encoding: 0x3e,
  frameBase: 0x40,
  specification: 0x47,
  type: 0x49,
  ranges: 0x55,
  bitOffset: 0x6b,
  linkageName: 0x6e,
} as const;

export const Form = {
  address: 0x01,
  block2: 0x03,
  block4: 0x04,
  data2: 0x05,
  data4: 0x06,
  data8: 0x07,
  block: 0x09,
  block1: 0x0a,
  data1: 0x0b,
  flag: 0x0c,
  signed: 0x0d,
  text: 0x0e,
  unsigned: 0x0f,
  reference: 0x13,
  sectionOffset: 0x17,
  expression: 0x18,
  present: 0x19,
} as const;

export const Encoding = {boolean: 0x02, float: 0x04, signed: 0x05, signedChar: 0x06} as const;

export const Operation = {address: 0x03, dereference: 0x06, add: 0x23, fromFrame: 0x91, wasm: 0xed} as const;

// This follows `Operation.wasm` if the place is in a local of the WebAssembly function.
export const WASM_LOCAL = 0;

// A class has this calling convention if copying or destroying it runs code.
export const PASSED_BY_REFERENCE = 4;

// The linker gives this address to what it has left out.
export const NO_ADDRESS = 0xffffffff;
