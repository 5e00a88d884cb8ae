// Records each change to the CPC's program, with what brought it about. It goes by BASIC's variables in RAM, which are
// the same on Amstrad's ROMs as on ours.
import { isAtPrompt, workspaceOf } from '../../../basic/program-memory.ts';
import type { Workspace } from '../../../basic/runtime/workspace.ts';
import type { Emulator } from '../../../emulator/emulator.ts';

/**
 * `typed` is a line entered or deleted at the prompt, or RENUM. `running` is a program that changed itself. `replaced`
 * is NEW, a reset, a restored state, or anything read from a file.
 */
export type Cause = 'typed' | 'running' | 'replaced';

export interface ProgramChange {
  readonly cause: Cause;
  /** The whole program afterwards. */
  readonly program: Uint8Array;
}

/** The bit of `bufferFlags` that is set while a file is open for reading. */
const INPUT_IS_OPEN = 1;
const EMPTY_PROGRAM_SIZE = 2;

export class ProgramWatch {
  private readonly emulator: Emulator;
  private workspace: Workspace;
  private readonly changes: ProgramChange[] = [];
  private last: Uint8Array = new Uint8Array();
  /** What will be blamed for the next change. */
  private cause: Cause = 'replaced';
  private replacements = 0;
  /** Whether the program that is running has been recorded, which is done once. */
  private knowsRunning = false;

  constructor(emulator: Emulator) {
    this.emulator = emulator;
    this.workspace = workspaceOf(emulator.cpc);
    emulator.onFrame.add(() => this.look());
    emulator.onProgramLoaded.add(() => this.noteReplacement());
    emulator.onRestore.add(() => {
      this.workspace = workspaceOf(emulator.cpc);
      this.noteReplacement();
    });
  }

  /** The changes since the last call, in order. */
  takeChanges(): ProgramChange[] {
    this.look();
    return this.changes.splice(0);
  }

  private noteReplacement(): void {
    this.cause = 'replaced';
    this.knowsRunning = false;
    this.record();
  }

  private look(): void {
    const { cpc, basic, cartridgeHost } = this.emulator;
    if (cartridgeHost) return;
    const { bufferFlags, line, isAuto } = this.workspace;
    const isWaiting = isAtPrompt(cpc);
    const isReading = !isWaiting && (bufferFlags.value & INPUT_IS_OPEN) !== 0;
    const isRunning = !isWaiting && line.value !== 0 && isAuto.value === 0;
    // In turbo, a whole LOAD can fall between two looks, so our own BASIC counts them.
    const replacements = basic?.debugger.programsReplaced ?? 0;
    if (isReading || replacements !== this.replacements) {
      this.cause = 'replaced';
      this.knowsRunning = false;
    } else if (isRunning && this.cause === 'typed') this.cause = 'running';
    this.replacements = replacements;

    if (isWaiting) {
      this.record();
      this.cause = 'typed';
    } else if (isRunning && !isReading && this.cause === 'replaced' && !this.knowsRunning) {
      this.record();
      this.knowsRunning = true;
    }
  }

  private record(): void {
    const { cause, last, changes } = this;
    const { beforeProgram, programEnd } = this.workspace;
    const now = this.emulator.cpc.memory.ram.subarray(beforeProgram.value + 1, programEnd.value);
    if (now.length === last.length && now.every((byte, at) => byte === last[at])) return;
    this.last = now.slice();
    // Deleting the last line empties the program as NEW does, and what is typed next is another program.
    const change = { cause: now.length <= EMPTY_PROGRAM_SIZE ? 'replaced' : cause, program: this.last } as const;
    if (changes.at(-1)?.cause === change.cause) changes.pop();
    changes.push(change);
  }
}
