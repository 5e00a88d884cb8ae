import type { Memory } from '../../machine/memory.ts';
import type { System } from '../system.ts';
import { append, follow, LONGEST_CHAIN, remove } from './chains.ts';
import { KERNEL_VARIABLES } from './variables.ts';

/** Offsets in a ticker block, after its link. */
export const TICKER = { count: 2, recharge: 4, event: 6 } as const;
/** In a frame flyback or fast ticker block, the event block follows the link. */
export const LISTED_EVENT = 2;

/** The clock, and the three lists of events that the interrupt kicks. The methods charge no time. */
export class Timers {
  private readonly memory: Memory;
  private readonly variables: (typeof KERNEL_VARIABLES)['6128'];

  constructor(system: System) {
    this.memory = system.memory;
    this.variables = KERNEL_VARIABLES[system.edition];
  }

  /** In 1/300 s. */
  get time(): number {
    const { time } = this.variables;
    return this.memory.peekWord(time) + this.memory.peekWord(time + 2) * 0x10000;
  }

  set time(ticks: number) {
    this.memory.writeWord(this.variables.time, ticks & 0xffff);
    this.memory.writeWord(this.variables.time + 2, ticks >>> 16);
  }

  advanceTime(): void {
    const { memory } = this;
    for (let address = this.variables.time; address < this.variables.time + 4; address++) {
      const byte = (memory.peek(address) + 1) & 0xff;
      memory.write(address, byte);
      if (byte !== 0) return;
    }
  }

  addFrameFly(block: number): void {
    append(this.memory, this.variables.frameFlyList, block);
  }

  deleteFrameFly(block: number): boolean {
    return remove(this.memory, this.variables.frameFlyList, block);
  }

  addFastTicker(block: number): void {
    append(this.memory, this.variables.fastTickerList, block);
  }

  deleteFastTicker(block: number): boolean {
    return remove(this.memory, this.variables.fastTickerList, block);
  }

  /** Counts are in 1/50 s. The block's event must have been initialised. */
  addTicker(block: number, count: number, recharge: number): void {
    this.memory.writeWord((block + TICKER.count) & 0xffff, count);
    this.memory.writeWord((block + TICKER.recharge) & 0xffff, recharge);
    append(this.memory, this.variables.tickerList, block);
  }

  /** Returns the count that was left, if the block was in the list. */
  deleteTicker(block: number): number | undefined {
    if (!remove(this.memory, this.variables.tickerList, block)) return undefined;
    return this.memory.peekWord((block + TICKER.count) & 0xffff);
  }

  /** Counts down the tickers from `first` on, and returns the first that expires, recharged; or 0. */
  countDownTickers(first: number, onEach: () => void): number {
    const { memory } = this;
    let block = first < 0x100 ? 0 : first;
    for (let step = 0; block !== 0 && step < LONGEST_CHAIN; step++) {
      onEach();
      const counter = (block + TICKER.count) & 0xffff;
      const count = memory.peekWord(counter);
      if (count === 1) {
        memory.writeWord(counter, memory.peekWord((block + TICKER.recharge) & 0xffff));
        return block;
      }
      if (count !== 0) memory.writeWord(counter, count - 1);
      block = follow(memory, block);
    }
    return 0;
  }
}
