// Types key scripts that may also say {DISC 2}, and changes the disc in drive A when the typing gets there.
import { messagesOf } from '../common/messages.ts';
import type { Disc } from '../formats/dsk/index.ts';
import { FILE_PROBLEMS } from '../formats/problems.ts';
import type { Emulator } from './emulator.ts';
import { KeyScriptError } from './key-script.ts';

/** A {{ is matched too, so that what follows it is not taken for a command. */
const DISC_COMMAND = /\{\{|\{\s*DIS[CK]\s+(\d{1,3})\s*\}/gi;

/** Keys to type, or the index of a disc to put in. */
type Step = string | number;

function stepsOf(script: string): Step[] {
  const steps: Step[] = [];
  let from = 0;
  for (const { 0: command, 1: number, index } of script.matchAll(DISC_COMMAND)) {
    if (number === undefined) continue;
    steps.push(script.slice(from, index), Number(number) - 1);
    from = index + command.length;
  }
  return [...steps, script.slice(from)];
}

export const changesDiscs = (script: string): boolean => stepsOf(script).length > 1;

export class DiscChanger {
  private readonly emulator: Emulator;
  /** Each as it was when it last left a drive. */
  private discs: Disc[] = [];
  /** Which of them each drive holds. */
  private held: (number | undefined)[] = [];
  private steps: Step[] = [];

  constructor(emulator: Emulator) {
    this.emulator = emulator;
    emulator.onFrame.add(() => this.advance());
  }

  /** Takes the discs that have just been opened. The first two are in the drives. */
  setDiscs(discs: readonly Disc[]): void {
    this.discs = [...discs];
    this.held = [0, 1].filter((index) => index < discs.length);
  }

  /** Throws a KeyScriptError, and queues nothing, if any of the script is wrong. */
  type(script: string): void {
    const steps = stepsOf(script);
    for (const step of steps) {
      if (typeof step === 'string') this.emulator.strokesOf(step);
      else if (!this.discs[step]) {
        throw new KeyScriptError(
          messagesOf(FILE_PROBLEMS)('keys.noSuchDisc', { number: step + 1, count: this.discs.length }),
        );
      }
    }
    this.steps.push(...steps);
    this.advance();
  }

  cancel(): void {
    this.steps = [];
  }

  private advance(): void {
    while (this.steps.length > 0 && (typeof this.steps[0] === 'string' || !this.emulator.typing)) {
      const step = this.steps.shift() as Step;
      if (typeof step === 'string') this.emulator.type(step);
      else this.change(step);
    }
  }

  private change(index: number): void {
    if (this.held[0] === index) return;
    this.emulator.cpc.drives.forEach((drive, unit) => {
      const held = this.held[unit];
      if (held === undefined || (unit > 0 && held !== index)) return;
      this.discs[held] = drive.disc ?? this.discs[held];
      this.held[unit] = undefined;
      drive.eject();
    });
    this.held[0] = index;
    this.emulator.cpc.drives[0].insert(this.discs[index]);
  }
}
