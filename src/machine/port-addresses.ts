/** The usual address of each device. Others reach it too: see ports.ts. */
export const PORT = {
  GATE_ARRAY: 0x7f00,
  CRTC_SELECT: 0xbc00,
  CRTC_WRITE: 0xbd00,
  ROM_SELECT: 0xdf00,
  PRINTER: 0xef00,
  PPI_A: 0xf400,
  PPI_B: 0xf500,
  PPI_C: 0xf600,
  PPI_CONTROL: 0xf700,
  DISC_MOTOR: 0xfa7e,
  FDC_STATUS: 0xfb7e,
  FDC_DATA: 0xfb7f,
  SYMBIFACE_MOUSE: 0xfd10,
} as const;
