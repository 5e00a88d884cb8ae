import { restoreFields, saveFields } from '../fields.ts';

/** What a channel reads from and plays to. */
export interface DmaBus {
  /** The first 64 KB, whatever is paged in. */
  readonly ram: Uint8Array;
  readonly sound: { writeSoundRegister(register: number, byte: number): void };
}

// Each of these bits of an instruction acts alone. With none of the first three, it loads a sound register.
const PAUSE = 0x1000;
const REPEAT = 0x2000;
const CONTROL = 0x4000;
const LOOP = 0x0001;
const INTERRUPT = 0x0010;
const STOP = 0x0020;

// biome-ignore format: one list
const SAVED = [
  'enabled', 'interrupting', 'address', 'prescaler', 'loopAddress', 'loops', 'pause', 'linesIntoTick',
] as const;

export type DmaChannelState = Pick<DmaChannel, (typeof SAVED)[number]>;

/** One of the three lists of instructions that feed the sound chip, an instruction to a line. */
export class DmaChannel {
  /** From 0 to 2. */
  readonly index: number;
  enabled = false;
  interrupting = false;
  address = 0;
  /** A tick of a pause lasts one line more than this. */
  prescaler = 0;
  loopAddress = 0;
  /** How many more times the loop runs, this time included. */
  loops = 0;
  /** Ticks. */
  pause = 0;
  linesIntoTick = 0;

  constructor(index: number) {
    this.index = index;
  }

  reset(): void {
    this.enabled = this.interrupting = false;
    this.pause = this.linesIntoTick = this.loops = 0;
  }

  /** Its three registers are the two bytes of the address, and the prescaler. */
  write(register: number, byte: number): void {
    if (register === 0) this.address = (this.address & 0xff00) | byte;
    else if (register === 1) this.address = (this.address & 0xff) | (byte << 8);
    else if (register === 2) this.setPrescaler(byte);
  }

  /** This cuts short the tick that a pause is in. */
  private setPrescaler(byte: number): void {
    this.prescaler = byte;
    if (this.linesIntoTick > 0) this.endTick();
  }

  /** To be called at each HSYNC. */
  runLine(bus: DmaBus): void {
    if (!this.enabled) return;
    if (this.pause === 0) this.execute(bus);
    // The line that holds a pause is also its first.
    if (this.pause > 0 && this.linesIntoTick++ >= this.prescaler) this.endTick();
  }

  save(): DmaChannelState {
    return saveFields(this, SAVED);
  }

  restore(state: DmaChannelState): void {
    restoreFields(this as DmaChannel, SAVED, state);
  }

  private endTick(): void {
    this.linesIntoTick = 0;
    if (this.pause > 0) this.pause--;
  }

  private execute(bus: DmaBus): void {
    const at = this.address & 0xfffe;
    const instruction = bus.ram[at] | (bus.ram[at + 1] << 8);
    const count = instruction & 0xfff;
    this.address = (at + 2) & 0xffff;
    if (!(instruction & (PAUSE | REPEAT | CONTROL))) bus.sound.writeSoundRegister(count >> 8, count & 0xff);
    if (instruction & PAUSE) this.pause = count;
    if (instruction & REPEAT) {
      this.loops = count;
      this.loopAddress = this.address;
    }
    if (!(instruction & CONTROL)) return;
    if (instruction & LOOP && this.loops > 0 && --this.loops > 0) this.address = this.loopAddress;
    if (instruction & INTERRUPT) this.interrupting = true;
    if (instruction & STOP) this.enabled = false;
  }
}
