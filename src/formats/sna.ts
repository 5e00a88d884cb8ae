import { bytesOfText, hasTextAt, textOfBytes } from './byte-text.ts';
import { CHUNK_HEADER_SIZE, chunkOf } from './chunk.ts';
import { concatenate, readNumber, writeNumber } from './little-endian.ts';
import { badFile } from './problems.ts';

const SIGNATURE = 'MV - SNA';
const HEADER_SIZE = 0x100;
const BANK_SIZE = 0x10000;
/** 64 KB and a 512 KB expansion: the chunks MEM0 to MEM8. */
const MOST_BANKS = 9;
const REPEAT_MARK = 0xe5;
const VERSION_AT = 0x10;
const RAM_KILOBYTES_AT = 0x6b;

// biome-ignore format: in the header's order
const BYTES_AT = {
  r: 0x19, i: 0x1a, iff1: 0x1b, iff2: 0x1c, im: 0x25, selectedPen: 0x2e, gateArrayConfiguration: 0x40,
  ramConfiguration: 0x41, selectedCrtcRegister: 0x42, upperRom: 0x55, ppiControl: 0x59, selectedAyRegister: 0x5a,
  machineType: 0x6d, discMotor: 0x9c, printerLatch: 0xa1, crtcType: 0xa4, crtcColumn: 0xa9, crtcRow: 0xab,
  crtcLine: 0xac, crtcAdjustLine: 0xad, hsyncCount: 0xae, vsyncCount: 0xaf, crtcFlags: 0xb0, vsyncDelay: 0xb2,
  interruptLineCount: 0xb3, interruptRequested: 0xb4,
} as const;

// biome-ignore format: in the header's order
export const SNA_REGISTERS_AT = {
  af: 0x11, bc: 0x13, de: 0x15, hl: 0x17, ix: 0x1d, iy: 0x1f, sp: 0x21, pc: 0x23,
  altAf: 0x26, altBc: 0x28, altDe: 0x2a, altHl: 0x2c,
} as const;

const ARRAYS_AT = {
  palette: [0x2f, 17],
  crtc: [0x43, 18],
  ppi: [0x56, 3],
  ay: [0x5b, 16],
  driveTracks: [0x9d, 4],
} as const;

/** Bits of `crtcFlags`. */
export const SNA_IN_VSYNC = 0x01;
export const SNA_IN_HSYNC = 0x02;
export const SNA_IN_ADJUST = 0x80;

/** Values of `machineType`, which version 1 lacks. Those from 4 to 6 are the Plus range. */
export const SNA_MACHINES = ['464', '664', '6128'] as const;

/** The fields from `discMotor` on mean something only in version 3. */
export type Snapshot = Record<keyof typeof BYTES_AT | keyof typeof SNA_REGISTERS_AT, number> &
  Record<keyof typeof ARRAYS_AT, Uint8Array> & {
    version: number;
    /** A multiple of 64 KB. */
    ram: Uint8Array;
    /** The chunks that do not hold RAM, by their four-letter names. */
    chunks: Map<string, Uint8Array>;
  };

export const isSna = (bytes: Uint8Array): boolean => hasTextAt(bytes, 0, SIGNATURE);

/** E5, a count and a byte stand for a run; E5 00 for E5 itself. */
function unpackBank(packed: Uint8Array): Uint8Array {
  if (packed.length === BANK_SIZE) return packed;
  const bank = new Uint8Array(BANK_SIZE);
  for (let from = 0, to = 0; from < packed.length && to < BANK_SIZE; ) {
    const byte = packed[from++];
    const count = byte === REPEAT_MARK ? packed[from++] : 0;
    if (count) bank.fill(packed[from++] ?? 0, to, to + count);
    else bank[to] = byte;
    to += count || 1;
  }
  return bank;
}

/** Stops at anything that is not a chunk: some files have a tail of padding. */
function readChunks(bytes: Uint8Array, start: number): Map<string, Uint8Array> {
  const chunks = new Map<string, Uint8Array>();
  for (let at = start; at + CHUNK_HEADER_SIZE <= bytes.length; ) {
    const name = textOfBytes(bytes.subarray(at, at + 4));
    if (!/^[\x20-\x7e]{4}$/.test(name)) break;
    const end = at + CHUNK_HEADER_SIZE + readNumber(bytes, at + 4, 4);
    if (end > bytes.length) {
      if (name.startsWith('MEM')) throw badFile('sna.memoryCut');
      break;
    }
    chunks.set(name, bytes.subarray(at + CHUNK_HEADER_SIZE, end));
    at = end;
  }
  return chunks;
}

/** Takes the memory chunks out of `chunks`. */
function gatherRam(dump: Uint8Array, chunks: Map<string, Uint8Array>): Uint8Array {
  const ram = new Uint8Array(MOST_BANKS * BANK_SIZE);
  let banks = Math.min(MOST_BANKS, Math.ceil(dump.length / BANK_SIZE));
  ram.set(dump.subarray(0, ram.length));
  for (let bank = 0; bank < MOST_BANKS; bank++) {
    const packed = chunks.get(`MEM${bank}`);
    if (!packed) continue;
    chunks.delete(`MEM${bank}`);
    ram.set(unpackBank(packed), bank * BANK_SIZE);
    banks = Math.max(banks, bank + 1);
  }
  if (banks === 0) throw badFile('sna.noMemory');
  return ram.slice(0, banks * BANK_SIZE);
}

const entriesOf = <Key extends string, Value>(record: Record<Key, Value>): [Key, Value][] =>
  Object.entries(record) as [Key, Value][];

const mapValues = <Key extends string, From, To>(
  record: Record<Key, From>,
  change: (value: From) => To,
): Record<Key, To> =>
  Object.fromEntries(entriesOf(record).map(([key, value]) => [key, change(value)])) as Record<Key, To>;

export function parseSna(bytes: Uint8Array): Snapshot {
  if (!isSna(bytes)) throw badFile('sna.notSna');
  if (bytes.length < HEADER_SIZE) throw badFile('sna.headerCut');
  const version = bytes[VERSION_AT];
  if (version < 1 || version > 3) throw badFile('sna.version', { version });
  const dumpEnd = HEADER_SIZE + readNumber(bytes, RAM_KILOBYTES_AT, 2) * 1024;
  if (dumpEnd > bytes.length) throw badFile('sna.memoryCut');
  const chunks = readChunks(bytes, dumpEnd);
  return {
    ...mapValues(BYTES_AT, (at) => bytes[at]),
    ...mapValues(SNA_REGISTERS_AT, (at) => readNumber(bytes, at, 2)),
    ...mapValues(ARRAYS_AT, ([at, length]) => Uint8Array.from(bytes.subarray(at, at + length))),
    version,
    ram: gatherRam(bytes.subarray(HEADER_SIZE, dumpEnd), chunks),
    chunks,
  };
}

/** RAM follows the header, unpacked. */
export function writeSna(snapshot: Omit<Snapshot, 'version'>): Uint8Array {
  const { ram, chunks } = snapshot;
  const header = new Uint8Array(HEADER_SIZE);
  header.set(bytesOfText(SIGNATURE));
  header[VERSION_AT] = 3;
  for (const [name, at] of entriesOf(BYTES_AT)) header[at] = snapshot[name];
  for (const [name, at] of entriesOf(SNA_REGISTERS_AT)) writeNumber(header, at, 2, snapshot[name]);
  for (const [name, [at]] of entriesOf(ARRAYS_AT)) header.set(snapshot[name], at);
  writeNumber(header, RAM_KILOBYTES_AT, 2, ram.length / 1024);
  return concatenate([header, ram, ...Array.from(chunks, ([name, content]) => chunkOf(name, content))]);
}
