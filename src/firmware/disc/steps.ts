// A call to the disc ROM is a row of steps, each a trap. A step works the controller at once, on a clock of its own
// that runs ahead, and the Z80 then waits for that time to come. If the controller fails, the step's changes to RAM are
// undone, the user is asked, and the step is run again. So a step must be safe to repeat, and must leave the stack alone.

import { CARRY, ZERO } from '../../chips/z80/flags.ts';
import type { Z80 } from '../../chips/z80/z80.ts';
import { NAME_LENGTH } from '../../formats/amsdos/names.ts';
import type { Firmware } from '../firmware.ts';
import { TRAP_SIZE } from '../rom/trap-code.ts';
import type { System, Traps } from '../system.ts';
import { DISC_COSTS } from './costs.ts';
import { CONTROLLER_ERROR, Failure, Fault, REPORTED } from './errors.ts';
import { MESSAGE, textOfMessage } from './messages.ts';
import { Ram } from './ram.ts';
import { BIOS, SERVICE, TICK, TRUE, WORKSPACE } from './variables.ts';

/** No step takes this long, so a longer wait is one whose clock was lost with a snapshot. */
const LONGEST_WAIT = 600_000_000;
/** Stands on the stack for a return address, where interrupts are to come back on. No code starts there. */
const AFTER_TRANSFERS = SERVICE.wait + 1;
const [RETRY, IGNORE, CANCEL] = [...'RIC'].map((letter) => letter.charCodeAt(0));

export class Steps {
  readonly system: System;
  readonly cpu: Z80;
  readonly ram: Ram;
  readonly traps: Traps;
  /** The step's own clock, which runs ahead of the Z80's. */
  time = 0;
  usedDrive = false;
  /** How much of the step's time goes on waiting for sectors and moving them, which needs interrupts off. */
  transferTime = 0;
  /** The bits that a controller's error code gains when this step fails with it. */
  errorBits = 0;

  private readonly firmware: Firmware;
  /** How many faults the user has said to ignore in this step, and how many of those have been met again. */
  private ignored = 0;
  private passed = 0;
  private readonly said: [message: number, name: number, value: number][] = [];

  constructor(firmware: Firmware) {
    this.firmware = firmware;
    this.system = firmware.system;
    this.cpu = firmware.system.cpu;
    this.ram = new Ram(firmware.system.memory);
    this.traps = {
      DISC_WAIT: () => this.wait(),
      DISC_NEXT_CHARACTER: () => this.nextCharacter(),
      DISC_CHECK_ANSWER: () => this.checkAnswer(),
      DISC_OBEY_ANSWER: () => this.obeyAnswer(),
    };
  }

  /** Makes traps of steps. Those of file calls mark a controller's error as reported; those of the BIOS do not. */
  wrap(kind: 'file' | 'bios', steps: Traps): Traps {
    const errorBits = kind === 'file' ? REPORTED : 0;
    return Object.fromEntries(Object.entries(steps).map(([name, step]) => [name, () => this.run(step, errorBits)]));
  }

  /** Moves the step's own clock on. */
  charge(microseconds: number): void {
    this.time += microseconds;
  }

  /** Prints a message once this step's time has passed. */
  say(message: number, name = 0, value = 0): void {
    this.said.push([message, name, value]);
  }

  /** Runs this step again next. */
  repeat(): void {
    this.cpu.pc -= TRAP_SIZE;
  }

  /** Returns from the call with carry set, leaving out its other steps. */
  succeed(a: number = TRUE): void {
    this.leave(a, CARRY);
  }

  /** Whether the user has already said to ignore this fault. */
  passesFault(): boolean {
    return this.passed++ < this.ignored;
  }

  private run(step: () => void, errorBits: number): void {
    const { cpu, ram, system } = this;
    const { af, bc, de, hl, ix, pc } = cpu;
    const start = system.cpc.now;
    this.time = start;
    this.usedDrive = false;
    this.transferTime = 0;
    this.errorBits = errorBits;
    this.passed = 0;
    try {
      step();
    } catch (thrown) {
      if (thrown instanceof Failure) {
        this.fail(thrown);
      } else if (thrown instanceof Fault) {
        ram.undoChanges();
        Object.assign(cpu, { af, bc, de, hl, ix, pc });
        this.ask(thrown);
      } else {
        throw thrown;
      }
    }
    ram.keepChanges();
    this.ignored = 0;
    this.startSaying();
    if (this.usedDrive) this.startWaiting(this.time - start);
    else system.charge(this.time - start);
  }

  /** Returns from the call with these in A and F. */
  leave(a: number, flags: number): void {
    const { cpu } = this;
    cpu.a = a;
    cpu.f = flags;
    cpu.pc = cpu.pop();
  }

  private fail({ code, name }: Failure): void {
    this.leave(code, code & REPORTED ? ZERO : 0);
    const kind = code & (REPORTED | CONTROLLER_ERROR);
    if (kind === CONTROLLER_ERROR) this.cpu.hl = BIOS.result;
    if (kind === REPORTED) this.say(code, name, this.ram.byte(this.ram.at(WORKSPACE.activeDrive)) << 8);
  }

  /** What is needed to run the step again waits on the stack, since the user may take any time. */
  private ask({ message, drive, code }: Fault): void {
    const { cpu } = this;
    cpu.push(cpu.pc - TRAP_SIZE);
    cpu.push((code << 8) | Math.min(this.ignored, 0xfe));
    cpu.push(cpu.af);
    cpu.pc = SERVICE.ask;
    this.said.length = 0;
    this.say(message, 0, drive << 8);
    this.say(MESSAGE.question);
  }

  private checkAnswer(): void {
    const { cpu } = this;
    if (cpu.a >= 0x61 && cpu.a <= 0x7a) cpu.a -= 0x20;
    this.system.setCarry([RETRY, IGNORE, CANCEL].includes(cpu.a));
  }

  private obeyAnswer(): void {
    const { cpu, system } = this;
    const answer = cpu.a;
    cpu.af = cpu.pop();
    const progress = cpu.pop();
    const trap = cpu.pop();
    if (answer === CANCEL) {
      this.fail(new Failure(progress >> 8));
      this.startSaying();
      return;
    }
    this.ignored = (progress & 0xff) + (answer === IGNORE ? 1 : 0);
    cpu.pc = trap + 2;
    this.firmware.trap(system.memory.read(trap + 1));
    // The dispatcher has already arranged any wait when it ran the step.
    system.owed = 0;
  }

  /** Stacks a call of the printing loop for each message, the first on top. The loop gives the registers back. */
  private startSaying(): void {
    const { cpu } = this;
    for (let next = this.said.pop(); next; next = this.said.pop()) {
      for (const word of [cpu.pc, cpu.hl, cpu.de, cpu.bc, cpu.af]) cpu.push(word);
      [cpu.b, cpu.de, cpu.hl] = next;
      cpu.c = 0;
      cpu.pc = SERVICE.say;
    }
  }

  private nextCharacter(): void {
    const { cpu, system } = this;
    const { left, right } = this.firmware.display.text.window;
    const text = textOfMessage(cpu.b, this.ram.bytes(cpu.de, NAME_LENGTH), cpu.hl, Math.max(1, right - left + 1));
    system.setCarry(cpu.c < text.length);
    if (cpu.c < text.length) cpu.a = text.charCodeAt(cpu.c++);
    system.charge(DISC_COSTS.messageCharacter);
  }

  /** Waits until a given moment, and not for a length of time, so that interrupts do not make the next step late. */
  private startWaiting(duration: number): void {
    const { system } = this;
    const ticks = system.turbo ? 0 : Math.floor((duration - this.transferTime) / TICK);
    const offDelay = this.ram.word(BIOS.motorOffDelay);
    this.firmware.timers.addTicker(BIOS.motorTicker, offDelay && Math.min(offDelay + ticks, 0xffff), 0);
    if (system.turbo) {
      system.cpc.fdc.hurry();
      return;
    }
    if (this.transferTime === 0) {
      this.stackWait(this.time);
      return;
    }
    system.call(AFTER_TRANSFERS);
    this.stackWait(this.time);
    this.stackWait(this.time - this.transferTime);
  }

  private stackWait(end: number): void {
    const { cpu } = this;
    for (const word of [cpu.pc, end >>> 16, end & 0xffff]) cpu.push(word);
    cpu.pc = SERVICE.wait;
  }

  private wait(): void {
    const { cpu, ram, system } = this;
    const left = (((ram.word(cpu.sp + 2) << 16) | ram.word(cpu.sp)) - system.cpc.now) | 0;
    const due = left > LONGEST_WAIT ? 0 : Math.max(0, left);
    if (due > 0 && due > cpu.deadline - cpu.clock) {
      system.retryLater();
      return;
    }
    cpu.clock += due;
    cpu.sp = (cpu.sp + 4) & 0xffff;
    cpu.pc = cpu.pop();
    // Transfers get a second wait, with interrupts off. A call that only moves the head leaves them as they were.
    if (cpu.pc === SERVICE.wait) cpu.iff1 = cpu.iff2 = false;
    if (cpu.pc !== AFTER_TRANSFERS) return;
    cpu.iff1 = cpu.iff2 = true;
    cpu.pc = cpu.pop();
  }
}
