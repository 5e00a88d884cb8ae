// BASIC's program, seen from outside the machine. Only RAM is used, so that Amstrad's ROMs are served as well as ours.
import { EDITION_OF_MODEL } from '../firmware/editions.ts';
import { FIRMWARE_PROBLEMS } from '../firmware/problems.ts';
import { badFilesOf } from '../formats/bad-file.ts';
import type { Cpc } from '../machine/cpc.ts';
import { AT_PROMPT, CHAINS_SIZE, createWorkspace, STACK_TOP, type Workspace } from './runtime/workspace.ts';
import { MARK } from './tokens/table.ts';

const badProgram = badFilesOf(FIRMWARE_PROBLEMS);

export function workspaceOf({ memory, model }: Cpc): Workspace {
  return createWorkspace(new DataView(memory.ram.buffer, memory.ram.byteOffset), model.basicVersion);
}

/** Whether BASIC is waiting for a command. */
export function isAtPrompt({ memory, model }: Cpc): boolean {
  return memory.peekWord(STACK_TOP) === AT_PROMPT[EDITION_OF_MODEL[model.name]];
}

/** The program as it lies in memory, with the zero length that ends it. */
export function readProgram(cpc: Cpc): Uint8Array {
  const { beforeProgram, programEnd } = workspaceOf(cpc);
  return cpc.memory.ram.slice(beforeProgram.value + 1, programEnd.value);
}

/** Replaces the program, and forgets the variables and all that pointed into the old one. BASIC must be at its prompt. */
export function loadProgram(cpc: Cpc, bytes: Uint8Array): void {
  const { memory } = cpc;
  const state = workspaceOf(cpc);
  const start = state.beforeProgram.value + 1;
  const room = state.himem.value - start;
  if (bytes.length > room)
    throw badProgram('firmware.programTooLarge', { size: bytes.length, room: Math.max(0, room) });
  for (const [index, byte] of bytes.entries()) memory.write(start + index, byte);
  for (const cell of [state.programEnd, state.variablesStart, state.arraysStart, state.arraysEnd]) {
    cell.value = start + bytes.length;
  }
  for (const cell of [state.continueStatement, state.errorHandler, state.errorLine, state.breakHandler]) cell.value = 0;
  state.isInErrorHandler.value = state.isProtected.value = 0;
  state.hasLineAddresses.value = MARK.LINE_ADDRESS;
  state.dataPointer.value = start - 1;
  state.freeEnd.value = state.stringsTop.value;
  state.stackPointer.value = state.safeStackPointer.value = state.stack + 1;
  memory.ram.fill(0, state.chains, state.chains + CHAINS_SIZE);
}
