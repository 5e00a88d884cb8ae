import { FIRMWARE_COLOUR, RGB_OF_HARDWARE } from '../../chips/gate-array/colours.ts';
import type { Tube } from '../settings.ts';

export const GAMMA = 2.2;
const GREEN_PHOSPHOR = [0x46, 0xff, 0x6e];
/** A green tube is never quite dark, which keeps the dimmest inks apart. */
const GREEN_BLACK_LEVEL = 0.07;

export type Rgb = readonly [number, number, number];

/** A picture, as colour numbers: bytes for the Gate Array's 32, or words for the Plus's 4,096, as &GRB. */
export type Dots = Uint8Array | Uint16Array;

export function dotsOf(monitor: { readonly pixels: Uint8Array; readonly colours?: Uint16Array }): Dots {
  return monitor.colours ?? monitor.pixels;
}

/** `brightness` runs from 0 to 1. */
function inGreen(brightness: number): Rgb {
  const level = GREEN_BLACK_LEVEL + (1 - GREEN_BLACK_LEVEL) * brightness ** 0.85;
  const [red, green, blue] = GREEN_PHOSPHOR.map((full) => Math.round(full * level));
  return [red, green, blue];
}

function ofPlus(colourOf: (red: number, green: number, blue: number) => Rgb): Rgb[] {
  return Array.from({ length: 0x1000 }, (_, grb) => colourOf((grb >> 4) & 15, grb >> 8, grb & 15));
}

type Palettes = Readonly<Record<Tube, readonly Rgb[]>>;

/** What each of the 32 hardware colours looks like. The firmware numbers its 27 in order of brightness. */
export const TUBE_COLOURS: Palettes = {
  colour: RGB_OF_HARDWARE.map((rgb) => [rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff]),
  green: FIRMWARE_COLOUR.map((colour) => inGreen(colour / 26)),
};

/** As in that order, green counts three times as much as red on a green tube, and red as blue. */
const PLUS_COLOURS: Palettes = {
  colour: ofPlus((red, green, blue) => [17 * red, 17 * green, 17 * blue]),
  green: ofPlus((red, green, blue) => inGreen((9 * green + 3 * red + blue) / (13 * 15))),
};

export function paletteOf(dots: Dots, tube: Tube): readonly Rgb[] {
  return (dots instanceof Uint16Array ? PLUS_COLOURS : TUBE_COLOURS)[tube];
}

/** Dots are blended as light, from 0 to 1, or a fine stripe's brightness would depend on where it falls. */
export function lightOf(level: number): number {
  return (level / 255) ** GAMMA;
}

export function cssColour([red, green, blue]: Rgb): string {
  return `rgb(${red} ${green} ${blue})`;
}
