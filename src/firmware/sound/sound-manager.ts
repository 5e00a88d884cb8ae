import type { Memory } from '../../machine/memory.ts';
import type { Events } from '../kernel/events.ts';
import type { System } from '../system.ts';
import { type Channel, SOUND } from './channel.ts';
import { SOUND_COSTS } from './costs.ts';
import { Player } from './player.ts';
import { CHANNEL, ENVELOPE_SIZE, HELD, SOUND_VARIABLES, type SoundVariables } from './variables.ts';

const ALL_CHANNELS = 0x07;
const ALL_SOURCES_OFF = 0x3f;
const LAST_ENVELOPE = 15;

/** The block that SOUND QUEUE is given. Its first byte has the channels, then those to meet, hold, and flush. */
const REQUEST = { status: 0, amplitudeEnvelope: 1, toneEnvelope: 2, period: 3 } as const;
const FLUSH = 0x80;

/** The three sound queues and the envelopes. The methods charge only for the sounds that they start or flush. */
export class SoundManager {
  readonly variables: SoundVariables;
  private readonly system: System;
  private readonly memory: Memory;
  private readonly player: Player;

  constructor(system: System, events: Events) {
    this.system = system;
    this.memory = system.memory;
    this.variables = SOUND_VARIABLES[system.edition];
    this.player = new Player(system, events);
  }

  /** Called 300 times a second. */
  interrupt(): void {
    this.player.interrupt();
  }

  /** SOUND RESET. The envelopes stay. */
  reset(): void {
    this.memory.write(this.variables.heldChannels, 0);
    this.memory.write(this.variables.mixer, ALL_SOURCES_OFF);
    this.player.active = 0;
    for (const channel of this.player.channels) this.flush(channel);
  }

  /** SOUND QUEUE, for the nine bytes at an address. Returns false if a queue is full. */
  queue(request: number): boolean {
    const byteOf = (offset: number): number => this.memory.read((request + offset) & 0xffff);
    const status = byteOf(REQUEST.status);
    const channels = this.channelsIn(status);
    this.continue();
    for (const channel of channels) {
      if (status & FLUSH) this.flush(channel);
      channel.setWord(CHANNEL.event, 0);
    }
    if (channels.some((channel) => channel.get(CHANNEL.queueRoom) === 0)) return false;

    // A sound for several channels starts on them together.
    const waitsFor = ((status >> 3) | (status & ALL_CHANNELS)) & (ALL_CHANNELS | HELD);
    const envelopes = ((byteOf(REQUEST.amplitudeEnvelope) & 0x0f) << 4) | (byteOf(REQUEST.toneEnvelope) & 0x0f);
    for (const channel of channels) {
      const idle = channel.get(CHANNEL.queueLength) === 0 && channel.get(CHANNEL.state) === 0;
      const sound = channel.addSlot();
      this.memory.write(sound + SOUND.waitsFor, waitsFor & ~channel.bit);
      this.memory.write(sound + SOUND.envelopes, envelopes);
      for (let offset = SOUND.period; offset < SOUND.size; offset++) {
        this.memory.write(sound + offset, byteOf(offset - SOUND.period + REQUEST.period));
      }
      if (idle) this.player.startNext(channel);
      this.system.charge(SOUND_COSTS[this.system.edition].queueEach);
    }
    return true;
  }

  /** SOUND CHECK, as BASIC's SQ. It disarms the channel's event. */
  check(channels: number): number {
    const channel = this.firstOf(channels);
    if (channel === undefined) return 0;
    channel.setWord(CHANNEL.event, 0);
    return ((channel.get(CHANNEL.state) << 3) | channel.get(CHANNEL.queueRoom)) & 0xff;
  }

  /** SOUND ARM EVENT. Returns true if the queue has room already, in which case the caller must kick the event. */
  waitForRoom(channels: number, event: number): boolean {
    const channel = this.firstOf(channels);
    if (channel === undefined) return false;
    const hasRoom = channel.get(CHANNEL.queueRoom) !== 0;
    channel.setWord(CHANNEL.event, hasRoom ? 0 : event);
    return hasRoom;
  }

  release(channels: number): void {
    this.continue();
    for (const channel of this.channelsIn(channels)) {
      if (channel.get(CHANNEL.state) & HELD) this.player.startNext(channel);
    }
  }

  /** SOUND HOLD. Returns whether anything was playing. */
  hold(): boolean {
    const { active } = this.player;
    if (active === 0) return false;
    this.memory.write(this.variables.heldChannels, active);
    this.player.active = 0;
    for (const channel of this.player.channels) channel.sendVolume(0);
    return true;
  }

  continue(): void {
    const held = this.memory.peek(this.variables.heldChannels);
    if (held === 0) return;
    for (const channel of this.channelsIn(held)) channel.sendVolume(channel.get(CHANNEL.volume));
    this.memory.write(this.variables.heldChannels, 0);
    this.player.active = held;
    this.system.charge(SOUND_COSTS[this.system.edition].resume);
  }

  setAmplitudeEnvelope(number: number, source: number): boolean {
    return this.copyEnvelope(this.envelopeAddress(this.variables.amplitudeEnvelopes, number), source);
  }

  setToneEnvelope(number: number, source: number): boolean {
    return this.copyEnvelope(this.envelopeAddress(this.variables.toneEnvelopes, number), source);
  }

  envelopeAddress(table: number, number: number): number | undefined {
    return number >= 1 && number <= LAST_ENVELOPE ? table + number * ENVELOPE_SIZE : undefined;
  }

  private copyEnvelope(envelope: number | undefined, source: number): boolean {
    if (envelope === undefined) return false;
    for (let offset = 0; offset < ENVELOPE_SIZE; offset++) {
      this.memory.write(envelope + offset, this.memory.read((source + offset) & 0xffff));
    }
    return true;
  }

  private flush(channel: Channel): void {
    this.player.active &= ~channel.bit;
    channel.setSources(false, false);
    channel.clear();
    this.system.charge(SOUND_COSTS[this.system.edition].flushEach);
  }

  private firstOf(channels: number): Channel | undefined {
    const bits = channels & ALL_CHANNELS;
    return bits === 0 ? undefined : this.player.channels[31 - Math.clz32(bits & -bits)];
  }

  private channelsIn(channels: number): Channel[] {
    return this.player.channels.filter((channel) => channels & channel.bit);
  }
}
