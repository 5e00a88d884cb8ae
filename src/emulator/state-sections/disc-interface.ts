import * as v from 'valibot';
import type { CpcState } from '../../machine/cpc.ts';
import { byte, bytes, count, each, flag, list, time, whole, word } from './schemas.ts';
import type { Section } from './section.ts';

const sector = () =>
  v.strictObject({
    ...each(byte, 'cylinder', 'head', 'id', 'sizeCode', 'status1', 'status2'),
    data: bytes(),
  });

const track = () =>
  v.strictObject({
    sectors: list(sector(), 255),
    ...each(byte, 'sizeCode', 'gap', 'filler'),
    measured: v.optional(v.strictObject({ length: word, offsets: list(word, 255) })),
  });

const drive = () =>
  v.strictObject({
    disc: v.nullable(v.strictObject({ sides: whole(2, 1), tracks: list(track(), 512) })),
    ...each(flag, 'writeProtected', 'modified', 'motorOn'),
    cylinder: byte,
    atSpeedFrom: time,
    swaps: count,
  });

const operation = () =>
  v.strictObject({
    ...each(
      byte,
      'flags',
      'code',
      'unit',
      'side',
      'cylinder',
      'head',
      'id',
      'sizeCode',
      'lastId',
      'gap',
      'extra',
      'status0',
      'status1',
      'status2',
    ),
    ...each(count, 'swaps', 'sectorsDone', 'length', 'passed'),
    ...each(flag, 'toCpu', 'finished'),
    ...each(time, 'executingFrom', 'byteDueAt', 'endsAt'),
    sectorIndex: whole(255, -1),
    bytes: bytes(),
  });

const fdc = () =>
  v.strictObject({
    ...each(list(byte, 9), 'command', 'result'),
    operation: v.nullable(operation()),
    latch: byte,
    idleSince: time,
    weakReads: v.record(v.string(), count),
    positioner: v.strictObject({
      stepTime: count,
      ...each(list(whole(255, -1), 4, 4), 'cylinders', 'interrupts'),
      arrivals: list(time, 4, 4),
      wasReady: list(flag, 2, 2),
      swaps: list(count, 2, 2),
    }),
  });

export const DISC_INTERFACE: Section<CpcState['discInterface']> = {
  schema: () => v.strictObject({ fdc: fdc(), drives: list(drive(), 2, 2) }),
  migrations: [],
};
