// Where and why a run went wrong.
import type { Place } from '../../../basic/debugger.ts';
import { errorMessage } from '../../../basic/errors.ts';
import { endOfStatement, skipSpaces } from '../../../basic/grammar/scan.ts';
import { workspaceOf } from '../../../basic/program-memory.ts';
import { fromStoredLine } from '../../../basic/runtime/workspace.ts';
import { LINE_HEADER_LENGTH } from '../../../basic/tokens/program.ts';
import type { Emulator } from '../../../emulator/emulator.ts';
import { numberOf, type Program } from '../../../listing/analysis/program.ts';
import type { Cpc } from '../../../machine/cpc.ts';
import type { Phrase } from '../../messages/messages.ts';
import { wordsOf } from '../words.ts';

export interface Failure extends Place {
  readonly caption: Phrase;
  /** The same for as long as it is the same failure. */
  readonly identity: unknown;
}

const numberAt = ({ memory }: Cpc, line: number): number => memory.peekWord(line + 2);

/** It is BASIC's own message, as the screen shows it, in any language. */
function captionOf({ model }: Cpc, code: number, line: number): Phrase {
  return () => `${errorMessage(code, model.basicVersion)} in ${line}`;
}

/** The error that ended the program. Amstrad's ROMs have no debugger, but leave enough in RAM. */
export function lastError({ basic, cpc }: Emulator): Failure | undefined {
  if (basic) {
    const error = basic.debugger.lastError;
    if (!error || error.isTrapped) return undefined;
    return { ...error, caption: captionOf(cpc, error.code, error.line), identity: error };
  }
  const { error, errorLine, errorStatement, errorHandler } = workspaceOf(cpc);
  const line = fromStoredLine(errorLine.value);
  if (error.value === 0 || line === 0 || errorHandler.value !== 0) return undefined;
  const { ram } = cpc.memory;
  const tokens = line + LINE_HEADER_LENGTH;
  const start = skipSpaces(ram, Math.max(tokens, errorStatement.value + 1));
  const place = { line: numberAt(cpc, line), start: start - tokens, end: endOfStatement(ram, start) - tokens };
  return { ...place, caption: captionOf(cpc, error.value, place.line), identity: `${error.value} ${start}` };
}

const COMPLAINT = /error|erreur|checksum|wrong|faux|fausse/i;

/** The row of DATA that a loader had just read when it gave up, if it left rows unread and complained. */
export function rejectedRow(emulator: Emulator, { sources, lines, expectations }: Program): Failure | undefined {
  const { cpc } = emulator;
  const { dataPointer, beforeProgram } = workspaceOf(cpc);
  const { memory } = cpc;
  let line = beforeProgram.value + 1;
  if (dataPointer.value <= line) return undefined;
  while (memory.peekWord(line) > 0 && line + memory.peekWord(line) <= dataPointer.value) line += memory.peekWord(line);
  const number = numberAt(cpc, line);
  const index = sources.findIndex((source) => numberOf(source) === number);
  const isCode = expectations[index]?.shape?.kind === 'hex' || expectations[index]?.sumRule !== undefined;
  if (!isCode || expectations[index].isLastRow || !COMPLAINT.test(emulator.screenText().join('\n'))) return undefined;
  const end = lines[index].tokenised.tokens.length - 1;
  return { line: number, start: 0, end, caption: (t) => wordsOf(t).loaderStopped, identity: number };
}
