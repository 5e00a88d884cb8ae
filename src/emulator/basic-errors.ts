// Notices when BASIC stops with an error. Only RAM and the screen are used, so Amstrad's ROMs are served as well as ours.
import { errorMessage } from '../basic/errors.ts';
import { isAtPrompt, workspaceOf } from '../basic/program-memory.ts';
import { fromStoredLine, type Workspace } from '../basic/runtime/workspace.ts';
import type { Cpc } from '../machine/cpc.ts';
import type { Emulator } from './emulator.ts';

/** Reading the screen is slow, and ERR stays set for as long as a handler runs. */
const FRAMES_BETWEEN_LOOKS = 10;
/** A line opens with its length. */
const LINE_NUMBER_AT = 2;

export class BasicErrorWatch {
  private readonly emulator: Emulator;
  private first: string | undefined = undefined;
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
  }

  private look(readsScreen: boolean): void {
    const { cpc, cartridgeHost } = this.emulator;
    if (this.first !== undefined || cartridgeHost) return;
    if (this.known?.cpc !== cpc) this.known = { cpc, workspace: workspaceOf(cpc) };
    const { error, errorLine, isInErrorHandler } = this.known.workspace;
    if (error.value === 0) return;
    const message = errorMessage(error.value, cpc.model.basicVersion);
    // After a syntax error BASIC waits in its editor, and after an error inside a handler the handler still seems to run.
    const hasStopped =
      (isAtPrompt(cpc) && isInErrorHandler.value === 0) ||
      (readsScreen && this.emulator.screenText().some((row) => row.includes(`${message} in `)));
    if (!hasStopped) return;
    const line = fromStoredLine(errorLine.value);
    this.first = line === 0 ? message : `${message} in ${cpc.memory.peekWord(line + LINE_NUMBER_AT)}`;
  }
}
