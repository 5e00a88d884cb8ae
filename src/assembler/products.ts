// The forms in which an assembled program reaches a CPC: a binary, a disc, or a loader to type in.
import { PROGRAM_START } from '../basic/tokens/program.ts';
import { hex } from '../common/numbers.ts';
import { addHeader, blankDisc, FILE_TYPE, nameForDisc, splitName, writeFile } from '../formats/amsdos/index.ts';
import { badFilesOf } from '../formats/bad-file.ts';
import type { Disc } from '../formats/dsk/index.ts';
import { asciiFileOf, listingOfText, programOf } from '../listing/read.ts';
import { ASSEMBLY_PROBLEMS } from './problems.ts';
import type { Assembly, Block } from './program.ts';

/** The first byte that the disc ROM keeps for itself. */
const TOP_OF_FREE_RAM = 0xa67c;
/** LOAD needs a buffer of 4 KB below HIMEM, and the loader needs a little room. */
const LOWEST_FOR_LOAD = PROGRAM_START + 0x1200;
const ROOM_FOR_VARIABLES = 0x100;
const BYTES_IN_ROW = 12;
const FIRST_DATA_LINE = 100;
const POKING_LINES = [
  '30 a=VAL("&"+a$):IF a<0 THEN a=a+65536',
  '40 s=a-1000*INT(a/1000)',
  '50 FOR i=1 TO LEN(b$)/2:b=VAL("&"+MID$(b$,i*2-1,2))',
  '60 POKE a+i-1,b:s=s+b*i:NEXT',
  '70 IF s<>c THEN PRINT"Error in line";n:END',
];

const badProgram = badFilesOf(ASSEMBLY_PROBLEMS);
const word = (value: number): string => `&${hex(value, 4)}`;
const stemOf = (name: string): string => splitName(nameForDisc(name))[0];

export function binaryOf({ address, bytes }: Block, entry: number, name: string): Uint8Array {
  if (bytes.length > 0xffff) throw badProgram('asm.wholeMemory');
  const fields = { name: nameForDisc(name), type: FILE_TYPE.binary, loadAddress: address, entryAddress: entry };
  return addHeader(fields, bytes);
}

/**
 * RUN resets the CPC when a binary returns. So wherever BASIC can make room for the code, the disc also has a program
 * that loads it and calls it, which RUN finds first.
 */
export function discOf(assembly: Assembly, name: string): Disc {
  const { address, bytes, entry } = assembly;
  const saved = assembly.saved.length > 0 ? assembly.saved : [{ name: `${stemOf(name)}.BIN`, address, bytes }];
  const files = new Map<string, Uint8Array>();
  for (const file of saved) {
    const discName = nameForDisc(file.name.split(/[\\/]/).at(-1) ?? '');
    if (files.has(discName)) throw badProgram('asm.savedTwice', { name: discName });
    const holdsEntry = entry >= file.address && entry < file.address + file.bytes.length;
    files.set(discName, binaryOf(file, holdsEntry ? entry : 0, discName));
  }
  if (assembly.saved.length === 0 && address >= LOWEST_FOR_LOAD && address + bytes.length <= TOP_OF_FREE_RAM) {
    const text = `10 MEMORY ${word(address - 1)}\n20 LOAD"${stemOf(name)}.BIN"\n30 CALL ${word(entry)}\n`;
    files.set(`${stemOf(name)}.BAS`, asciiFileOf(listingOfText(text)));
  }
  return [...files].reduce((disc, [discName, content]) => writeFile(disc, discName, content), blankDisc());
}

/** Each row has its address, its bytes and their sum, so that the loader can name the line that was typed wrongly. */
function dataRows({ address, bytes }: Block): string[] {
  return Array.from({ length: Math.ceil(bytes.length / BYTES_IN_ROW) }, (_, row) => {
    const start = row * BYTES_IN_ROW;
    const part = [...bytes.subarray(start, start + BYTES_IN_ROW)];
    // Weighing each byte by its place catches two that have changed places.
    const sum = part.reduce((total, byte, at) => total + byte * (at + 1), (address + start) % 1000);
    return `${hex(address + start, 4)},${part.map((byte) => hex(byte, 2)).join('')},${sum}`;
  });
}

/** A listing as a magazine would print it. It runs on every model. */
export function loaderOf({ blocks, address, entry }: Assembly): string {
  const rows = blocks.flatMap(dataRows);
  const lines = [
    `10 ${address <= TOP_OF_FREE_RAM ? `MEMORY ${word(address - 1)}` : 'REM The code lies above BASIC'}`,
    `20 FOR n=${FIRST_DATA_LINE} TO ${FIRST_DATA_LINE + (rows.length - 1) * 10} STEP 10:READ a$,b$,c`,
    ...POKING_LINES,
    `80 NEXT:CALL ${word(entry)}`,
    ...rows.map((row, index) => `${FIRST_DATA_LINE + index * 10} DATA ${row}`),
  ];
  const text = `${lines.join('\n')}\n`;
  const lowest = PROGRAM_START + programOf(listingOfText(text)).length + ROOM_FOR_VARIABLES;
  if (address < lowest) throw badProgram('asm.loaderTooLow', { address: word(address), lowest: word(lowest) });
  return text;
}

/** Whether the text is a loader as `loaderOf` writes them, with no line added. */
export function isLoader(text: string): boolean {
  const rows = text.trimEnd().split('\n');
  const isData = (row: string): boolean => /^\d+ DATA [\dA-F,]+$/.test(row);
  return (
    text.includes(POKING_LINES.join('\n')) && rows.filter((row) => !isData(row)).length === POKING_LINES.length + 3
  );
}
