import * as v from 'valibot';
import { COMMAND } from '../../chips/fdc/signals.ts';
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
    ...each(count, 'swaps', 'length', 'passed'),
    ...each(flag, 'toCpu', 'finished'),
    ...each(time, 'executingFrom', 'byteDueAt', 'endsAt'),
    sectorIndex: whole(255, -1),
    bytes: bytes(),
  });

const fdc = () =>
  v.strictObject({
    ...each(list(byte, 9), 'command', 'result'),
    operation: v.nullable(operation()),
    idRegister: v.strictObject(each(byte, 'cylinder', 'head', 'id', 'sizeCode')),
    latch: byte,
    idleSince: time,
    weakReads: v.record(v.string(), count),
    positioner: v.strictObject({
      stepTime: count,
      lastPoll: time,
      ...each(list(whole(255, -1), 4, 4), 'cylinders', 'interrupts'),
      arrivals: list(time, 4, 4),
      ...each(list(flag, 2, 2), 'wasReady', 'changed'),
      swaps: list(count, 2, 2),
    }),
  });

interface Version1 {
  fdc: { operation: { code: number; id: number; sectorsDone: number } | null; positioner: object };
}

/** Version 2 keeps the ID register and the polling of the ready lines, and Read Track counts its sectors in R. */
function fromVersion1(old: Version1): object {
  const { operation, positioner } = old.fdc;
  const recount = ({ sectorsDone, ...rest }: NonNullable<typeof operation>): object =>
    rest.code === COMMAND.readTrack ? { ...rest, id: (sectorsDone + 1) & 0xff } : rest;
  const fdc = {
    ...old.fdc,
    operation: operation && recount(operation),
    idRegister: { cylinder: 0, head: 0, id: 0, sizeCode: 0 },
    positioner: { ...positioner, changed: [false, false], lastPoll: 0 },
  };
  return { ...old, fdc };
}

export const DISC_INTERFACE: Section<CpcState['discInterface']> = {
  schema: () => v.strictObject({ fdc: fdc(), drives: list(drive(), 2, 2) }),
  migrations: [fromVersion1],
};
