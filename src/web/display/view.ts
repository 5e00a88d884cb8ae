import type { Tube } from '../settings.ts';
import type { ShownPicture } from './shown-picture.ts';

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
  draw(picture: ShownPicture, look: Look): void;
}
