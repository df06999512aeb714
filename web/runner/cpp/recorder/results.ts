// This reads the value that a call returns.
import type {Call} from './call.ts';
import {Pointer} from './pointer.ts';
import {Scalar} from './scalars.ts';
import type {Slots} from './slots.ts';
import {UNKNOWN, type Value} from './values.ts';

const RESULT_BYTES = 8;

// The bits are the WebAssembly function's result, or the address of a result that is returned in memory.
export function resultOf({owner, variables}: Call, bits: bigint, slots: Slots): Value | undefined {
  const shape = owner.result;
  if (!shape) return undefined;
  const address = Number(BigInt.asUintN(32, bits));
  if (owner.returnsInMemory) return slots.valueAt({address, shape});
  if (shape instanceof Scalar) return shape.fromBits(bits);
  if (shape instanceof Pointer && shape.isReference) return slots.valueAt({address, shape: shape.target});
  // A shape is read from memory, so the result is put for a moment just below the frame.
  const {memory} = slots;
  const below = variables.frame.base - RESULT_BYTES;
  if (!memory.has(below, RESULT_BYTES)) return UNKNOWN;
  const saved = memory.view.getBigInt64(below, true);
  memory.view.setBigInt64(below, bits, true);
  const value = slots.valueAt({address: below, shape});
  memory.view.setBigInt64(below, saved, true);
  return value;
}
