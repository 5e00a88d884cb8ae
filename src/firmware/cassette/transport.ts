// The motor, and single records. These traps listen to the tape's pulses a little ahead of the clock, and run again and
// again until they are done, keeping their place in registers: IX is the address, and DE the bytes still to go.

import { CARRY, PARITY, ZERO } from '../../chips/z80/flags.ts';
import type { Z80 } from '../../chips/z80/z80.ts';
import { CRC_START, nextCrc } from '../../common/crc.ts';
import { durationOf } from '../../formats/cdt/contents.ts';
import { recordBlock, SEGMENT_SIZE } from '../../formats/cdt/records.ts';
import type { TapeBlock } from '../../formats/cdt/tape.ts';
import { KEY } from '../../machine/keys.ts';
import type { Memory } from '../../machine/memory.ts';
import { PORT } from '../../machine/port-addresses.ts';
import { RUN_OUT, type TapeDeck } from '../../machine/tape-deck.ts';
import { TRAP_SIZE } from '../rom/trap-code.ts';
import type { System, Traps } from '../system.ts';
import { CASSETTE_VARIABLES, type CassetteVariables, RECORD_ERROR } from './variables.ts';

const MOTOR_BIT = 0x10;
/** The firmware counts pauses in hundredths of a second that are really this many microseconds. */
const HUNDREDTH = 11_780;
const MOTOR_RUN_UP = 200;

/** In microseconds. The firmware's counter overflows on a longer pulse or bit. */
const LONGEST_PULSE = 2170;
const SHORTEST_LEADER = 256;
const LEADER_SCALE = 16;
/** How much tape one trap reads or writes. At the tape's pace it is little, so that ESC is seen. */
const PACED_STRETCH = 10_000;
const HURRIED_STRETCH = 2_000_000;
/** This much time is left over for the trap itself, so that the tape never gets ahead of its reader. */
const MARGIN = 8;

export class Transport {
  /** Whether records pass at once, instead of at the tape's pace. They always do in turbo. */
  instant = false;
  readonly traps: Traps;

  private readonly system: System;
  private readonly cpu: Z80;
  private readonly memory: Memory;
  private readonly deck: TapeDeck;
  private readonly variables: CassetteVariables;

  constructor(system: System) {
    this.system = system;
    this.cpu = system.cpu;
    this.memory = system.memory;
    this.deck = system.cpc.tape;
    this.variables = CASSETTE_VARIABLES[system.edition];
    this.traps = {
      CAS_SWITCH_MOTOR: () => this.switchMotor(),
      CAS_PAUSE: () => this.pause(),
      CAS_FIND_RECORD: () => this.listen(() => this.findRecord()),
      CAS_READ_RECORD: () => this.listen(() => this.readByte(false)),
      CAS_CHECK_RECORD: () => this.listen(() => this.readByte(true)),
      CAS_TIME_RECORD: () => {
        this.cpu.bc = Math.min(0xffff, Math.round((durationOf(this.record()) * 1e6) / HUNDREDTH));
      },
      CAS_WRITE_RECORD: () => this.writeRecord(),
    };
  }

  /** Returns the port as it was. */
  setMotor(on: boolean): number {
    const { cpc } = this.system;
    const old = cpc.input(PORT.PPI_C);
    cpc.output(PORT.PPI_C, on ? old | MOTOR_BIT : old & ~MOTOR_BIT);
    return old;
  }

  private get hurried(): boolean {
    return this.instant || this.system.turbo;
  }

  private get escaping(): boolean {
    return this.system.cpc.keyboard.isPressed(KEY.ESC);
  }

  /** Takes the state wanted in A, and leaves the old one there and the time that the motor needs in BC. */
  private switchMotor(): void {
    const { cpu } = this;
    const on = (cpu.a & MOTOR_BIT) !== 0;
    cpu.a = this.setMotor(on);
    cpu.bc = on && !(cpu.a & MOTOR_BIT) ? MOTOR_RUN_UP : 0;
  }

  /** Waits for BC hundredths of a second, and ends with carry unless ESC is pressed. */
  private pause(): void {
    const { cpu } = this;
    if (cpu.bc === 0 || this.hurried) {
      cpu.f = CARRY | ZERO;
    } else if (this.escaping) {
      cpu.f = ZERO;
    } else {
      cpu.bc--;
      cpu.pc -= TRAP_SIZE;
      this.system.delay(HUNDREDTH);
    }
  }

  /** Repeats an action, which says whether there is more to do, over a stretch of tape. */
  private listen(action: () => boolean): void {
    const { deck, hurried } = this;
    let more = action();
    while (more && deck.lead < (hurried && deck.isMoving ? HURRIED_STRETCH : PACED_STRETCH)) more = action();
    if (more) this.cpu.pc -= TRAP_SIZE;
    if (hurried && (deck.isMoving || !more)) deck.resume();
    else this.system.delay(Math.max(0, Math.floor(deck.lead) - MARGIN));
  }

  private finish(error?: number): false {
    this.cpu.a = error ?? 0;
    this.cpu.f = error === undefined ? CARRY | ZERO | PARITY : error === RECORD_ERROR.escape ? ZERO : 0;
    return false;
  }

  /** Takes one pulse of what may be a leader. BC counts those in a row, and HL is the last. */
  private findRecord(): boolean {
    const { cpu, memory, variables } = this;
    if (this.escaping) return this.finish(RECORD_ERROR.escape);
    const pulse = this.deck.windToEdge(LONGEST_PULSE);
    if (pulse === Infinity) {
      cpu.bc = 0;
      return true;
    }
    const usual = memory.peekWord(variables.leaderPulse) / LEADER_SCALE;
    // The leader is of ones, and ends in a zero: two pulses that together are about as long as one of its own.
    if (cpu.bc >= SHORTEST_LEADER && cpu.hl + pulse < usual * 1.25) {
      cpu.bc = 0;
      return this.nextByte() === memory.peek(variables.syncByte) ? this.finish() : true;
    }
    if (cpu.bc < SHORTEST_LEADER) cpu.bc++;
    const weight = 1 / Math.min(cpu.bc, LEADER_SCALE);
    memory.writeWord(variables.leaderPulse, Math.round((usual + (pulse - usual) * weight) * LEADER_SCALE));
    cpu.hl = Math.round(pulse);
    return true;
  }

  private nextByte(): number | undefined {
    const { deck } = this;
    const threshold = (1.5 * this.memory.peekWord(this.variables.leaderPulse)) / LEADER_SCALE;
    let byte = 0;
    for (let bit = 0; bit < 8; bit++) {
      const length = deck.windToEdge(LONGEST_PULSE) + deck.windToEdge(LONGEST_PULSE);
      if (length === Infinity) return undefined;
      byte = (byte << 1) | (length > threshold ? 1 : 0);
    }
    return byte;
  }

  /** Takes one byte of a record. BC is its place in the segment, whose last two bytes are the CRC. */
  private readByte(checking: boolean): boolean {
    const { cpu, memory, variables } = this;
    const byte = this.nextByte();
    if (byte === undefined) return this.finish(RECORD_ERROR.bitTooLong);
    const place = cpu.bc++;
    const crc = place === 0 ? CRC_START : memory.peekWord(variables.crc);
    if (place >= SEGMENT_SIZE) {
      if (byte !== ((~crc >> (place === SEGMENT_SIZE ? 8 : 0)) & 0xff)) return this.finish(RECORD_ERROR.crc);
      if (place === SEGMENT_SIZE) return true;
      cpu.bc = 0;
      return cpu.de === 0 ? this.finish() : true;
    }
    memory.writeWord(variables.crc, nextCrc(crc, byte));
    // The last segment is padded. A length of zero at the very start means 64 KB.
    if (cpu.de === 0 && place > 0) return true;
    if (!checking) memory.write(cpu.ix, byte);
    else if (byte !== memory.peek(cpu.ix)) return this.finish(RECORD_ERROR.differs);
    cpu.ix = (cpu.ix + 1) & 0xffff;
    cpu.de = (cpu.de - 1) & 0xffff;
    return true;
  }

  private record(): TapeBlock {
    const { cpu, memory, variables } = this;
    const content = Uint8Array.from({ length: cpu.de || 0x10000 }, (_, at) => memory.peek((cpu.ix + at) & 0xffff));
    return recordBlock(
      memory.peek(variables.syncByte),
      content,
      4 * Math.max(1, memory.peek(variables.halfZero)),
      RUN_OUT,
    );
  }

  private writeRecord(): void {
    this.deck.record([this.record()]);
    this.cpu.ix = (this.cpu.ix + this.cpu.de) & 0xffff;
    this.finish();
  }
}
