import type { Memory } from '../../machine/memory.ts';
import type { System } from '../system.ts';
import { follow, LONGEST_CHAIN, remove } from './chains.ts';
import { KERNEL_VARIABLES, PENDING } from './variables.ts';

/** Offsets in an event block, after its link. */
export const EVENT = { count: 2, class: 3, routine: 4, rom: 6, size: 7 } as const;

/** Bits of an event's class. Bits 1 to 4 are a synchronous event's priority. */
export const NEAR_ADDRESS = 0x01;
export const EXPRESS = 0x40;
export const ASYNCHRONOUS = 0x80;

/** With this bit, the current priority is above every normal event, and below every express one. */
const NORMAL_EVENTS_DISABLED = 0x20;
const DISARMED = 0xc0;
const MOST_KICKS = 0x7f;

/** Event blocks and their two queues. The methods charge no time. */
export class Events {
  private readonly memory: Memory;
  private readonly variables: (typeof KERNEL_VARIABLES)['6128'];

  constructor(system: System) {
    this.memory = system.memory;
    this.variables = KERNEL_VARIABLES[system.edition];
  }

  /** KL INIT EVENT. */
  initialise(block: number, eventClass: number, routine: number, rom: number): void {
    this.setField(block, EVENT.count, 0);
    this.setField(block, EVENT.class, eventClass);
    this.memory.writeWord((block + EVENT.routine) & 0xffff, routine);
    this.setField(block, EVENT.rom, rom);
  }

  field(block: number, offset: number): number {
    return this.memory.peek((block + offset) & 0xffff);
  }

  /** KL EVENT, for callers that cannot run Z80 code: an asynchronous event runs at the end of an interrupt. */
  kick(block: number): void {
    if (this.countKick(block)) this.enqueue(block);
  }

  /** Returns whether the event was idle, and so has to be queued or run. */
  countKick(block: number): boolean {
    const count = this.field(block, EVENT.count);
    if (count < MOST_KICKS) this.setField(block, EVENT.count, count + 1);
    return count === 0;
  }

  /** Takes one kick off, and returns whether there are more. */
  countServed(block: number): boolean {
    const count = this.field(block, EVENT.count);
    if (count === 0 || count > MOST_KICKS + 1) return false;
    this.setField(block, EVENT.count, count - 1);
    return count > 1;
  }

  enqueue(block: number): void {
    if (this.field(block, EVENT.class) & ASYNCHRONOUS) this.addPending(block);
    else this.addSynchronous(block);
  }

  /** The next asynchronous event that still has a kick to serve, or 0. */
  takePending(): number {
    const { memory } = this;
    const { pendingEvents } = this.variables;
    for (let step = 0; step < LONGEST_CHAIN; step++) {
      const block = follow(memory, pendingEvents);
      if (block === 0) break;
      memory.writeWord(pendingEvents, memory.peekWord(block));
      const count = this.field(block, EVENT.count);
      if (count > 0 && count <= MOST_KICKS) return block;
    }
    return 0;
  }

  /** KL DISARM EVENT. */
  disarm(block: number): void {
    this.setField(block, EVENT.count, DISARMED);
  }

  /** KL SYNC RESET. */
  resetSynchronous(): void {
    this.memory.write(this.variables.synchronousQueue + 1, 0);
    this.priority = 0;
  }

  /** KL DEL SYNCHRONOUS. */
  deleteSynchronous(block: number): void {
    this.disarm(block);
    remove(this.memory, this.variables.synchronousQueue, block);
  }

  /** The class of the synchronous event being served, or 0. */
  get priority(): number {
    return this.memory.peek(this.variables.eventPriority);
  }

  set priority(priority: number) {
    this.memory.write(this.variables.eventPriority, priority);
  }

  /** KL POLL SYNCHRONOUS. */
  pollSynchronous(): boolean {
    const { synchronousQueue } = this.variables;
    if (this.memory.peek(synchronousQueue + 1) === 0) return false;
    return this.field(this.memory.peekWord(synchronousQueue), EVENT.class) > this.priority;
  }

  /** KL NEXT SYNC: the block to serve, or 0. Read `priority` first, to give to `doneSynchronous`. */
  nextSynchronous(): number {
    if (!this.pollSynchronous()) return 0;
    const { memory } = this;
    const block = memory.peekWord(this.variables.synchronousQueue);
    memory.writeWord(this.variables.synchronousQueue, memory.peekWord(block));
    this.priority = this.field(block, EVENT.class);
    return block;
  }

  /** KL DONE SYNC. */
  doneSynchronous(block: number, previousPriority: number): void {
    this.priority = previousPriority;
    if (this.countServed(block)) this.addSynchronous(block);
  }

  /** KL EVENT DISABLE. */
  disable(): void {
    this.priority |= NORMAL_EVENTS_DISABLED;
  }

  /** KL EVENT ENABLE. */
  enable(): void {
    this.priority &= ~NORMAL_EVENTS_DISABLED;
  }

  private setField(block: number, offset: number, byte: number): void {
    this.memory.write((block + offset) & 0xffff, byte);
  }

  /** It goes behind the events of its own priority. */
  private addSynchronous(block: number): void {
    const { memory } = this;
    const eventClass = this.field(block, EVENT.class);
    let link = this.variables.synchronousQueue;
    for (let step = 0; step < LONGEST_CHAIN; step++) {
      const next = follow(memory, link);
      if (next === 0 || this.field(next, EVENT.class) < eventClass) break;
      link = next;
    }
    memory.writeWord(block, memory.peekWord(link));
    memory.writeWord(link, block);
  }

  private addPending(block: number): void {
    const { memory } = this;
    const { pendingEvents, lastPendingEvent, pendingWork } = this.variables;
    this.setField(block, 1, 0);
    memory.writeWord(follow(memory, pendingEvents) === 0 ? pendingEvents : memory.peekWord(lastPendingEvent), block);
    memory.writeWord(lastPendingEvent, block);
    memory.write(pendingWork, memory.peek(pendingWork) | PENDING.EVENTS_DUE);
  }
}
