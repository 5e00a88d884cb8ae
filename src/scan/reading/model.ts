// What the network is fed, and what it answers. training/alphabet.py holds the same figures.

/** What the network answers for a sign that is none of the others, such as a graphic. */
export const UNKNOWN = '\ufffd';
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
export const ALPHABET = `${ASCII}éèàçùâêîôûëïñÑ¿¡áíóúüäöß£§°${UNKNOWN}`;

/** A strip is one row of print, scaled so that a capital and a character cell have these sizes in pixels. */
export const STRIP_HEIGHT = 24;
export const CAP_HEIGHT = 13.5;
export const PITCH = 12;
/** The middle of a capital lies this far from the top. */
export const MIDDLE = 11;
/** The network answers once for this many pixels, which make a frame. */
export const STRIDE = 4;
/** Beside the chances, a frame has two numbers for its phase, one for its drop and one for its tallness. */
export const MEASURES = 4;

/** What the network says of each frame of a strip. */
export class Frames {
  readonly count: number;
  private readonly chances: Float32Array;
  private readonly measures: Float32Array;

  constructor(chances: Float32Array, measures: Float32Array) {
    this.count = chances.length / ALPHABET.length;
    this.chances = chances;
    this.measures = measures;
  }

  /** Of each character of the alphabet. */
  chancesAt(frame: number): Float32Array {
    return this.chances.subarray(frame * ALPHABET.length, (frame + 1) * ALPHABET.length);
  }

  /** How far the frame is past the middle of its character, from -0.5 to 0.5 of a cell. */
  phaseAt(frame: number): number {
    return Math.atan2(this.measures[frame * MEASURES + 1], this.measures[frame * MEASURES]) / (2 * Math.PI);
  }

  /** How many pixels the row lies below where it should. */
  dropAt(frame: number): number {
    return this.measures[frame * MEASURES + 2] * 4;
  }

  /** How many times taller the print is than it should be. */
  tallnessAt(frame: number): number {
    return Math.exp(this.measures[frame * MEASURES + 3] / 2);
  }
}

export interface Recogniser {
  /** `strip` holds 0 for paper and 1 for ink, row after row. Its width is a whole number of frames. */
  read(strip: Float32Array): Frames;
}
