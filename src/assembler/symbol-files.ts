// The names and breakpoints that other tools write beside a program, or inside a snapshot.
import { hex } from '../common/numbers.ts';
import { bytesOfText, textOfBytes } from '../formats/byte-text.ts';
import { chunkOf } from '../formats/chunk.ts';

export interface DebugInfo {
  readonly symbols: ReadonlyMap<string, number>;
  readonly breakpoints: readonly number[];
}

const NAME = '(?<name>[A-Za-z_.@?][\\w.@?$]*)';
const HEX = '(?<hex>[\\da-f]+)';

const ROWS: readonly RegExp[] = [
  // pasmo, sjasmplus and rasm -sp: `start EQU 04000H`, `start: EQU 0x00004000`.
  `${NAME}:?\\s+equ\\s+${HEX}h`,
  `${NAME}:?(?:\\s+equ\\s+|\\s*=\\s*|\\s+)(?:[#&$]|0x)${HEX}(?:\\s.*)?`,
  `${NAME}:?(?:\\s+equ\\s+|\\s*=\\s*)(?<decimal>\\d+)`,
  // rasm -rasm, and its chunk in a snapshot.
  `(?:label|alias) ${NAME} (?<decimal>\\d+)(?: \\d+)?`,
  // SDCC's .noi and .map.
  `DEF ${NAME} 0x${HEX}`,
  `(?:\\w:\\s+)?(?<hex>[\\da-f]{4}|[\\da-f]{8})\\s+${NAME}(?:\\s+\\S+)?`,
].map((row) => new RegExp(`^${row}$`, 'i'));

const BREAKPOINT = /^brk (\d+)/;
/** SDCC's linker gives the start and the length of each area a name too. */
const AREA_BOUND = /^(?:[sl]__|\.__\.)/;

const WINAPE_BREAKPOINT_SIZE = 5;
/** In ACE's chunk, a name has its length in front, and after it six spare bytes and its address, high byte first. */
const ACE_SPARE_BYTES = 6;

/** Rows that name nothing are passed over, so text that is no symbol file gives no symbols. */
export function readSymbolFile(text: string): DebugInfo {
  const symbols = new Map<string, number>();
  const breakpoints: number[] = [];
  for (const untrimmed of text.split(/[;\r\n]/)) {
    const row = untrimmed.trim();
    const breakpoint = BREAKPOINT.exec(row)?.[1];
    if (breakpoint !== undefined) breakpoints.push(Number(breakpoint) & 0xffff);
    const found = ROWS.find((pattern) => pattern.test(row))?.exec(row)?.groups;
    if (!found || AREA_BOUND.test(found.name)) continue;
    symbols.set(found.name, (found.hex ? Number.parseInt(found.hex, 16) : Number(found.decimal)) & 0xffff);
  }
  return { symbols, breakpoints };
}

function* aceSymbols(chunk: Uint8Array): Generator<[string, number]> {
  for (let at = 0; at < chunk.length; ) {
    const nameEnd = at + 1 + chunk[at];
    const addressAt = nameEnd + ACE_SPARE_BYTES;
    if (addressAt + 2 > chunk.length) return;
    yield [textOfBytes(chunk.subarray(at + 1, nameEnd)), (chunk[addressAt] << 8) | chunk[addressAt + 1]];
    at = addressAt + 2;
  }
}

/** From rasm's REMU, ACE's SYMB and WinAPE's BRKS. */
export function debugInfoOfChunks(chunks: ReadonlyMap<string, Uint8Array>): DebugInfo {
  const chunk = (name: string): Uint8Array => chunks.get(name) ?? new Uint8Array(0);
  const rasm = readSymbolFile(textOfBytes(chunk('REMU')));
  const winape = chunk('BRKS');
  const breakpoints = new Set(rasm.breakpoints);
  for (let at = 0; at + WINAPE_BREAKPOINT_SIZE <= winape.length; at += WINAPE_BREAKPOINT_SIZE) {
    breakpoints.add(winape[at] | (winape[at + 1] << 8));
  }
  return { symbols: new Map([...aceSymbols(chunk('SYMB')), ...rasm.symbols]), breakpoints: [...breakpoints] };
}

/** A REMU chunk, to add to the end of a snapshot. */
export function chunkOfDebugInfo({ symbols, breakpoints }: DebugInfo): Uint8Array {
  const records = [
    ...breakpoints.map((address) => `brk ${address} 0;`),
    // The last number is the 16 KB page of RAM.
    ...Array.from(symbols, ([name, address]) => `label ${name} ${address & 0xffff} ${(address >> 14) & 3};`),
  ];
  return chunkOf('REMU', bytesOfText(records.join('')));
}

/** As pasmo writes it, which most debuggers and assemblers read. */
export function writeSymbolFile(symbols: ReadonlyMap<string, number>): string {
  return Array.from(symbols, ([name, value]) => `${name} EQU 0${hex(value & 0xffff, 4)}H\n`).join('');
}
