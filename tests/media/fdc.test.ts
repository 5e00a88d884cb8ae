import { describe, expect, test } from 'vitest';
import { blankDisc } from '../../src/formats/amsdos/index.ts';
import { trackAt, withTrack } from '../../src/formats/dsk/index.ts';
import { DiscInterface } from '../../src/machine/disc-interface.ts';
import { discWith, pattern, sector, track } from './images.ts';

const [STATUS, DATA, MOTOR] = [0xfb7e, 0xfb7f, 0xfa7e];
const [READ, READ_DELETED, WRITE, WRITE_DELETED, READ_TRACK, SKIP] = [0x46, 0x4c, 0x45, 0x49, 0x42, 0x20];
const CRC_ERROR = { status1: 0x20, status2: 0x20 };

/** Polls the controller through its ports, as a loader does. */
class Host {
  now = 0;
  unit = new DiscInterface(() => this.now);

  constructor(disc) {
    if (disc) this.unit.drives[0].insert(disc);
    this.unit.output(MOTOR, 1);
    this.now = 1e6;
  }

  send(...command) {
    for (const byte of command) this.unit.output(DATA, byte);
  }

  finish(source = [], limit = Infinity) {
    const [data, result, start] = [[], [], this.now];
    for (let status = this.unit.input(STATUS); status & 0x10; status = this.unit.input(STATUS)) {
      this.now += 8;
      if (!(status & 0x80)) continue;
      if (!(status & 0x20)) result.push(this.unit.input(DATA));
      else if (data.length >= limit) continue;
      else if (status & 0x40) data.push(this.unit.input(DATA));
      else this.unit.output(DATA, source[data.push(0) - 1]);
    }
    return { data: Uint8Array.from(data), result, status: result.slice(0, 3), time: this.now - start };
  }

  run(command, source, limit) {
    this.send(...command);
    return this.finish(source, limit);
  }

  transfer(code, id, { last = id, size = 2, cylinder = 0, source, limit, extra = 0xff } = {}) {
    return this.run([code, 0, cylinder, 0, id, size, last, 0x2a, extra], source, limit);
  }

  get sectors() {
    return trackAt(this.unit.drives[0].disc, 0, 0).sectors;
  }
}

describe('reading', () => {
  test('several sectors come at 32 µs a byte, and end with the cylinder', () => {
    const { data, result, time } = new Host(discWith(sector(1), sector(2))).transfer(READ, 1, { last: 2 });
    expect(data).toEqual(Uint8Array.of(...pattern(512, 1), ...pattern(512, 2)));
    expect(result).toEqual([0x40, 0x80, 0, 0, 0, 2, 2]);
    expect(time).toBeGreaterThan(1024 * 32);
    expect(time).toBeLessThan(50_000);
  });

  test('the same sector comes round once in 200 ms', () => {
    const host = new Host(discWith(sector(1)));
    host.transfer(READ, 1);
    expect(host.transfer(READ, 1).time).toBeCloseTo(200_000, -3);
  });

  test('a search gives up after two index holes, and says why', () => {
    const host = new Host(discWith(sector(1, { cylinder: 9 }), sector(2, { cylinder: 0xff })));
    host.now += 1000;
    const { status, time } = host.transfer(READ, 3);
    expect([status, time > 200_000 && time <= 400_000]).toEqual([[0x40, 0x04, 0], true]);
    expect(host.transfer(READ, 1).status).toEqual([0x40, 0x04, 0x10]);
    expect(host.transfer(READ, 2).status).toEqual([0x40, 0x04, 0x12]);
    expect(new Host(discWith()).transfer(READ, 1).status).toEqual([0x40, 0x01, 0]);
  });

  test('a weak sector reads differently each time, even in turn with another', () => {
    const weak = (id) => sector(id, { ...CRC_ERROR, data: Uint8Array.of(...pattern(512, 1), ...pattern(512, 2)) });
    const host = new Host(discWith(weak(1), weak(2)));
    expect([1, 2, 1, 2, 1].map((id) => host.transfer(READ, id).data[0])).toEqual([1, 1, 2, 2, 1]);
  });

  test('a CRC error in the data gives the data and stops; one in the ID gives none', () => {
    const host = new Host(
      discWith(sector(1, CRC_ERROR), sector(2, { status1: 0x20 }), sector(3, { status1: 1, status2: 1 })),
    );
    const outcomes = [1, 2, 3].map((id) => host.transfer(READ, id, { last: 3 }));
    expect(outcomes.map(({ data, status }) => [data.length, ...status])).toEqual([
      [512, 0x40, 0x20, 0x20],
      [0, 0x40, 0x20, 0],
      [0, 0x40, 1, 1],
    ]);
  });

  test('a sector flagged in ST2 alone, as some tools leave it, is sound', () => {
    const host = new Host(discWith(sector(1, { status2: 0x20 }), sector(2)));
    expect(host.transfer(READ, 1, { last: 2 }).data).toHaveLength(1024);
  });

  test('deleted data stops a read, is skipped on request, and is what Read Deleted Data wants', () => {
    const host = new Host(discWith(sector(1, { status2: 0x40 }), sector(2)));
    expect(host.transfer(READ, 1, { last: 2 })).toMatchObject({ data: pattern(512, 1), status: [0, 0, 0x40] });
    const skipped = { data: pattern(512, 2), status: [0x40, 0x80, 0x40] };
    expect(host.transfer(READ | SKIP, 1, { last: 2 })).toMatchObject(skipped);
    expect(host.transfer(READ_DELETED, 1)).toMatchObject({ data: pattern(512, 1), status: [0x40, 0x80, 0] });
  });

  test('of two sectors with one ID, the next to pass is read', () => {
    const host = new Host(discWith(sector(1), sector(2), sector(1, { data: pattern(512, 9) })));
    expect([0, 1, 2].map(() => host.transfer(READ, 1).data[0])).toEqual([1, 9, 1]);
  });

  test('a sector that overstates its size runs on into the gap and the next ID', () => {
    const host = new Host(discWith(sector(1, { ...CRC_ERROR, sizeCode: 3 }), sector(2)));
    const { data } = host.transfer(READ, 1, { size: 3 });
    const id = 512 + 2 + 0x4e + 12;
    expect([...data.subarray(id - 13, id + 10)]).toEqual([
      0x4e,
      ...Array(12).fill(0),
      0xa1,
      0xa1,
      0xa1,
      0xfe,
      0,
      0,
      2,
      2,
      0x9f,
      0x3c,
    ]);
  });

  test('with N = 0 a read gives 80 bytes, whatever DTL is', () => {
    const host = new Host(discWith(sector(1, { sizeCode: 0, data: pattern(128) })));
    expect(host.transfer(READ, 1, { size: 0, extra: 5 }).data).toEqual(pattern(80));
  });

  test('Read Track starts at the index hole, and shows gap bytes that the image kept', () => {
    const kept = Uint8Array.of(...pattern(512), 1, 2, 0xf7, 0xf7);
    const host = new Host(discWith(sector(5, { data: kept }), sector(3)));
    host.now += 30_000;
    const whole = host.transfer(READ_TRACK, 1, { last: 2 });
    expect([whole.data[0], whole.data[512], whole.data.length, whole.result[1]]).toEqual([0, 3, 1024, 0x84]);
    expect([...host.transfer(READ_TRACK, 5, { last: 1, size: 3 }).data.subarray(512, 517)]).toEqual([
      1, 2, 0xf7, 0xf7, 0x4e,
    ]);
  });

  test('Read Track counts its sectors from 1, whatever R is given', () => {
    const host = new Host(discWith(sector(7), sector(8)));
    expect(host.transfer(READ_TRACK, 7, { last: 3 }).result).toEqual([0x40, 0x84, 0, 0, 0, 3, 2]);
    expect(host.transfer(READ_TRACK, 7, { last: 0 }).data).toHaveLength(256 * 512);
  });

  test('Read Track notes deleted data, and skips it on request', () => {
    const host = new Host(discWith(sector(1, { status2: 0x40 }), sector(2)));
    const outcomes = [0, SKIP].map((skip) => host.transfer(READ_TRACK | skip, 1, { last: 2 }));
    expect(outcomes.map(({ data, status }) => [data.length, ...status])).toEqual([
      [1024, 0x40, 0x80, 0x40],
      [512, 0x40, 0x80, 0x40],
    ]);
  });

  test('a Read ID that finds nothing gives the ID of the command before', () => {
    const host = new Host(discWith());
    host.run([READ, 0, 5, 6, 7, 1, 7, 0x2a, 0xff]);
    expect(host.run([0x4a, 0]).result).toEqual([0x40, 1, 0, 5, 6, 7, 1]);
  });

  test('a multi-track read ends with the side whose H is odd, whichever head reads it', () => {
    const host = new Host(discWith(sector(1, { head: 1 })));
    expect(host.run([READ | 0x80, 0, 0, 1, 1, 2, 1, 0x2a, 0xff]).result).toEqual([0x40, 0x80, 0, 0, 1, 1, 2]);
  });

  test('with the motor turned off, the sector under the head is finished and the next is not found', () => {
    const stopAfterOneSector = (last) => {
      const host = new Host(discWith(sector(1), sector(2)));
      host.send(READ, 0, 0, 0, 1, 2, last, 0x2a, 0xff);
      for (let count = 0; count < 512; host.now += 8) {
        if (host.unit.input(STATUS) === 0xf0 && ++count) host.unit.input(DATA);
      }
      host.unit.output(MOTOR, 0);
      return host.finish().result;
    };
    expect([1, 2].map(stopAfterOneSector)).toEqual([
      [0x40, 0x80, 0, 0, 0, 1, 2],
      [0x48, 0, 0, 0, 0, 2, 2],
    ]);
  });

  test('Read ID gives the sectors in the order that they pass', () => {
    const host = new Host(blankDisc());
    expect(Array.from({ length: 10 }, () => host.run([0x4a, 0]).result[5] - 0xc0)).toEqual([
      1, 6, 2, 7, 3, 8, 4, 9, 5, 1,
    ]);
  });

  test('a loader that stops taking bytes gets an overrun, even if it stops the motor', () => {
    const host = new Host(discWith(sector(1), sector(2)));
    expect(host.transfer(READ, 1, { last: 2, limit: 10 }).status).toEqual([0x40, 0x10, 0]);
    host.send(READ, 0, 0, 0, 2, 2, 2, 0x2a, 0xff);
    host.now += 5000;
    host.unit.output(MOTOR, 0);
    expect(host.finish().status).toEqual([0x40, 0x10, 0]);
  });

  test('a read does not show that it is executing at once', () => {
    const host = new Host(blankDisc());
    host.send(READ, 0, 0, 0, 0xc5, 2, 0xc5, 0x2a, 0xff);
    const before = host.unit.input(STATUS);
    host.now += 100;
    expect([before, host.unit.input(STATUS)]).toEqual([0x50, 0x70]);
  });

  test('the second head reads the second side, and a multi-track read goes on to it', () => {
    const host = new Host({
      sides: 2,
      tracks: [track([sector(1)]), track([sector(1, { head: 1, data: pattern(512, 8) })])],
    });
    expect(host.run([READ, 4, 0, 1, 1, 2, 1, 0x2a, 0xff]).data[0]).toBe(8);
    expect(host.transfer(READ | 0x80, 1).data).toHaveLength(1024);
  });

  test('scans compare, and &FF matches anything', () => {
    const host = new Host(discWith(sector(1, { data: new Uint8Array(512).fill(5) })));
    const scan = (code, byte) => host.transfer(code, 1, { source: Array(512).fill(byte), extra: 1 }).result[2];
    expect([scan(0x51, 5), scan(0x51, 6), scan(0x51, 0xff), scan(0x59, 6), scan(0x59, 4), scan(0x5d, 4)]).toEqual([
      8, 4, 8, 0, 4, 0,
    ]);
  });
});

describe('writing', () => {
  test('a write leaves its execution phase, mends the sector and replaces the disc', () => {
    const disc = discWith(sector(1, CRC_ERROR), sector(2));
    const host = new Host(disc);
    expect(host.transfer(WRITE, 1, { source: pattern(512, 50) }).status).toEqual([0x40, 0x80, 0]);
    host.transfer(WRITE_DELETED, 2, { source: pattern(512, 60) });
    expect(host.sectors).toEqual([
      sector(1, { data: pattern(512, 50) }),
      sector(2, { status2: 0x40, data: pattern(512, 60) }),
    ]);
    expect([disc.tracks[0].sectors[0], host.unit.drives[0].modified]).toEqual([sector(1, CRC_ERROR), true]);
  });

  test('a write that overruns fills its sector with the last byte, and the sector is sound', () => {
    const host = new Host(discWith(sector(1), sector(2)));
    expect(host.transfer(WRITE_DELETED, 1, { last: 2, source: [7, 9], limit: 2 }).status).toEqual([0x40, 0x10, 0]);
    const data = new Uint8Array(512).fill(9).fill(7, 0, 1);
    expect(host.sectors).toEqual([sector(1, { status2: 0x40, data }), sector(2)]);
  });

  test('a write is not begun once the motor is off', () => {
    const disc = blankDisc();
    const host = new Host(disc);
    host.send(WRITE, 0, 0, 0, 0xc5, 2, 0xc5, 0x2a, 0xff);
    host.unit.output(MOTOR, 0);
    expect([host.finish().result[0], host.unit.drives[0].disc === disc]).toEqual([0x48, true]);
  });

  test.each([
    ['ten sectors that just fit', 2, 10, 0x2a, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]],
    ['eleven sectors', 2, 11, 0x52, [11]],
    ['a sector of 8 KB', 6, 1, 0x52, []],
  ])('a format of %s keeps only what it began on its last turn', (_, size, count, gap, kept) => {
    const host = new Host(blankDisc());
    const ids = Array.from({ length: count }, (_, index) => [9, 9, index + 1, size]).flat();
    const { result } = host.run([0x4d, 0, size, count, gap, 0xe5], ids);
    expect([result, host.sectors.map(({ id }) => id)]).toEqual([[0, 0, 0, 0, 1 << size, count, size], kept]);
  });

  test('a protected disc is left alone', () => {
    const disc = blankDisc();
    const host = new Host(disc);
    host.unit.drives[0].writeProtected = true;
    expect([host.transfer(WRITE, 0xc1).status, host.run([0x4d, 0, 2, 9, 0x52, 0]).status]).toEqual([
      [0x40, 2, 0],
      [0x40, 2, 0],
    ]);
    expect(host.unit.drives[0].disc).toBe(disc);
  });

  test('a disc swapped in during a write is not written to', () => {
    const host = new Host(blankDisc());
    const other = blankDisc();
    host.send(WRITE, 0, 0, 0, 0xc1, 2, 0xc1, 0x2a, 0xff);
    host.unit.drives[0].insert(other);
    expect(host.finish(pattern(512)).result[0]).toBe(0xc8);
    expect(host.unit.drives[0].disc).toBe(other);
  });

  test('Format lays down any IDs, past the end of the image too', () => {
    const host = new Host(blankDisc());
    host.run([0x0f, 0, 41]);
    host.now += 1e6;
    host.run([8]);
    expect(host.run([0x4d, 0, 1, 2, 0x20, 0xaa], [41, 0, 7, 1, 3, 1, 9, 2]).status).toEqual([0, 0, 0]);
    const data = new Uint8Array(256).fill(0xaa);
    expect(trackAt(host.unit.drives[0].disc, 41, 0).sectors).toEqual([
      sector(7, { cylinder: 41, sizeCode: 1, data }),
      sector(9, { cylinder: 3, head: 1, ...CRC_ERROR, data }),
    ]);
  });
});

describe('the drives', () => {
  test('a seek takes its steps, and the unit is busy until it is sensed', () => {
    const host = new Host(withTrack(blankDisc(), 79, 0, track([sector(1, { cylinder: 79 })])));
    host.run([3, 0xa1, 3]);
    host.run([0x0f, 0, 79]);
    host.now += 79 * 12_000 - 100;
    expect(host.run([8]).result).toEqual([0x80]);
    host.now += 100;
    expect([host.unit.input(STATUS), host.run([8]).result, host.unit.input(STATUS)]).toEqual([0x81, [0x20, 79], 0x80]);
    expect(host.transfer(READ, 1, { cylinder: 79 }).data).toHaveLength(512);
    const recalibrate = () => {
      host.run([7, 0]);
      host.now += 1e6;
      return host.run([8]).result;
    };
    expect([recalibrate(), recalibrate()]).toEqual([
      [0x70, 0],
      [0x20, 0],
    ]);
  });

  test('Sense Drive Status gives a byte, and an unknown command &80', () => {
    const host = new Host(blankDisc());
    expect([[4, 0], [4, 1], [0x1f]].map((command) => host.run(command).result)).toEqual([[0x30], [0x51], [0x80]]);
  });

  test('nothing is read without a disc or the motor, and the ready line is reported once', () => {
    expect(new Host().transfer(READ, 1).result[0]).toBe(0x48);
    const host = new Host(blankDisc());
    expect([host.run([8]).result, host.run([8]).result]).toEqual([[0xc0, 0], [0x80]]);
    host.unit.output(MOTOR, 0);
    expect(host.transfer(READ, 0xc1).result[0]).toBe(0x48);
    host.now += 3000;
    expect(host.run([8]).result).toEqual([0xc8, 0]);
    host.unit.output(MOTOR, 1);
    expect(host.transfer(READ, 0xc1).time).toBeGreaterThan(300_000);
  });

  test('a recalibration that finds no disc keeps the chip busy for a moment', () => {
    const host = new Host();
    host.send(7, 0);
    const before = host.unit.input(STATUS);
    host.now += 100;
    expect([before, host.unit.input(STATUS), host.run([8]).result]).toEqual([0x91, 0x81, [0x68, 0]]);
  });

  test('a change of the ready line is reported as it was at the last poll', () => {
    const host = new Host(blankDisc());
    host.unit.output(MOTOR, 0);
    expect(host.run([8]).result).toEqual([0xc0, 0]);
    host.now += 3000;
    expect(host.run([8]).result).toEqual([0xc8, 0]);
  });

  test('a state saved in the middle of a write finishes it the same, and shares the disc', () => {
    const host = new Host(blankDisc());
    host.send(WRITE, 0, 0, 0, 0xc1, 2, 0xc2, 0x2a, 0xff);
    const [state, other] = [host.unit.save(), new Host()];
    expect(state.drives[0].disc).toBe(host.unit.drives[0].disc);
    const outcome = host.finish(pattern(1024));
    other.unit.restore(state);
    expect(other.finish(pattern(1024))).toEqual(outcome);
    expect(other.sectors).toEqual(host.sectors);
  });
});
