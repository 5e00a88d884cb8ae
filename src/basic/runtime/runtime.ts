import type { Z80 } from '../../chips/z80/z80.ts';
import type { EditionName } from '../../firmware/editions.ts';
import { ENTRY } from '../../firmware/entries.ts';
import type { Firmware } from '../../firmware/firmware.ts';
import type { Events } from '../../firmware/kernel/events.ts';
import { MAX_REAL } from '../../firmware/maths/real.ts';
import type { System } from '../../firmware/system.ts';
import type { Memory } from '../../machine/memory.ts';
import { CodeCache } from '../compiler/code-cache.ts';
import type { Library } from '../compiler/family.ts';
import { COSTS, type Costs } from '../costs.ts';
import { ERROR, errorMessage, fail } from '../errors.ts';
import type { BasicVersion } from '../tokens/table.ts';
import { BASIC_TRAITS, type BasicTraits } from '../traits.ts';
import { Arrays } from './arrays.ts';
import { CallLog, Suspension } from './call-log.ts';
import { StoredProgram } from './program.ts';
import { Shortcuts } from './shortcuts.ts';
import { Stack } from './stack.ts';
import { Jump, type Origin, type Step } from './step.ts';
import { Strings } from './strings.ts';
import { Variables } from './variables.ts';
import { createWorkspace, fromStoredLine, toStoredLine, type Workspace } from './workspace.ts';

const SCREEN_STREAMS = 8;
/** In microseconds of the real ROM. Translated code never charges this much at once. */
const HEAVY_WORK = 20_000;
const ignoreResult = (): number => 0;

/** What compiled steps work with: the machine, this version's tables, and BASIC's parts, whose state is all in RAM. */
export class Runtime {
  readonly system: System;
  readonly events: Events;
  readonly cpu: Z80;
  readonly memory: Memory;
  /** BASIC's own data is always in the first 64 KB. */
  readonly ram: Uint8Array;
  readonly view: DataView;

  readonly edition: EditionName;
  readonly version: BasicVersion;
  readonly traits: BasicTraits;
  readonly costs: Costs;

  readonly state: Workspace;
  readonly program: StoredProgram;
  readonly variables: Variables;
  readonly arrays: Arrays;
  readonly strings: Strings;
  readonly stack: Stack;
  readonly code: CodeCache;
  readonly log: CallLog;

  private readonly shortcuts: Shortcuts;
  private readonly suspension = new Suspension();
  private uncheckedUntil = 0;
  private wantsMachineCode = false;

  constructor(firmware: Firmware, library: Library) {
    const { system } = firmware;
    this.system = system;
    this.events = firmware.events;
    this.cpu = system.cpu;
    this.memory = system.memory;
    this.ram = system.memory.ram;
    // It reaches past the 64 KB, so that a pointer that has been poked wrong reads rubbish and throws nothing.
    this.view = new DataView(this.ram.buffer, this.ram.byteOffset);
    this.edition = system.edition;
    this.version = system.traits.version;
    this.traits = BASIC_TRAITS[this.version];
    this.costs = COSTS[system.edition];
    this.state = createWorkspace(this.view, this.version);
    this.program = new StoredProgram(this);
    this.variables = new Variables(this);
    this.arrays = new Arrays(this);
    this.strings = new Strings(this);
    this.stack = new Stack(this);
    this.code = new CodeCache(this, library);
    this.log = new CallLog(this.cpu);
    this.shortcuts = new Shortcuts(firmware);
  }

  /** The start of the line that is running, or 0 at the prompt. Up to date in routines, and after `publish`. */
  get line(): number {
    return fromStoredLine(this.state.line.value);
  }

  set line(line: number) {
    this.state.line.value = toStoredLine(line);
  }

  /** Writes where the program is in the workspace, which turbo leaves undone until something may look. */
  publish({ routine, line, anchor }: Origin): void {
    if (routine !== 0) return;
    this.line = line;
    this.state.statement.value = anchor;
  }

  /** In turbo, steps follow each other with no checks until the clock reaches this. */
  get fastLoopEnd(): number {
    return this.uncheckedUntil;
  }

  enterFastLoop(): void {
    this.uncheckedUntil = this.cpu.deadline;
  }

  /** Makes turbo look at events, caches and the clock before the next step. */
  leaveFastLoop(): void {
    this.uncheckedUntil = 0;
  }

  /** After this step, the Z80 is to make the far call whose address is in the workspace. */
  callMachineCode(): void {
    this.wantsMachineCode = true;
    this.leaveFastLoop();
  }

  /** Whether the last step asked for that call. It says so once. */
  takeMachineCodeCall(): boolean {
    const isWanted = this.wantsMachineCode;
    this.wantsMachineCode = false;
    return isWanted;
  }

  /** Takes the time that Amstrad's ROM would. In turbo it is free, but heavy work counts towards turbo's limit. */
  charge(microseconds: number): void {
    if (!this.system.turbo) {
      this.delay(microseconds);
    } else if (microseconds >= HEAVY_WORK) {
      this.system.charge(microseconds);
      this.leaveFastLoop();
    }
  }

  /** Takes time even in turbo. */
  delay(microseconds: number): void {
    if (!this.log.isReplaying) this.system.delay(microseconds);
  }

  jump(step: Step): never {
    throw new Jump(step);
  }

  /** Calls the firmware with the CPU's registers. The step may be run again up to here: see `CallLog`. */
  call(entry: number): void {
    const number = this.log.count++;
    if (number >= this.log.awaited) this.perform(entry, number, ignoreResult);
  }

  /** As `call`, for a result that `read` takes from the registers. */
  ask(entry: number, read: (cpu: Z80) => number): number {
    const { log } = this;
    const number = log.count++;
    return number < log.awaited ? log.recall() : log.record(this.perform(entry, number, read));
  }

  /** Does something that a second run of the step must not repeat. */
  once(action: () => number): number {
    const { log } = this;
    return log.count++ < log.awaited ? log.recall() : log.record(action());
  }

  /** A short message, on the selected text stream. */
  print(text: string): void {
    for (let index = 0; index < text.length; index++) {
      this.cpu.a = text.charCodeAt(index);
      this.call(ENTRY.TXT_OUTPUT);
    }
  }

  /** A fault that arithmetic survives: it is printed, unless ON ERROR makes an error of it. */
  warn(code: number): void {
    const { cpu, state } = this;
    if (state.errorHandler.value !== 0) fail(code);
    const stream = state.outputStream.value;
    cpu.a = 0;
    this.call(ENTRY.TXT_STR_SELECT);
    this.print(`${errorMessage(code)}\r\n`);
    cpu.a = stream;
    if (stream < SCREEN_STREAMS) this.call(ENTRY.TXT_STR_SELECT);
  }

  /** The result of a calculation, or after a warning the largest real in place of an infinity. */
  checked(result: number): number {
    if (Number.isFinite(result)) return result;
    this.warn(ERROR.OVERFLOW);
    return result < 0 ? -MAX_REAL : MAX_REAL;
  }

  private perform(entry: number, number: number, read: (cpu: Z80) => number): number {
    this.leaveFastLoop();
    if (number === this.log.awaited) {
      this.log.catchUp();
    } else if (this.shortcuts.run(entry)) {
      this.system.delay(this.system.turbo ? 1 : this.costs.firmwareCall);
    } else {
      this.suspension.entry = entry;
      throw this.suspension;
    }
    return read(this.cpu);
  }
}
