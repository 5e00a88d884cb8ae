import type { Tube } from '../settings.ts';
import type { Dots } from './tubes.ts';

export interface Look {
  readonly tube: Tube;
  /** Plain pixels, with no CRT effects. */
  readonly sharp: boolean;
  /** In device pixels. */
  readonly width: number;
  readonly height: number;
}

/** One way of putting the monitor's picture on a canvas. */
export interface View {
  readonly canvas: HTMLCanvasElement;
  draw(pixels: Dots, look: Look): void;
}
