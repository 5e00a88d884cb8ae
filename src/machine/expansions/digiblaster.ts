/**
 * The Digiblaster: a ladder of resistors on the printer port, which turns each byte into a level. The strobe is its
 * eighth bit, and the port inverts that, so the bytes are signed samples.
 *
 * Sources: cpctech's "Digiblaster" and CPCWiki's "Digiblaster howto". This is version 2, which is linear.
 * A real one takes the printer's socket, and buzzes at whatever is printed. Ours shares the port: a short pulse of the
 * strobe is a character for the printer, and silences the converter until several levels have come without one.
 */
import type { Ay } from '../../chips/ay/ay.ts';
import { restoreFields, saveFields } from '../../chips/fields.ts';
import { type Printer, STROBE } from '../printer.ts';

/** The firmware's pulse lasts less than half of this, and a sample at 44.1 kHz lasts longer. */
const LONGEST_PULSE_MICROSECONDS = 20;
/** A character that is printed makes two changes before its pulse ends. */
export const CHANGES_BEFORE_SOUND = 6;
/** From the lowest level to the highest is about as far as the AY goes with all its channels. */
const GAIN = 0.8 / 256;

const SAVED = ['level', 'changes', 'pulseEndsBy'] as const;

export type DigiblasterState = Pick<Digiblaster, (typeof SAVED)[number]>;

export class Digiblaster {
  /** What is heard, from -128 to 127. */
  level = 0;
  /** How often the byte has changed since the last character, up to `CHANGES_BEFORE_SOUND`. */
  changes = 0;
  /** If the last change only raised the strobe, the latest time at which its fall would print. */
  pulseEndsBy = -1;
  private readonly ay: Ay;

  constructor(ay: Ay) {
    this.ay = ay;
  }

  write(byte: number, now: number, printer: Printer): void {
    const changed = byte ^ printer.latch;
    if (changed === 0) return;
    printer.latch = byte;
    const isCharacter = changed === STROBE && now <= this.pulseEndsBy;
    this.pulseEndsBy = changed === STROBE && byte & STROBE ? now + LONGEST_PULSE_MICROSECONDS : -1;
    if (isCharacter) {
      this.changes = 0;
      printer.print(byte);
    } else if (this.changes < CHANGES_BEFORE_SOUND) {
      this.changes++;
    } else {
      const level = (byte << 24) >> 24;
      this.ay.mixStep((level - this.level) * GAIN);
      this.level = level;
    }
  }

  save(): DigiblasterState {
    return saveFields(this, SAVED);
  }

  restore(state: DigiblasterState): void {
    restoreFields(this as Digiblaster, SAVED, state);
  }
}
