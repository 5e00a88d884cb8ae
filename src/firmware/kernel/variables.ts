import { byEdition } from '../editions.ts';

/** The kernel's system variables. A list is a chain of blocks, and ends at a link whose high byte is zero. */
export const KERNEL_VARIABLES = byEdition({
  kernelArea: [0xb100, 0xb82d],
  kernelAreaEnd: [0xb1c0, 0xb8fa],
  /** Asynchronous events kicked in the interrupt path, which run once it ends. */
  pendingEvents: [0xb100, 0xb82d],
  lastPendingEvent: [0xb102, 0xb82f],
  /** What waits to be done at the end of the interrupt: see PENDING. */
  pendingWork: [0xb104, 0xb831],
  interruptedStack: [0xb105, 0xb832],
  eventStackTop: [0xb187, 0xb8b4],
  /** Four bytes, in 1/300 s. */
  time: [0xb187, 0xb8b4],
  frameFlyList: [0xb18c, 0xb8b9],
  fastTickerList: [0xb18e, 0xb8bb],
  tickerList: [0xb190, 0xb8bd],
  /** Interrupts left until the next key scan and ticker. */
  tickerDivider: [0xb192, 0xb8bf],
  synchronousQueue: [0xb193, 0xb8c0],
  eventPriority: [0xb195, 0xb8c2],
  commandList: [0xb1a6, 0xb8d3],
  /** Only the 6128 uses it. */
  ramConfiguration: 0xb8d5,
  selectedRom: [0xb1a8, 0xb8d5, 0xb8d6],
  /** A far address: the entry of the foreground program, then its ROM. */
  foregroundEntry: [0xb1a9, 0xb8d6, 0xb8d7],
  foregroundRom: [0xb1ab, 0xb8d8, 0xb8d9],
  /** A word to each background ROM, by slot: what it finds in IY. */
  romWorkspaces: [0xb1aa, 0xb8d9, 0xb8da],
  backgroundSlots: [8, 16],
});

/** The bits of `pendingWork`. */
export const PENDING = { TICKERS_DUE: 0x01, EVENTS_DUE: 0x40, BEING_SERVED: 0x80 } as const;
