import { type Ay, MIXER, VOLUME_A } from '../../chips/ay/ay.ts';
import type { Memory } from '../../machine/memory.ts';
import type { System } from '../system.ts';
import { CHANNEL, CHANNEL_SIZE, SOUND_VARIABLES, type SoundVariables } from './variables.ts';

const QUEUE_CAPACITY = 4;

/** Offsets in a sound that waits in a queue. */
export const SOUND = { waitsFor: 0, envelopes: 1, period: 2, noise: 4, volume: 5, duration: 6, size: 8 } as const;

/** One channel's block of RAM, with its queue, and its share of the sound chip. */
export class Channel {
  readonly bit: number;
  readonly firstVolumeFactor: number;
  readonly memory: Memory;
  readonly ay: Ay;
  readonly variables: SoundVariables;
  private readonly number: number;
  private readonly block: number;

  constructor(system: System, number: number) {
    this.number = number;
    this.bit = 1 << number;
    this.firstVolumeFactor = system.traits.doublesFirstVolume ? 2 : 1;
    this.memory = system.memory;
    this.ay = system.cpc.ay;
    this.variables = SOUND_VARIABLES[system.edition];
    this.block = this.variables.channels + number * CHANNEL_SIZE;
  }

  get(field: number): number {
    return this.memory.peek(this.block + field);
  }

  set(field: number, byte: number): void {
    this.memory.write(this.block + field, byte & 0xff);
  }

  getWord(field: number): number {
    return this.memory.peekWord(this.block + field);
  }

  setWord(field: number, word: number): void {
    this.memory.writeWord(this.block + field, word);
  }

  /** Takes one off a field, and returns what is left. */
  countDown(field: number): number {
    this.set(field, this.get(field) - 1);
    return this.get(field);
  }

  clear(): void {
    for (let field = CHANNEL.state; field < CHANNEL_SIZE; field++) this.set(field, 0);
    this.set(CHANNEL.queueRoom, QUEUE_CAPACITY);
  }

  /** The address of the sound that plays next. */
  get head(): number {
    return this.slot(0);
  }

  /** Makes room at the end of the queue, and returns its address. */
  addSlot(): number {
    const length = this.get(CHANNEL.queueLength);
    this.setQueueLength(length + 1);
    return this.slot(length);
  }

  dropHead(): void {
    this.set(CHANNEL.queueHead, this.get(CHANNEL.queueHead) + 1);
    this.setQueueLength(this.get(CHANNEL.queueLength) - 1);
  }

  setPeriod(period: number): void {
    this.setWord(CHANNEL.period, period);
    this.ay.write(this.number * 2, period & 0xff);
    this.ay.write(this.number * 2 + 1, (period >> 8) & 0xff);
  }

  setVolume(volume: number): void {
    this.set(CHANNEL.volume, volume);
    this.sendVolume(volume);
  }

  sendVolume(volume: number): void {
    this.ay.write(VOLUME_A + this.number, volume);
  }

  /** The chip is touched only if something changes, so that one note runs into the next without a click. */
  setSources(tone: boolean, noise: boolean): void {
    const { mixer } = this.variables;
    const before = this.memory.peek(mixer);
    const enabled = (tone ? this.bit : 0) | (noise ? this.bit << 3 : 0);
    const after = (before | this.bit | (this.bit << 3)) & ~enabled;
    if (after === before && enabled !== 0) return;
    this.memory.write(mixer, after);
    this.sendVolume(0);
    this.ay.write(MIXER, after);
  }

  private slot(place: number): number {
    return this.block + CHANNEL.queue + ((this.get(CHANNEL.queueHead) + place) % QUEUE_CAPACITY) * SOUND.size;
  }

  private setQueueLength(length: number): void {
    this.set(CHANNEL.queueLength, length);
    this.set(CHANNEL.queueRoom, QUEUE_CAPACITY - length);
  }
}
