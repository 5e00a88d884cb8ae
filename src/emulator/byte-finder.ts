/** What has happened to the number that is sought, since the last look. */
export type Clue = 'oneLess' | 'less' | 'same' | 'more';

const FITS: Readonly<Record<Clue, (before: number, now: number) => boolean>> = {
  // A counter may run below zero, or be kept as two decimal digits.
  oneLess: (before, now) => now === ((before - 1) & 0xff) || (before > 0 && before % 16 === 0 && now === before - 7),
  less: (before, now) => now < before,
  same: (before, now) => now === before,
  more: (before, now) => now > before,
};

/**
 * A search for the byte that counts a game's lives. It goes by how the byte changes and not by its value, since
 * three lives may be kept as 3, as 2, or as the character "3". Each clue gives a new search, so one can be taken back.
 */
export class ByteFinder {
  /** The places in RAM that fit every clue so far. */
  readonly candidates: Uint32Array;
  readonly previous: ByteFinder | undefined;
  private readonly seen: Uint8Array;

  constructor(ram: Uint8Array, candidates = Uint32Array.from(ram.keys()), previous?: ByteFinder) {
    this.candidates = candidates;
    this.previous = previous;
    this.seen = Uint8Array.from(candidates, (address) => ram[address]);
  }

  narrow(ram: Uint8Array, clue: Clue): ByteFinder {
    const fitting = this.candidates.filter((address, index) => FITS[clue](this.seen[index], ram[address]));
    return new ByteFinder(ram, fitting, this);
  }
}
