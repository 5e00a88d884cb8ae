/** A burst is remembered for between one and two of these. */
const PERIOD_SECONDS = 2;

/**
 * Measures how much sound the output takes at a time. Browsers always ask for small blocks, and do not all say how
 * many they ask for together, so it watches how far the sound that was taken runs ahead of the wall clock.
 */
export class BurstMeter {
  private readonly longest: number;
  private taken = 0;
  private periodEndsAt = 0;
  private least = Number.POSITIVE_INFINITY;
  private most = Number.NEGATIVE_INFINITY;
  private lastSpread = 0;

  /** A gap of more than `longest` seconds is a pause, as in a hidden tab. */
  constructor(longest: number) {
    this.longest = longest;
  }

  get seconds(): number {
    return Math.max(this.lastSpread, this.most - this.least);
  }

  /** The output has taken this many seconds of sound, at the time `now`. */
  note(seconds: number, now: number): void {
    this.taken += seconds;
    const lead = this.taken - now;
    const isAfterPause = Math.max(this.most, lead) - Math.min(this.least, lead) > this.longest;
    if (isAfterPause || this.taken >= this.periodEndsAt) {
      this.lastSpread = isAfterPause ? this.seconds : Math.max(0, this.most - this.least);
      this.periodEndsAt = this.taken + PERIOD_SECONDS;
      this.least = lead;
      this.most = lead;
    }
    this.least = Math.min(this.least, lead);
    this.most = Math.max(this.most, lead);
  }
}
