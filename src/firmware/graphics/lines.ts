import { signedWord } from '../../common/numbers.ts';
import type { Traits } from '../editions.ts';
import type { Strokes } from '../screen/strokes.ts';
import type { System } from '../system.ts';
import { GRAPHICS_COSTS } from './costs.ts';
import type { Graphics } from './graphics.ts';

/**
 * A line is a staircase of runs along its longer axis, always drawn rightwards or upwards whichever end it starts
 * from. The 464 shares the pixels out evenly between the runs; later models round to the nearest pixel, which makes
 * the end runs half as long.
 */
export class Lines {
  private readonly graphics: Graphics;
  private readonly strokes: Strokes;
  private readonly cost;
  private readonly traits: Traits;

  constructor(system: System, graphics: Graphics, strokes: Strokes) {
    this.graphics = graphics;
    this.strokes = strokes;
    this.cost = GRAPHICS_COSTS[system.edition];
    this.traits = system.traits;
  }

  /** Draws from the cursor to a point in user coordinates, and returns the time that it takes. */
  drawTo(userX: number, userY: number): number {
    const { graphics, strokes, cost } = this;
    const fromX = graphics.baseX(graphics.x);
    const fromY = graphics.baseY(graphics.y);
    const dx = signedWord(graphics.baseX(userX) - fromX);
    const dy = signedWord(graphics.baseY(userY) - fromY);
    graphics.moveTo(userX, userY);

    // From here on, "along" is the longer axis and "across" the shorter.
    const isFlat = Math.abs(dx) > Math.abs(dy);
    const along = isFlat ? dx : dy;
    const across = isFlat ? dy : dx;
    const isForwards = along > 0;
    const length = Math.abs(along);
    const steps = Math.abs(across);
    const direction = Math.sign(isForwards ? across : -across);
    const startAlong = (isFlat ? fromX : fromY) + (isForwards ? 0 : along);
    const startAcross = (isFlat ? fromY : fromX) + (isForwards ? 0 : across);

    const skipsFirst = graphics.drawsFirstPoint ? 0 : 1;
    const lowest = Math.max(isFlat ? graphics.left : graphics.bottom, startAlong + (isForwards ? skipsFirst : 0));
    const edgeAlong = isFlat ? graphics.right : graphics.top;
    const highest = Math.min(edgeAlong, startAlong + length - (isForwards ? 0 : skipsFirst));
    const lowAcross = isFlat ? graphics.bottom : graphics.left;
    const highAcross = isFlat ? graphics.top : graphics.right;

    strokes.begin(graphics.encodedPen, graphics.lineMask, graphics.background);
    let runs = 0;
    let time = (isForwards ? 2 : 3) * graphics.xShift * cost.halveX + (isForwards ? 0 : cost.reverseLine);
    for (let next = startAlong; runs <= steps; ) {
      const place = startAcross + runs * direction;
      const first = Math.max(next, lowest);
      next = startAlong + this.pixelsInRuns(++runs, length, steps);
      const count = Math.min(next, highest + 1) - first;
      if (count > 0 && place >= lowAcross && place <= highAcross) {
        if (isFlat) strokes.rightwards(first, place, count);
        else strokes.upwards(place, first, count);
        time += isFlat ? cost.flatRun : cost.steepRun;
      } else {
        time += this.hiddenRunTime(isFlat, count > 0, place < lowAcross || place > highAcross, place > highAcross);
        const isMovingAway = direction > 0 ? place > highAcross : place < lowAcross;
        if (this.traits.abandonsHiddenLines && (first > edgeAlong || (count > 0 && isMovingAway))) break;
      }
    }
    graphics.lineMask = strokes.pattern;
    const slope = steps === 0 ? 0 : cost.slopingLine + Math.floor(length / steps) * cost.findRunLength;
    return time + slope + strokes.time;
  }

  private hiddenRunTime(isFlat: boolean, isAbreast: boolean, isBeside: boolean, isBeyond: boolean): number {
    const { cost } = this;
    const time = isFlat ? cost.hiddenFlatRun : cost.hiddenSteepRun;
    return (
      time +
      (isAbreast ? cost.hiddenRunAbreast : 0) +
      (isBeside ? 0 : cost.hiddenRunInLine) +
      (isBeyond ? cost.hiddenRunBeyond : 0)
    );
  }

  /** How many of a line's pixels are in its first runs. */
  private pixelsInRuns(runs: number, length: number, steps: number): number {
    if (runs > steps) return length + 1;
    if (this.traits.hasEvenLineRuns) return Math.floor((runs * (length + 1) + ((steps + 1) >> 1) - 1) / (steps + 1));
    return Math.ceil((runs * length - (length >> 1)) / steps);
  }
}
