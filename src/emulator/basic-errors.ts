// Notices when BASIC stops with an error. Our BASIC tells of those in a program. For direct commands, and on Amstrad's
// ROMs, its variables and the screen are read.

import type { RunTimeError } from '../basic/debugger.ts';
import { ERROR, errorMessage } from '../basic/errors.ts';
import { isAtPrompt, workspaceOf } from '../basic/program-memory.ts';
import { fromStoredLine, type Workspace } from '../basic/runtime/workspace.ts';
import type { Cpc } from '../machine/cpc.ts';
import type { Emulator } from './emulator.ts';

/** Reading the screen is slow. */
const FRAMES_BETWEEN_LOOKS = 10;
/** A line opens with its length. */
const LINE_NUMBER_AT = 2;

export class BasicErrorWatch {
  private readonly emulator: Emulator;
  private first: string | undefined = undefined;
  private earlier: RunTimeError | undefined = undefined;
  private frames = 0;
  private known: { cpc: Cpc; workspace: Workspace } | undefined = undefined;

  constructor(emulator: Emulator) {
    this.emulator = emulator;
    emulator.onFrame.add(() => this.look(++this.frames % FRAMES_BETWEEN_LOOKS === 0));
    emulator.onRestore.add(() => this.forget());
  }

  /** The first error that no ON ERROR caught, as BASIC words it, such as "Syntax error in 20". */
  get error(): string | undefined {
    return this.first;
  }

  /** Looks at once, and not only at the end of a frame. */
  settle(): string | undefined {
    this.look(true);
    return this.first;
  }

  forget(): void {
    this.first = undefined;
    this.earlier = this.emulator.basic?.debugger.lastError;
  }

  private look(readsScreen: boolean): void {
    const { cpc, basic, cartridgeHost } = this.emulator;
    if (this.first !== undefined || cartridgeHost) return;
    const last = basic?.debugger.lastError;
    const isNew = last && last !== this.earlier && !last.isTrapped;
    this.first = isNew
      ? `${errorMessage(last.code, cpc.model.basicVersion)} in ${last.line}`
      : this.errorInRam(readsScreen);
  }

  private errorInRam(readsScreen: boolean): string | undefined {
    const { cpc } = this.emulator;
    if (this.known?.cpc !== cpc) this.known = { cpc, workspace: workspaceOf(cpc) };
    const { error, errorLine, errorStatement, isInErrorHandler } = this.known.workspace;
    if (errorStatement.value === 0) return undefined;
    const line = fromStoredLine(errorLine.value);
    const place = line === 0 ? '' : ` in ${cpc.memory.peekWord(line + LINE_NUMBER_AT)}`;
    const message = errorMessage(error.value || ERROR.SYNTAX, cpc.model.basicVersion) + place;
    if (error.value !== 0) return isAtPrompt(cpc) && isInErrorHandler.value === 0 ? message : undefined;
    // A syntax error clears ERR, as RESUME does, so only the screen tells them apart.
    return readsScreen && this.emulator.screenText().some((row) => row.endsWith(message)) ? message : undefined;
  }
}
