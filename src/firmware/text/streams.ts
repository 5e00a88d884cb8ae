import type { Memory } from '../../machine/memory.ts';
import type { System } from '../system.ts';
import { TEXT_COSTS } from './costs.ts';
import { TEXT_VARIABLES } from './variables.ts';

const STREAM_COUNT = 8;

/** The eight streams' saved states, and the choice of the one that the text pack works on. */
export class Streams {
  private readonly system: System;
  private readonly memory: Memory;
  private readonly at;
  private readonly changeCost: number;

  constructor(system: System) {
    this.system = system;
    this.memory = system.memory;
    this.at = TEXT_VARIABLES[system.edition];
    this.changeCost = TEXT_COSTS[system.edition].changeStream;
  }

  /** Returns the stream that was selected. */
  select(stream: number): number {
    const { memory, at } = this;
    const previous = memory.peek(at.selectedStream);
    if (previous !== stream % STREAM_COUNT) {
      this.copy(at.textRow, this.addressOf(previous));
      this.copy(this.addressOf(stream), at.textRow);
      memory.write(at.selectedStream, stream % STREAM_COUNT);
      this.system.charge(this.changeCost);
    }
    return previous;
  }

  swap(one: number, other: number): void {
    const { memory, at } = this;
    const selected = memory.peek(at.selectedStream);
    const [first, second] = [this.addressOf(one), this.addressOf(other)];
    this.copy(at.textRow, this.addressOf(selected));
    for (let index = 0; index < at.streamSize; index++) {
      const kept = memory.peek(first + index);
      memory.write(first + index, memory.peek(second + index));
      memory.write(second + index, kept);
    }
    this.copy(this.addressOf(selected), at.textRow);
    this.system.charge([one, other].filter((stream) => stream % STREAM_COUNT !== selected).length * this.changeCost);
  }

  /** Does something to each stream in turn, from the last. */
  visitEach(action: (stream: number) => void): void {
    const selected = this.memory.peek(this.at.selectedStream);
    for (let stream = STREAM_COUNT - 1; stream >= 0; stream--) {
      this.select(stream);
      action(stream);
    }
    this.select(selected);
  }

  /** Makes every stream like the selected one, and selects stream 0. */
  makeAllAlike(): void {
    for (let stream = 0; stream < STREAM_COUNT; stream++) this.copy(this.at.textRow, this.addressOf(stream));
    this.memory.write(this.at.selectedStream, 0);
  }

  private addressOf(stream: number): number {
    return this.at.streams + (stream % STREAM_COUNT) * this.at.streamSize;
  }

  private copy(from: number, to: number): void {
    const { memory } = this;
    for (let index = 0; index < this.at.streamSize; index++) memory.write(to + index, memory.peek(from + index));
  }
}
