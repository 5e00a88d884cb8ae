import { byEdition } from '../editions.ts';

/** The graphics pack's system variables. */
export const GRAPHICS_VARIABLES = byEdition({
  originX: [0xb328, 0xb693],
  originY: [0xb32a, 0xb695],
  /** In user coordinates. */
  cursorX: [0xb32c, 0xb697],
  cursorY: [0xb32e, 0xb699],
  /** The window's edges, in pixels. */
  windowLeft: [0xb330, 0xb69b],
  windowRight: [0xb332, 0xb69d],
  windowTop: [0xb334, 0xb69f],
  windowBottom: [0xb336, 0xb6a1],
  /** Encoded inks: each is a screen byte with every pixel in that ink. */
  graphicsPen: [0xb338, 0xb6a3],
  graphicsPaper: [0xb339, 0xb6a4],
  // The 464 has none of these three.
  drawsFirstPoint: 0xb6b2,
  lineMask: 0xb6b3,
  isTransparent: 0xb6b4,
});
