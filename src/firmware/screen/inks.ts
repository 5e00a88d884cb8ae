import { HARDWARE_COLOUR, SPARE_HARDWARE_COLOURS } from '../../chips/gate-array/colours.ts';
import { BORDER_PEN } from '../../chips/gate-array/gate-array.ts';
import type { Memory } from '../../machine/memory.ts';
import type { Firmware } from '../firmware.ts';
import { LISTED_EVENT } from '../kernel/timers.ts';
import type { System } from '../system.ts';
import { SCREEN_COSTS } from './costs.ts';
import { SCREEN_ROUTINES, SCREEN_VARIABLES } from './variables.ts';

/** The border's place in the tables of colours. Ink n is at n + 1. */
export const BORDER = 0;

/** Colours 27 to 31 are the hardware's spare ones, which look like others. */
const HARDWARE_COLOURS = [...HARDWARE_COLOUR, ...SPARE_HARDWARE_COLOURS];
const STEADY_DEFAULTS = [1, 1, 24, 20, 6, 26, 0, 2, 8, 10, 12, 14, 16, 18, 22];
const FIRST_DEFAULTS = [...STEADY_DEFAULTS, 24, 16];
const SECOND_DEFAULTS = [...STEADY_DEFAULTS, 1, 11];
const INK_COUNT = 16;
const DEFAULT_PERIODS = 0x0a0a;
const ASYNCHRONOUS_NEAR_EVENT = 0x81;

/** Every ink has two colours. An event at frame flyback sends changes to the hardware, and swaps the two sets. */
export class Inks {
  private readonly system: System;
  private readonly memory: Memory;
  private readonly firmware: Firmware;
  private readonly at;
  private readonly cost;

  constructor(firmware: Firmware) {
    const { system } = firmware;
    this.system = system;
    this.memory = system.memory;
    this.firmware = firmware;
    this.at = SCREEN_VARIABLES[system.edition];
    this.cost = SCREEN_COSTS[system.edition];
  }

  /** The first colours' period is in the high byte. */
  get periods(): number {
    return this.memory.peekWord(this.at.flashPeriods);
  }

  set periods(periods: number) {
    this.memory.writeWord(this.at.flashPeriods, periods);
  }

  /** The hardware follows at the next flash. */
  reset(): void {
    for (const [place, first] of FIRST_DEFAULTS.entries()) this.store(place, first, SECOND_DEFAULTS[place]);
    this.memory.write(this.at.flashPhase, 0);
    this.periods = DEFAULT_PERIODS;
  }

  set(place: number, first: number, second: number): void {
    this.store(place, first, second);
    this.memory.write(this.at.coloursChanged, 0xff);
  }

  /** The first colour is in the high byte. */
  get(place: number): number {
    const first = this.colourAt(this.at.firstColours + place);
    const second = this.colourAt(this.at.secondColours + place);
    this.system.charge((first + second) * this.cost.colourSearchStep);
    return (first << 8) | second;
  }

  /** Stops the flashing and gives every ink the colour of ink 0, so that a clear cannot be seen. */
  blank(): void {
    const { machine, timers } = this.firmware;
    timers.deleteFrameFly(this.at.flashEvent);
    machine.setColour(BORDER_PEN, this.memory.peek(this.nextColours + BORDER));
    for (let ink = 0; ink < INK_COUNT; ink++) machine.setColour(ink, this.memory.peek(this.nextColours + 1));
  }

  startFlashing(): void {
    const { events, timers } = this.firmware;
    const { flashEvent } = this.at;
    timers.deleteFrameFly(flashEvent);
    this.flash();
    events.initialise(
      flashEvent + LISTED_EVENT,
      ASYNCHRONOUS_NEAR_EVENT,
      SCREEN_ROUTINES[this.system.edition].flashInks,
      0,
    );
    timers.addFrameFly(flashEvent);
  }

  atFrameFlyback(): void {
    const { memory, at } = this;
    const countdown = (memory.peek(at.flashCountdown) - 1) & 0xff;
    memory.write(at.flashCountdown, countdown);
    if (countdown === 0) {
      this.flash();
    } else if (memory.peek(at.coloursChanged) !== 0) {
      this.showNextColours();
    }
  }

  private get nextColours(): number {
    return this.memory.peek(this.at.flashPhase) === 0 ? this.at.firstColours : this.at.secondColours;
  }

  private flash(): void {
    const { memory, at } = this;
    const phase = memory.peek(at.flashPhase);
    memory.write(at.flashCountdown, phase === 0 ? this.periods >> 8 : this.periods & 0xff);
    this.showNextColours();
    memory.write(at.flashPhase, phase ^ 0xff);
  }

  private showNextColours(): void {
    const { memory, nextColours } = this;
    const { machine } = this.firmware;
    machine.setColour(BORDER_PEN, memory.peek(nextColours + BORDER));
    for (let ink = 0; ink < INK_COUNT; ink++) machine.setColour(ink, memory.peek(nextColours + 1 + ink));
    this.memory.write(this.at.coloursChanged, 0);
    this.system.charge(this.cost.showColours);
  }

  private store(place: number, first: number, second: number): void {
    this.memory.write(this.at.firstColours + place, HARDWARE_COLOURS[first & 31]);
    this.memory.write(this.at.secondColours + place, HARDWARE_COLOURS[second & 31]);
  }

  private colourAt(address: number): number {
    return HARDWARE_COLOURS.indexOf(this.memory.peek(address) & 31);
  }
}
