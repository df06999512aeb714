// This reads where a variable is stored.
import {DwarfReader, type Entry} from './dwarf.ts';
import {Attribute, NO_ADDRESS, Operation, WASM_LOCAL} from './dwarf_codes.ts';

export interface Location {
  // The number is an offset in the frame, an address, or the index of a WebAssembly local that holds an address.
  base: 'frame' | 'static' | 'local';
  number: number;
  // These lead on from there. A number is added to the address.
  steps: (number | 'dereference')[];
  // A local may hold the address only from this instruction on.
  validFrom: number;
}

function readBase(reader: DwarfReader): Pick<Location, 'base' | 'number'> | undefined {
  const operation = reader.byte();
  if (operation === Operation.fromFrame) return {base: 'frame', number: reader.signed()};
  if (operation === Operation.address) {
    const address = reader.fixed(4);
    return address === NO_ADDRESS ? undefined : {base: 'static', number: address};
  }
  const isLocal = operation === Operation.wasm && reader.byte() === WASM_LOCAL;
  return isLocal ? {base: 'local', number: reader.unsigned()} : undefined;
}

function readLocation(expression: Uint8Array, validFrom: number): Location | undefined {
  const reader = new DwarfReader(expression);
  const base = reader.hasMore() ? readBase(reader) : undefined;
  const steps: Location['steps'] = [];
  while (base && reader.hasMore()) {
    const operation = reader.byte();
    if (operation !== Operation.add && operation !== Operation.dereference) return undefined;
    steps.push(operation === Operation.add ? reader.unsigned() : 'dereference');
  }
  return base && {...base, steps, validFrom};
}

// Without optimization a variable never moves, so the first of a list of locations is enough.
export function locationOf(variable: Entry): Location | undefined {
  const content = variable.get(Attribute.location);
  if (content instanceof Uint8Array) return readLocation(content, 0);
  if (content === undefined) return undefined;
  const locations = variable.dwarf.list('.debug_loc', Number(content), ({start}, reader) =>
    readLocation(reader.take(reader.fixed(2)), start));
  return locations.find(location => location);
}

// This is the local that holds the address of a function's frame. A function without a frame has none.
export function frameLocalOf(owner: Entry): number | undefined {
  const expression = owner.get(Attribute.frameBase);
  const base = expression instanceof Uint8Array ? readBase(new DwarfReader(expression)) : undefined;
  return base?.number;
}
