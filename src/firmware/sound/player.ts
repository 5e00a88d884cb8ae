import { NOISE_PERIOD } from '../../chips/ay/ay.ts';
import type { Memory } from '../../machine/memory.ts';
import type { Events } from '../kernel/events.ts';
import type { System } from '../system.ts';
import { startAmplitude, stepAmplitude } from './amplitude.ts';
import { Channel, SOUND } from './channel.ts';
import { SOUND_COSTS } from './costs.ts';
import { startTone, stepTone } from './tone.ts';
import { CHANNEL, HELD, PLAYING, SOUND_VARIABLES, type SoundVariables } from './variables.ts';

const INTERRUPTS_A_HUNDREDTH = 3;

/** Takes sounds from the queues and plays them, a step every hundredth of a second. It charges for what it does. */
export class Player {
  readonly channels: readonly Channel[];
  private readonly system: System;
  private readonly memory: Memory;
  private readonly events: Events;
  private readonly variables: SoundVariables;
  private readonly cost: (typeof SOUND_COSTS)['6128'];

  constructor(system: System, events: Events) {
    this.system = system;
    this.memory = system.memory;
    this.events = events;
    this.variables = SOUND_VARIABLES[system.edition];
    this.cost = SOUND_COSTS[system.edition];
    this.channels = [0, 1, 2].map((number) => new Channel(system, number));
  }

  get active(): number {
    return this.memory.peek(this.variables.activeChannels);
  }

  set active(channels: number) {
    this.memory.write(this.variables.activeChannels, channels);
  }

  interrupt(): void {
    if (this.active === 0) return;
    const left = (this.memory.peek(this.variables.soundDivider) - 1) & 0xff;
    this.memory.write(this.variables.soundDivider, left === 0 ? INTERRUPTS_A_HUNDREDTH : left);
    if (left === 0) this.stepChannels();
    this.system.charge(left === 0 ? this.cost.hundredth : this.cost.countTick);
  }

  /** Starts the sound at the head of a channel's queue, unless there is none or it must wait. */
  startNext(channel: Channel): void {
    const waitsFor = this.memory.peek(channel.head + SOUND.waitsFor);
    if (channel.get(CHANNEL.queueLength) === 0) {
      this.wait(channel, 0);
    } else if (waitsFor & HELD) {
      this.memory.write(channel.head + SOUND.waitsFor, waitsFor & ~HELD);
      this.wait(channel, HELD);
    } else if (this.channels.some((other) => waitsFor & other.bit && !(other.get(CHANNEL.state) & channel.bit))) {
      this.wait(channel, waitsFor);
    } else {
      for (const other of this.channels) if (waitsFor & other.bit) this.start(other);
      this.start(channel);
    }
  }

  private stepChannels(): void {
    const { active, cost, system } = this;
    // All pauses are counted first: a sound that a rendezvous starts below must not lose this hundredth.
    let toneDue = 0;
    let amplitudeDue = 0;
    for (const channel of this.channels) {
      if (!(active & channel.bit)) continue;
      if (channel.countDown(CHANNEL.tonePause) === 0 && channel.get(CHANNEL.toneRunning)) toneDue |= channel.bit;
      if (channel.countDown(CHANNEL.amplitudePause) === 0) amplitudeDue |= channel.bit;
      system.charge(cost.eachChannel);
    }
    if ((toneDue | amplitudeDue) === 0) return;

    let spent = cost.service;
    for (const channel of this.channels) {
      if (toneDue & channel.bit) {
        stepTone(channel);
        spent += cost.toneStep;
      }
      if (!(amplitudeDue & channel.bit)) continue;
      if (stepAmplitude(channel)) {
        spent += cost.amplitudeStep;
      } else {
        channel.set(CHANNEL.toneRunning, 0);
        this.startNext(channel);
      }
    }
    for (const channel of this.channels) {
      if (!(active & ~this.active & channel.bit)) continue;
      channel.setSources(false, false);
      spent += cost.silence;
    }
    system.charge(spent);
  }

  private wait(channel: Channel, state: number): void {
    channel.set(CHANNEL.state, state);
    this.active &= ~channel.bit;
  }

  private start(channel: Channel): void {
    const { memory } = this;
    const sound = channel.head;
    const envelopes = memory.peek(sound + SOUND.envelopes);
    const period = memory.peekWord(sound + SOUND.period);
    const noise = memory.peek(sound + SOUND.noise);
    const hasTone = period !== 0 || (envelopes & 0x0f) !== 0;
    const volume = memory.peek(sound + SOUND.volume);

    channel.set(CHANNEL.state, PLAYING);
    if (hasTone) startTone(channel, envelopes & 0x0f, period);
    if (noise !== 0) channel.ay.write(NOISE_PERIOD, noise);
    channel.setSources(hasTone, noise !== 0);
    startAmplitude(channel, envelopes >> 4, volume, memory.peekWord(sound + SOUND.duration));
    if ((this.active & ~channel.bit) === 0) memory.write(this.variables.soundDivider, INTERRUPTS_A_HUNDREDTH);
    this.active |= channel.bit;
    channel.dropHead();

    const event = channel.getWord(CHANNEL.event);
    channel.setWord(CHANNEL.event, 0);
    if (event >= 0x100) this.events.kick(event);
    this.system.charge(this.cost.start);
  }
}
