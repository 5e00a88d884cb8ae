// Machine code as source that assembles to the same bytes. Nothing tells code from data, so all but text is shown as code.
import { assemble } from '../../../assembler/assemble.ts';
import type { Block } from '../../../assembler/program.ts';
import { hex } from '../../../common/numbers.ts';
import { textOfBytes } from '../../../formats/byte-text.ts';
import { disassemble, type Instruction } from '../../debugger/disassemble.ts';
import { AddressNames } from '../../debugger/names.ts';
import type { PokedCode } from './poked-code.ts';

type Row = Pick<Instruction, 'address' | 'bytes' | 'text' | 'target'>;

const LONGEST_TEXT = 48;
/** Few instructions in a run look like so many letters and spaces. */
const TEXT = /^[A-Za-z][A-Za-z .,!?'-]{7}[A-Za-z\d .,!?'-]*/;

const word = (value: number): string => `&${hex(value, 4)}`;
const labelOf = (address: number): string => `L${hex(address, 4)}`;

/** Some instructions have two encodings, and the assembler gives only one of them. */
function assemblesBack({ address, bytes, text }: Row, known: Map<string, boolean>): boolean {
  const key = `${text} ${bytes}`;
  if (!known.has(key))
    known.set(key, assemble({ name: '', content: `org ${address}\n ${text}` }).bytes.join() === bytes.join());
  return known.get(key) === true;
}

function rowsOf({ address: start, bytes }: Block, calls: readonly number[]): Row[] {
  const memory = { read: (address: number) => bytes[address - start] ?? 0, hasTrapsAt: () => false };
  const known = new Map<string, boolean>();
  const starts = new Set([...calls, start + bytes.length]);
  const rows: Row[] = [];
  for (let at = 0; at < bytes.length; at += rows[rows.length - 1].bytes.length) {
    const address = start + at;
    const words = TEXT.exec(textOfBytes(bytes.subarray(at, at + LONGEST_TEXT)))?.[0];
    const row: Row = words
      ? { address, bytes: [...bytes.subarray(at, at + words.length)], text: `DB "${words}"`, target: undefined }
      : disassemble(memory, address);
    // What runs into a place that is known to be jumped to, or past the end, was data.
    const room = row.bytes.findIndex((_, offset) => offset > 0 && starts.has(address + offset));
    const own = room < 0 ? row.bytes : row.bytes.slice(0, room);
    if (room < 0 && assemblesBack(row, known)) rows.push(row);
    else rows.push({ address, bytes: own, text: `DB ${own.map((byte) => `&${hex(byte, 2)}`)}`, target: undefined });
    const { target } = rows[rows.length - 1];
    if (target !== undefined) starts.add(target);
  }
  return rows;
}

export function sourceOfCode({ blocks, calls }: PokedCode): string {
  const names = new AddressNames('6128');
  const rows = blocks.map((block) => rowsOf(block, calls));
  const starts = new Set(rows.flat().map(({ address }) => address));
  const labelled = new Set(
    [...calls, ...rows.flat().map(({ target }) => target)].filter((each) => starts.has(each ?? -1)),
  );
  const entry = calls.find((address) => starts.has(address));
  const textOf = ({ address, text, target }: Row): string => {
    const label = labelled.has(address) ? labelOf(address) : '';
    const isOwn = target !== undefined && labelled.has(target);
    const name = target === undefined || isOwn ? undefined : names.at(target, false);
    const statement = isOwn ? text.replace(word(target), labelOf(target)) : text;
    return `${label.padEnd(8)}${name ? `${statement.padEnd(20)}; ${name}` : statement}\n`;
  };
  const sections = rows.map((section) => `        ORG ${word(section[0].address)}\n${section.map(textOf).join('')}`);
  return (entry === undefined ? '' : `        RUN ${labelOf(entry)}\n`) + sections.join('\n');
}
