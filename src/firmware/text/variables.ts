import { byEdition } from '../editions.ts';

/** The text pack's system variables. Rows and columns count from 0, at the top left of the screen. */
export const TEXT_VARIABLES = byEdition({
  selectedStream: [0xb20c, 0xb6b5],
  /** The eight streams. The selected one works on a copy, which runs from `textRow` to `writesGraphics`. */
  streams: [0xb20d, 0xb6b6],
  streamSize: [15, 14],
  /** The cursor's row. Its column is in the next byte. */
  textRow: [0xb285, 0xb726],
  /** Zero when the window is the whole screen, which the hardware can then roll. */
  isPartWindow: [0xb287, 0xb728],
  top: [0xb288, 0xb729],
  left: [0xb289, 0xb72a],
  bottom: [0xb28a, 0xb72b],
  right: [0xb28b, 0xb72c],
  rollCount: [0xb28c, 0xb72d],
  /** See STREAM_FLAG. */
  flags: [0xb28d, 0xb72e],
  /** Only the 464 has this variable. Later models use a bit of the flags. */
  isVduEnabled: 0xb28e,
  /** Encoded inks: each is a screen byte with every pixel in that ink. */
  pen: [0xb28f, 0xb72f],
  paper: [0xb290, 0xb730],
  /** The address of the opaque or the transparent routine. */
  background: [0xb291, 0xb731],
  writesGraphics: [0xb293, 0xb733],
  firstUserCharacter: [0xb294, 0xb734],
  hasUserMatrices: [0xb295, 0xb735],
  userMatrices: [0xb296, 0xb736],
  /** Where TXT RD CHAR leaves the matrix that it read. */
  matrixBuffer: [0xb298, 0xb738],
  /** A control code gathers here with its parameters. */
  controlLength: [0xb2b8, 0xb758],
  controlBuffer: [0xb2b9, 0xb759],
  /** Three bytes to a code: its number of parameters, and its routine. */
  controlTable: [0xb2c3, 0xb763],
});

export const STREAM_FLAG = { CURSOR_DISABLED: 0x01, CURSOR_OFF: 0x02, VDU_DISABLED: 0x80 } as const;

/** The routines of the lower ROM whose addresses those variables can hold, apart from the jumpblock's. */
export const TEXT_ROUTINES = byEdition({
  opaqueBackground: [0x1391, 0x138e, 0x1392],
  transparentBackground: [0x139f, 0x139c, 0x13a0],
  TXT_CODE_IGNORE: [0x14e2, 0x14e7, 0x14eb],
  /** The 464 ignores code 0. */
  TXT_CODE_VALIDATE: [0x14e2, 0x150f, 0x1513],
  TXT_CODE_BELL: [0x14d8, 0x14dd, 0x14e1],
  TXT_CODE_BACKGROUND: [0x14e3, 0x14e8, 0x14ec],
  TXT_CODE_INK: [0x14e8, 0x14ed, 0x14f1],
  TXT_CODE_BORDER: [0x14f1, 0x14f6, 0x14fa],
  TXT_CODE_WINDOW: [0x14f8, 0x14fd, 0x1501],
  TXT_CODE_MATRIX: [0x1504, 0x1509, 0x150d],
  TXT_CODE_LEFT: [0x150a, 0x1515, 0x1519],
  TXT_CODE_RIGHT: [0x150f, 0x151a, 0x151e],
  TXT_CODE_DOWN: [0x1514, 0x151f, 0x1523],
  TXT_CODE_UP: [0x1519, 0x1524, 0x1528],
  TXT_CODE_HOME: [0x152a, 0x1535, 0x1539],
  TXT_CODE_RETURN: [0x1530, 0x153b, 0x153f],
  TXT_CODE_LOCATE: [0x1538, 0x1543, 0x1547],
  TXT_CODE_ERASE_CELL: [0x154f, 0x155a, 0x155e],
  TXT_CODE_ERASE_TO_WINDOW_END: [0x1556, 0x1561, 0x1565],
  TXT_CODE_ERASE_FROM_WINDOW_START: [0x156d, 0x1574, 0x1578],
  TXT_CODE_ERASE_TO_ROW_END: [0x1584, 0x158b, 0x158f],
  TXT_CODE_ERASE_FROM_ROW_START: [0x158e, 0x1595, 0x1599],
});
