// The text of the line that is being typed.
import { CARRY } from '../../chips/z80/flags.ts';
import { EDIT_ENTRY } from '../../firmware/entries.ts';
import { endOfText } from '../grammar/scan.ts';
import { skipBlanks } from '../numbers/parse.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { LINE_BUFFER_SIZE } from '../runtime/workspace.ts';
import { listLine } from '../tokens/list.ts';
import { LINE_HEADER_LENGTH } from '../tokens/program.ts';

export function writeBuffer({ ram, state }: Runtime, text: string): void {
  const length = Math.min(text.length, LINE_BUFFER_SIZE - 1);
  for (let index = 0; index < length; index++) ram[state.lineBuffer + index] = text.charCodeAt(index);
  ram[state.lineBuffer + length] = 0;
}

export function readBuffer({ ram, state }: Runtime): string {
  const buffer = ram.subarray(state.lineBuffer, state.lineBuffer + LINE_BUFFER_SIZE - 1);
  return String.fromCharCode(...buffer.subarray(0, endOfText(buffer, 0)));
}

/** Lets the user edit the buffer, and gives false for ESC. */
export function edit(runtime: Runtime): boolean {
  runtime.cpu.hl = runtime.state.lineBuffer;
  return runtime.ask(EDIT_ENTRY[runtime.edition], ({ f }) => f & CARRY) !== 0;
}

export function textOfLine({ ram, program, version }: Runtime, line: number): string {
  return `${program.numberOf(line)} ${listLine(ram, line + LINE_HEADER_LENGTH, { version }).text}`;
}

export const isBlank = (text: string): boolean => skipBlanks(text, 0) === text.length;
