// This reads which line and column of the source each instruction comes from.
import type {Dwarf, DwarfReader} from './dwarf.ts';
import {Attribute} from './dwarf_codes.ts';

const Step = {
  extended: 0, copy: 1, advanceAddress: 2, advanceLine: 3, setFile: 4, setColumn: 5, advanceAddressByConstant: 8,
} as const;
const Extended = {endSequence: 1, setAddress: 2} as const;
const LAST_OPCODE = 255;

// The line is 0 for code that has none, or that comes from another file.
export interface Row {
  line: number;
  column: number;
}

function readTexts(reader: DwarfReader, readRest: (text: string) => string): string[] {
  const texts: string[] = [];
  for (let text = reader.text(); text; text = reader.text()) texts.push(readRest(text));
  return texts;
}

function readPaths(reader: DwarfReader): string[] {
  const folders = readTexts(reader, folder => folder);
  return readTexts(reader, name => {
    const folder = folders[reader.unsigned() - 1] ?? '';
    reader.unsigned();  // The file's time and length follow.
    reader.unsigned();
    return `${folder}/${name}`;
  });
}

export class LineTable {
  // The keys are the addresses at which the rows begin.
  readonly rows = new Map<number, Row>();
  private readonly ownFiles = new Set<number>();

  constructor(dwarf: Dwarf) {
    const reader = dwarf.reader('.debug_line', dwarf.unit.number(Attribute.lineTable) ?? 0);
    const end = reader.fixed(4) + reader.at;
    reader.take(9);  // The version, the header's length and three settings are always the same.
    const lineBase = reader.byte() << 24 >> 24;
    const lineRange = reader.byte();
    const operandCounts = reader.take(reader.byte() - 1);
    const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
    for (const [index, path] of readPaths(reader).entries()) {
      if (baseName(path) === baseName(dwarf.unit.name) && !path.includes('usr/include/')) this.ownFiles.add(index + 1);
    }
    while (reader.at < end) this.readSequence(reader, lineBase, lineRange, operandCounts);
  }

  isOwnFile(file: number | undefined): boolean {
    return file !== undefined && this.ownFiles.has(file);
  }

  private readSequence(reader: DwarfReader, lineBase: number, lineRange: number, operandCounts: Uint8Array): void {
    const firstSpecial = operandCounts.length + 1;
    let [address, file, line, column] = [0, 1, 1, 0];
    const addRow = (): void => void this.rows.set(address, {line: this.isOwnFile(file) ? line : 0, column});
    for (;;) {
      const opcode = reader.byte();
      if (opcode >= firstSpecial) {
        address += Math.floor((opcode - firstSpecial) / lineRange);
        line += lineBase + (opcode - firstSpecial) % lineRange;
        addRow();
        continue;
      }
      switch (opcode) {
        case Step.copy: addRow(); break;
        case Step.advanceAddress: address += reader.unsigned(); break;
        case Step.advanceLine: line += reader.signed(); break;
        case Step.setFile: file = reader.unsigned(); break;
        case Step.setColumn: column = reader.unsigned(); break;
        case Step.advanceAddressByConstant: address += Math.floor((LAST_OPCODE - firstSpecial) / lineRange); break;
        case Step.extended: {
          const operandBytes = reader.unsigned() - 1;
          const kind = reader.byte();
          if (kind === Extended.endSequence) return;
          if (kind === Extended.setAddress) address = reader.fixed(operandBytes);
          else reader.take(operandBytes);
          break;
        }
        default:
          for (let index = 0; index < operandCounts[opcode - 1]; ++index) reader.unsigned();
      }
    }
  }
}
