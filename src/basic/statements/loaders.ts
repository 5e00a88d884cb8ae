// Reading a program from the open file. These are routines, since the statement that asked may not outlive the loading.
import { ENTRY } from '../../firmware/entries.ts';
import { textOfBytes } from '../../formats/byte-text.ts';
import type { Compiler } from '../compiler/compiler.ts';
import type { Family } from '../compiler/family.ts';
import { ERROR, fail } from '../errors.ts';
import { countTokens, endOfLine } from '../grammar/scan.ts';
import { abandonFiles, closeInput } from '../io/buffers.ts';
import { CR, LF } from '../io/control-codes.ts';
import { IO_COSTS } from '../io/costs.ts';
import { byteOf, END_OF_FILE, outcomeOf, readFileByte, succeeded, wasBrokenInto } from '../io/file-bytes.ts';
import { FILE_TYPE } from '../io/opening.ts';
import { enter, ready } from '../runtime/routines.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { Step } from '../runtime/step.ts';
import { LINE_BUFFER_SIZE } from '../runtime/workspace.ts';
import { LINE_HEADER_LENGTH } from '../tokens/program.ts';
import { splitLineNumber } from '../tokens/tokenise.ts';
import { storeLine } from './prompt.ts';
import { forgetProgram, resetExecution } from './resets.ts';

/** What to do once the program is in. CHAIN finds its line number, or 0, in `routineArgument`. */
export const AFTERWARDS = { READY: 0, RUN: 1, CHAIN: 2 } as const;

/** What must still be free after loading. */
const SPARE_BYTES = 128;
/** The disc ROM takes this byte for the end of a file, even of a tokenised one. */
const CONTROL_Z = 0x1a;

function begin(runtime: Runtime, afterwards: number, routine: string): Step {
  runtime.state.afterLoading.value = afterwards;
  runtime.program.timesReplaced++;
  return enter(runtime, runtime.state.fileType.value === FILE_TYPE.TEXT ? 'LOAD_TEXT' : routine);
}

export function loadProgram(runtime: Runtime, afterwards: number): Step {
  const type = runtime.state.fileType.value;
  if (type > FILE_TYPE.PROTECTED && type !== FILE_TYPE.TEXT) fail(ERROR.FILE_TYPE);
  return begin(runtime, afterwards, 'LOAD_TOKENS');
}

/** A protected program cannot be merged. */
export function mergeProgram(runtime: Runtime, afterwards: number): Step {
  const type = runtime.state.fileType.value;
  if (type !== FILE_TYPE.BASIC && type !== FILE_TYPE.TEXT) fail(ERROR.FILE_TYPE);
  return begin(runtime, afterwards, 'MERGE_TOKENS');
}

function goOn(runtime: Runtime): Step {
  const { program, state, code } = runtime;
  const afterwards = state.afterLoading.value;
  if (afterwards === AFTERWARDS.READY) return ready(runtime);
  if (afterwards === AFTERWARDS.RUN && runtime.traits.resetsMoreOnRun) runtime.call(ENTRY.GRA_DEFAULT);
  const number = afterwards === AFTERWARDS.CHAIN ? state.routineArgument.value : 0;
  runtime.line = 0;
  return code.line(number === 0 ? program.first : program.find(number) || fail(ERROR.LINE_DOES_NOT_EXIST));
}

function closeAndGoOn(c: Compiler): Step {
  const { runtime, state } = c;
  const close = c.step(() => {
    closeInput(runtime);
    // BASIC 1.0 parks CHAIN's variables among the strings, where giving back the buffers destroys them.
    if (
      c.traits.chainLosesVariables &&
      state.afterLoading.value === AFTERWARDS.CHAIN &&
      state.bufferFlags.value === 0
    ) {
      runtime.strings.clear();
      runtime.variables.clear();
    }
  });
  c.step(() => goOn(runtime));
  return close;
}

function failLoading(runtime: Runtime, code: number, losesProgram: boolean): never {
  abandonFiles(runtime);
  if (losesProgram) forgetProgram(runtime);
  if (code === ERROR.MEMORY_FULL && !runtime.traits.losesProgramOnFailedLoad) runtime.line = 0;
  return fail(code);
}

function loadTokens(c: Compiler): void {
  const { runtime, cpu, state } = c;
  const { program, strings } = runtime;
  c.step(() => resetExecution(runtime));
  c.step(() => {
    const length = state.fileLength.value;
    const room = strings.free + state.programEnd.value - program.first;
    if (length > room - SPARE_BYTES) failLoading(runtime, ERROR.MEMORY_FULL, c.traits.losesProgramOnFailedLoad);
    program.replace(new Uint8Array(length));
    state.hasLineAddresses.value = 0;
    state.isProtected.value = state.fileType.value === FILE_TYPE.PROTECTED ? 0xff : 0;
  });
  c.step(() => {
    cpu.hl = program.first;
    const outcome = runtime.ask(ENTRY.CAS_IN_DIRECT, outcomeOf);
    program.changed();
    if (!wasBrokenInto(outcome)) return;
    if (c.traits.hasFileErrors) state.discError.value = byteOf(outcome);
    failLoading(runtime, ERROR.EOF_MET, true);
  });
  closeAndGoOn(c);
}

/** Each line is entered as if it were typed. A last one with no carriage return is dropped. */
function loadText(c: Compiler): void {
  const { runtime, ram, state } = c;
  const costs = IO_COSTS[runtime.edition];
  const length = c.local();
  const previous = c.local();
  c.step(() => resetExecution(runtime));
  const startLine = c.step(() => {
    runtime.line = length.value = previous.value = 0;
  });
  const nextByte: Step = c.step(() => {
    const byte = readFileByte(runtime);
    if (byte === END_OF_FILE) return close;
    runtime.charge(costs.loadCharacter);
    // A line feed and then a carriage return break a line without ending it.
    const endsLine = byte === CR && previous.value !== LF;
    const isKept = byte !== CR && (byte !== LF || length.value > 0);
    previous.value = isKept ? byte : 0;
    if (isKept) ram[state.lineBuffer + length.value++] = byte;
    if (length.value === LINE_BUFFER_SIZE) fail(ERROR.LINE_TOO_LONG);
    return endsLine ? undefined : nextByte;
  });
  c.step(() => {
    const [text] = textOfBytes(ram.subarray(state.lineBuffer, state.lineBuffer + length.value)).split('\0');
    if (/^[ \t\n]*$/.test(text)) return startLine;
    const numbered = splitLineNumber(text);
    if (!numbered) fail(/^[ \t\n]*\d/.test(text) ? ERROR.OVERFLOW : ERROR.DIRECT_COMMAND_FOUND);
    storeLine(runtime, numbered.number, text.slice(numbered.start));
    const tokens = state.tokenBuffer.value;
    runtime.charge(countTokens(ram, tokens, endOfLine(ram, tokens)) * costs.loadToken);
    return startLine;
  });
  const close = closeAndGoOn(c);
}

/** BASIC 1.0 does not know that the disc ROM's soft end of file is just a byte, and so loses the program. */
function readMergedByte(runtime: Runtime, onFailure: () => void): number {
  const outcome = runtime.ask(ENTRY.CAS_IN_CHAR, outcomeOf);
  const byte = byteOf(outcome);
  if (succeeded(outcome) || (byte === CONTROL_Z && runtime.traits.mergesPastControlZ)) return byte;
  abandonFiles(runtime);
  onFailure();
  if (runtime.traits.hasFileErrors) runtime.state.discError.value = byte;
  return failLoading(runtime, ERROR.EOF_MET, runtime.traits.losesProgramOnFailedLoad);
}

/** Room is made for each line of the file, and its bytes are then read into place. */
function mergeTokens(c: Compiler): void {
  const { runtime, ram } = c;
  const { program } = runtime;
  const costs = IO_COSTS[runtime.edition];
  const number = c.local();
  const next = c.local();
  const end = c.local();
  const readWord = (): number => readMergedByte(runtime, () => {}) | (readMergedByte(runtime, () => {}) << 8);
  c.step(() => resetExecution(runtime));
  const nextLine = c.step(() => {
    const length = readWord();
    if (length <= LINE_HEADER_LENGTH) return finish;
    number.value = readWord();
    if (length + SPARE_BYTES / 4 > runtime.strings.free)
      failLoading(runtime, ERROR.MEMORY_FULL, c.traits.losesProgramOnFailedLoad);
    const line = program.store(number.value, new Uint8Array(length - LINE_HEADER_LENGTH));
    next.value = line + LINE_HEADER_LENGTH;
    end.value = line + length;
    return undefined;
  });
  const nextByte: Step = c.step(() => {
    const byte = readMergedByte(runtime, () => program.remove(number.value, number.value));
    ram[next.value++] = byte;
    runtime.charge(costs.mergeByte);
    return next.value === end.value ? nextLine : nextByte;
  });
  // BASIC 1.0 leaves the file open.
  const finish: Step = c.step(() => (c.traits.forgetsToCloseFiles ? goOn(runtime) : undefined));
  closeAndGoOn(c);
}

export const LOADERS: Family = {
  routines: { LOAD_TOKENS: loadTokens, LOAD_TEXT: loadText, MERGE_TOKENS: mergeTokens },
};
