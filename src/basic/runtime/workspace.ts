// BASIC's variables in RAM, at the addresses of Amstrad's ROMs, since programs PEEK and POKE them.
import type { EditionName } from '../../firmware/editions.ts';
import type { BasicVersion } from '../tokens/table.ts';

export class ByteCell {
  readonly address: number;
  private readonly view: DataView;

  constructor(view: DataView, address: number) {
    this.view = view;
    this.address = address;
  }

  get value(): number {
    return this.view.getUint8(this.address);
  }

  set value(byte: number) {
    this.view.setUint8(this.address, byte);
  }
}

export class WordCell {
  readonly address: number;
  private readonly view: DataView;

  constructor(view: DataView, address: number) {
    this.view = view;
    this.address = address;
  }

  get value(): number {
    return this.view.getUint16(this.address, true);
  }

  set value(word: number) {
    this.view.setUint16(this.address, word, true);
  }
}

/** Each row gives the address in BASIC 1.0 and in 1.1. */
const BYTES = {
  dropsSpaces: [0xac00, 0xac00],
  isAuto: [0xac1c, 0xac01],
  outputStream: [0xac21, 0xac06],
  inputStream: [0xac22, 0xac07],
  /** Our own: the stream that was selected before the running statement chose its own. */
  outerStream: [0xae6e, 0xae52],
  printerColumn: [0xac23, 0xac08],
  width: [0xac24, 0xac09],
  fileColumn: [0xac25, 0xac0a],
  allowsBreak: [0xac26, 0xac0b],
  error: [0xadaa, 0xad90],
  discError: [0xac2b, 0xad91],
  isInErrorHandler: [0xadb1, 0xad98],
  isTracing: [0xae38, 0xae1f],
  hasLineAddresses: [0xae3a, 0xae21],
  isProtected: [0xae45, 0xae2c],
  /** Our own: what follows the loading of a program. */
  afterLoading: [0xae41, 0xae28],
  fileType: [0xae42, 0xae29],
  callRom: [0xae74, 0xae57],
  zone: [0xae79, 0xae5c],
  bufferFlags: [0xb091, 0xb075],
} as const;

/** A line is known by the address of its number, and a statement by that of the byte before it, unless it says otherwise. */
const WORDS = {
  autoLine: [0xac1d, 0xac02],
  autoStep: [0xac1f, 0xac04],
  /** Our own, where the ROM keeps a FOR's first value: the routine that is running, or 0 for `statement`... */
  routine: [0xac27, 0xac0d],
  /** ...and which of its steps comes next. */
  stepIndex: [0xac29, 0xac0f],
  /** Our own, and shared with the last of the locals: the WEND that has sent the program back to its WHILE, or 0. */
  wend: [0xac2e, 0xae24],
  /** The byte before the line of ON BREAK GOSUB. */
  breakHandler: [0xac34, 0xac1a],
  breakEvent: [0xac36, 0xac1c],
  errorLine: [0xada6, 0xad8c],
  errorStatement: [0xada8, 0xad8e],
  continueStatement: [0xadab, 0xad92],
  continueLine: [0xadad, 0xad94],
  /** The start of the line of ON ERROR GOTO. */
  errorHandler: [0xadaf, 0xad96],
  dataLine: [0xae2e, 0xae15],
  dataPointer: [0xae30, 0xae17],
  /** Where Amstrad's ROMs put the stack back after an error. */
  safeStackPointer: [0xae32, 0xae19],
  statement: [0xae34, 0xae1b],
  /** 0 for a command typed at the prompt. */
  line: [0xae36, 0xae1d],
  /** Our own: what a statement hands to a routine. */
  routineArgument: [0xae3b, 0xae22],
  loadAddress: [0xae3f, 0xae26],
  /** Our own, and never needed at the same time as the next. */
  lastToList: [0xae43, 0xae2a],
  fileLength: [0xae43, 0xae2a],
  callAddress: [0xae72, 0xae55],
  /** The end of the CALL or bar command, which machine code may move. */
  callEnd: [0xae75, 0xae58],
  callStack: [0xae77, 0xae5a],
  himem: [0xae7b, 0xae5e],
  topOfMemory: [0xae7d, 0xae60],
  tokenBuffer: [0xae7f, 0xae62],
  beforeProgram: [0xae81, 0xae64],
  programEnd: [0xae83, 0xae66],
  variablesStart: [0xae85, 0xae68],
  arraysStart: [0xae87, 0xae6a],
  arraysEnd: [0xae89, 0xae6c],
  stackPointer: [0xb08b, 0xb06f],
  /** The last free byte below the strings. */
  freeEnd: [0xb08d, 0xb071],
  stringsTop: [0xb08f, 0xb073],
  bufferAddress: [0xb092, 0xb076],
  /** What closing the files restores: the top of memory in 1.0, and the byte after HIMEM in 1.1. */
  aboveBuffers: [0xb094, 0xb078],
  /** In 1.0, the top of memory without the table of characters. */
  aboveTable: [0xb096, 0xb07a],
  temporariesPointer: [0xb09a, 0xb07c],
} as const;

const AREAS = {
  /** The priority and the statement that ON BREAK GOSUB interrupted. */
  breakReturn: [0xac31, 0xac17],
  soundEvents: [0xac38, 0xac1e],
  timers: [0xac5c, 0xac42],
  lineBuffer: [0xaca4, 0xac8a],
  soundBlock: [0xadb2, 0xad99],
  envelopeBlock: [0xadbb, 0xada2],
  /** The head of a chain for each initial, then one for the functions, then one for each type of array. */
  chains: [0xadd0, 0xadb7],
  typesByLetter: [0xae0c, 0xadf3],
  numberBuffer: [0xae46, 0xae2d],
  stack: [0xae8b, 0xae6f],
  temporaries: [0xb09c, 0xb07e],
} as const;

/** Words that the ROM uses for scratch, and in which a statement keeps what it needs from one step to the next. */
export const LOCALS: Readonly<Record<BasicVersion, readonly number[]>> = {
  '1.0': [0xae27, 0xae29, 0xae2b, 0xb0ba, 0xb0bc, 0xb0be, 0xb0c0, 0xb0c2, 0xadcb, 0xadcd, 0xac2c, 0xac2e],
  '1.1': [0xae0e, 0xae10, 0xae12, 0xb09c, 0xb09e, 0xb0a0, 0xb0a2, 0xadb2, 0xadb4, 0xac12, 0xac14, 0xae24],
};

/** From here up to the screen lie BASIC's and the firmware's own variables. */
export const SYSTEM_START = 0xac00;
export const SCREEN_START = 0xc000;

export const CHAINS_SIZE = 60;
export const LINE_BUFFER_SIZE = 256;
/** Where the Z80's stack stands while a statement runs. */
export const STACK_TOP = 0xbffe;
/** The word at `STACK_TOP` while BASIC waits for a command: in Amstrad's ROMs, where the editor will return to. */
export const AT_PROMPT: Readonly<Record<EditionName, number>> = { '464': 0xc0b3, '664': 0xc0b2, '6128': 0xc0b2 };

export type Workspace = Readonly<
  Record<keyof typeof BYTES, ByteCell> & Record<keyof typeof WORDS, WordCell> & Record<keyof typeof AREAS, number>
>;

export function createWorkspace(view: DataView, version: BasicVersion): Workspace {
  const column = version === '1.0' ? 0 : 1;
  const cells = <Cell>(table: Record<string, readonly number[]>, make: (address: number) => Cell): [string, Cell][] =>
    Object.entries(table).map(([name, addresses]) => [name, make(addresses[column])]);
  return Object.fromEntries<unknown>([
    ...cells(BYTES, (address) => new ByteCell(view, address)),
    ...cells(WORDS, (address) => new WordCell(view, address)),
    ...cells(AREAS, (address) => address),
  ]) as Workspace;
}

/** From the start of a line to how the workspace knows it; 0, for the prompt, stays 0. */
export const toStoredLine = (line: number): number => (line === 0 ? 0 : line + 2);

export const fromStoredLine = (stored: number): number => (stored === 0 ? 0 : stored - 2);
