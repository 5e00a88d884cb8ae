/** Where roms/os/display-hooks.asm puts the code that calls a program's own routines. Save states rely on these. */
export const HOOK_CALLERS = {
  callUndrawCursor: 0x1480,
  callDrawCursor: 0x1486,
  callOutAction: 0x148c,
  callUnwrite: 0x1498,
  afterControlCode: 0x14a5,
  afterModeClear: 0x14aa,
  callScreenWrite: 0x14af,
} as const;
