// What BASIC says for itself, on stream 0.
import { ENTRY } from '../../firmware/entries.ts';
import type { Runtime } from '../runtime/runtime.ts';

export const NEW_LINE = '\r\n';

export function selectScreen(runtime: Runtime): void {
  runtime.state.inputStream.value = runtime.state.outputStream.value = runtime.cpu.a = 0;
  runtime.call(ENTRY.TXT_STR_SELECT);
}

/** Undoes whatever a program did that would hide text, and starts a line unless the cursor is at the start of one. */
export function startFreshLine(runtime: Runtime): void {
  const { cpu } = runtime;
  cpu.a = 0;
  runtime.call(ENTRY.TXT_SET_GRAPHIC);
  cpu.a = 0;
  if (runtime.traits.knowsTextState) runtime.call(ENTRY.TXT_SET_BACK);
  runtime.call(ENTRY.TXT_VDU_ENABLE);
  cpu.hl = runtime.ask(ENTRY.TXT_GET_CURSOR, ({ hl }) => hl);
  if (runtime.ask(ENTRY.TXT_VALIDATE, ({ h }) => h) !== 1) runtime.print(NEW_LINE);
}

/** A message on a line of its own, with the number of the current line if there is one. */
export function printInLine(runtime: Runtime, message: string): void {
  const { line, program } = runtime;
  selectScreen(runtime);
  startFreshLine(runtime);
  runtime.print(line === 0 ? message : `${message} in ${program.numberOf(line)}`);
}
