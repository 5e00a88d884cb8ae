// Streams 0 to 7 are windows on the screen, 8 is the printer, and 9 is the open file.

import type { Z80 } from '../../chips/z80/z80.ts';
import { ENTRY } from '../../firmware/entries.ts';
import type { Compiler } from '../compiler/compiler.ts';
import { PUNCTUATION } from '../grammar/cursor.ts';
import { skipSpaces } from '../grammar/scan.ts';
import type { Expression } from '../grammar/tree.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { IO_COSTS } from './costs.ts';

export const LAST_WINDOW = 7;
export const PRINTER = 8;
export const FILE = 9;
/** A file has no width, nor has the printer after WIDTH 255. */
export const UNLIMITED = 255;

const { TXT_STR_SELECT, TXT_GET_CURSOR, TXT_VALIDATE, TXT_GET_WINDOW } = ENTRY;

const readHl = (cpu: Z80): number => cpu.hl;
const readWindowWidth = (cpu: Z80): number => (cpu.d - cpu.h + 1) & 0xff;

/** This tells only the firmware, and changes nothing of BASIC's, so it may be used inside an expression. */
export function selectWindow(runtime: Runtime, stream: number): void {
  if (stream > LAST_WINDOW) return;
  runtime.cpu.a = stream;
  runtime.call(TXT_STR_SELECT);
}

/** This changes BASIC's state, so no firmware call may follow it in its step: the step might run twice. */
export function selectStream(runtime: Runtime, stream: number): void {
  selectWindow(runtime, stream);
  runtime.state.outputStream.value = stream;
}

/** As `selectStream`, until `leaveStream`. */
export function switchStream(runtime: Runtime, stream: number): void {
  runtime.state.outerStream.value = runtime.state.outputStream.value;
  selectStream(runtime, stream);
}

/** Adds the step that selects a statement's stream, which is 0 if it names none. */
export function enterStream(c: Compiler, stream: Expression | undefined, highest: number): void {
  const { runtime, ram } = c;
  const number = stream && c.integer(stream, 0, highest);
  c.charge(IO_COSTS[c.runtime.edition][stream ? 'namedStream' : 'defaultStream']);
  c.step(() => switchStream(runtime, number ? number() : 0));
  if (stream && ram[skipSpaces(ram, stream.end)] !== PUNCTUATION.COMMA) c.requireEnd();
}

/** Adds the step that goes back to stream 0, or to the one in which a trapped error left BASIC. */
export function leaveStream(c: Compiler): void {
  const { runtime } = c;
  c.step(() => selectStream(runtime, runtime.state.outerStream.value));
}

/** Where the next character would go in the selected window: the column in the high byte, and the row in the low. */
export function cursorPosition(runtime: Runtime): number {
  const position = runtime.ask(TXT_GET_CURSOR, readHl);
  runtime.cpu.hl = position;
  return runtime.ask(TXT_VALIDATE, readHl);
}

/** Columns count from 1. If the stream is a window, it must be the selected one. */
export function columnOf(runtime: Runtime, stream: number): number {
  if (stream <= LAST_WINDOW) return cursorPosition(runtime) >> 8;
  return (stream === PRINTER ? runtime.state.printerColumn : runtime.state.fileColumn).value;
}

/** A window must be the selected one. */
export function widthOf(runtime: Runtime, stream: number): number {
  if (stream <= LAST_WINDOW) return runtime.ask(TXT_GET_WINDOW, readWindowWidth);
  return stream === PRINTER ? runtime.state.width.value : UNLIMITED;
}
