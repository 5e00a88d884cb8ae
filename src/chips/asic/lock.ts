import { restoreFields, saveFields } from '../fields.ts';

/** What must follow a byte that is not 0, on the port that selects a CRTC register. */
const SEQUENCE = [0x00, 0xff, 0x77, 0xb3, 0x51, 0xa8, 0xd4, 0x62, 0x39, 0x9c, 0x46, 0x2b, 0x15, 0x8a];
const OPEN = 0xcd;
/** The value of `matched` while the byte before the sequence has yet to come. */
const UNSYNCHRONISED = -1;
export const LOCK_STEPS = [UNSYNCHRONISED, SEQUENCE.length + 1] as const;

const SAVED = ['isOpen', 'matched'] as const;

export type LockState = Pick<Lock, (typeof SAVED)[number]>;

/** The lock that keeps older programs away from the Plus's features. */
export class Lock {
  isOpen = false;
  /** How many bytes of the sequence have come. */
  matched = UNSYNCHRONISED;

  reset(): void {
    this.isOpen = false;
    this.matched = UNSYNCHRONISED;
  }

  /** Any byte after the sequence shuts the lock. If that byte is &CD, any byte after it opens the lock. */
  send(byte: number): void {
    const { matched } = this;
    if (matched >= SEQUENCE.length) this.isOpen = matched > SEQUENCE.length;
    const isUnderWay = matched >= 0 && matched <= SEQUENCE.length;
    if (isUnderWay && byte === (matched === SEQUENCE.length ? OPEN : SEQUENCE[matched])) this.matched++;
    else if (byte !== 0) this.matched = 0;
    else this.matched = matched > 1 ? 1 : UNSYNCHRONISED;
  }

  save(): LockState {
    return saveFields(this, SAVED);
  }

  restore(state: LockState): void {
    restoreFields(this as Lock, SAVED, state);
  }
}
