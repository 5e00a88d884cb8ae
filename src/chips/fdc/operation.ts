import { COMMAND, COMMAND_MASK, type SectorId, STATUS_0 } from './signals.ts';
import { BYTE_TIME } from './surface.ts';

const NO_BYTES = new Uint8Array(0);

/** The chip has one ID register. It keeps its value from command to command, and shows in every result. */
export type IdRegister = { -readonly [Field in keyof SectorId]: number };

/**
 * A command in its execution phase, as plain data. It is a series of stages: each passes some bytes to or from the CPU
 * (perhaps none), and then lasts until `endsAt`.
 */
export interface Operation extends IdRegister {
  /** The command's first byte, and the low five bits of it. */
  flags: number;
  code: number;
  unit: number;
  side: number;
  /** EOT, or the number of sectors to format. */
  lastId: number;
  gap: number;
  /** DTL, or a scan's step, or the filler byte. */
  extra: number;
  status0: number;
  status1: number;
  status2: number;
  /** The drive's count of swaps when the command began. */
  swaps: number;
  /** Which sector of the track is passing. */
  sectorIndex: number;
  executingFrom: number;
  toCpu: boolean;
  bytes: Uint8Array;
  /** How many of `bytes` are to pass, how many have, and when the next one is due. */
  length: number;
  passed: number;
  byteDueAt: number;
  endsAt: number;
  /** Whether the result phase follows this stage. */
  finished: boolean;
}

const COMMANDS_TO_CPU: readonly number[] = [
  COMMAND.readData,
  COMMAND.readDeletedData,
  COMMAND.readTrack,
  COMMAND.readId,
];

export function idOf({ cylinder, head, id, sizeCode }: SectorId): IdRegister {
  return { cylinder, head, id, sizeCode };
}

export function newOperation(command: readonly number[], register: IdRegister, swaps: number): Operation {
  const code = command[0] & COMMAND_MASK;
  // Format gives no C, H or R, and Read ID gives no N either.
  const kept = [register.cylinder, register.head, register.id, register.sizeCode];
  const keptCount = code === COMMAND.readId ? 4 : code === COMMAND.formatTrack ? 3 : 0;
  const [cylinder, head, id, sizeCode, lastId = 0, gap = 0, extra = 0] = [
    ...kept.slice(0, keptCount),
    ...command.slice(2),
  ];
  return {
    flags: command[0],
    code,
    unit: command[1] & 3,
    side: (command[1] >> 2) & 1,
    cylinder,
    head,
    id,
    sizeCode,
    lastId,
    gap,
    extra,
    status0: 0,
    status1: 0,
    status2: 0,
    swaps,
    sectorIndex: 0,
    executingFrom: 0,
    toCpu: COMMANDS_TO_CPU.includes(code),
    bytes: NO_BYTES,
    length: 0,
    passed: 0,
    byteDueAt: 0,
    endsAt: 0,
    finished: false,
  };
}

/** Starts a stage that passes `length` of `bytes` from `start` on, while `span` bytes go under the head. */
export function passBytes(operation: Operation, bytes: Uint8Array, length: number, start: number, span: number): void {
  operation.bytes = bytes;
  operation.length = length;
  operation.passed = 0;
  operation.byteDueAt = start;
  operation.endsAt = start + span * BYTE_TIME;
}

export function finishAt(operation: Operation, time: number): void {
  passBytes(operation, NO_BYTES, 0, time, 0);
  operation.finished = true;
}

export function failAt(operation: Operation, time: number, status1: number, status2 = 0): void {
  operation.status0 |= STATUS_0.abnormal;
  operation.status1 |= status1;
  operation.status2 |= status2;
  finishAt(operation, time);
}

export function resultOf(operation: Operation): number[] {
  const { status0, status1, status2, cylinder, head, id, sizeCode } = operation;
  return [status0 | (operation.side << 2) | operation.unit, status1, status2, cylinder, head, id, sizeCode];
}
