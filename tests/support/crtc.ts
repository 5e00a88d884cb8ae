import { createCrtc } from '../../src/chips/crtc/create.ts';
import { VSYNC_STARTED } from '../../src/chips/crtc/crtc.ts';

/** A CRTC alone, stepped a character at a time, at the start of an even frame. Its registers are the firmware's. */
export class CrtcBench {
  constructor(type, registers = {}) {
    this.crtc = createCrtc(type);
    this.set(registers);
    this.crtc.moveTo(0, 0, 0);
    this.crtc.written = -1;
  }

  /** Writes registers in the current character. */
  set(registers) {
    for (const [register, value] of Object.entries(registers)) {
      this.crtc.select(Number(register));
      this.crtc.write(value);
    }
    return this;
  }

  step(characters = 1) {
    for (let done = 0; done < characters; done++) this.crtc.step();
    return this;
  }

  /** How many steps, at least one, it takes until that is so. */
  stepsUntil(isDone) {
    for (let steps = 1; steps < 200_000; steps++) {
      this.crtc.edges = 0;
      this.crtc.step();
      if (isDone(this.crtc)) return steps;
    }
    return Number.POSITIVE_INFINITY;
  }

  at(row, line, column) {
    const isThere = (crtc) => crtc.row === row && crtc.line === line && crtc.column === column;
    if (!isThere(this.crtc) && this.stepsUntil(isThere) === Number.POSITIVE_INFINITY) throw new Error('Not reached.');
    return this;
  }

  /** What `look` gives at the start of each of the next lines. */
  nextLines(count, look = (crtc) => `${crtc.row}.${crtc.scanline}`) {
    return Array.from({ length: count }, () => {
      this.stepsUntil((crtc) => crtc.column === 0);
      return look(this.crtc);
    });
  }

  /** Whole lines between this one and the next frame. */
  linesToNextFrame() {
    const { frames } = this.crtc;
    return (this.stepsUntil((crtc) => crtc.frames !== frames) - 1) >> 6;
  }

  stepsToVsync() {
    return this.stepsUntil((crtc) => crtc.edges & VSYNC_STARTED);
  }

  /** What `look` gives in this character and the next ones, as one string. */
  trace(count, look) {
    return Array.from({ length: count }, () => {
      const seen = Number(look(this.crtc));
      this.crtc.step();
      return seen;
    }).join('');
  }
}
