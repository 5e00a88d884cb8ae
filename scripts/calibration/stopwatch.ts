import { MAIN_STATUS } from '../../src/chips/fdc/signals.ts';
import { BOOT_SECONDS, Emulator, type EmulatorOptions } from '../../src/emulator/emulator.ts';
import type { EmulatorState } from '../../src/emulator/emulator-state.ts';
import { EDITION_OF_MODEL, type EditionName } from '../../src/firmware/editions.ts';
import { EDIT_ENTRY, ENTRY, entriesOf, JUMP_OPCODE } from '../../src/firmware/entries.ts';
import { KEY_VARIABLES } from '../../src/firmware/keys/variables.ts';
import { blankDisc } from '../../src/formats/amsdos/blank-disc.ts';
import { listingOfText, programOf } from '../../src/listing/read.ts';
import type { Cpc } from '../../src/machine/cpc.ts';

export type Registers = Partial<Record<'a' | 'b' | 'c' | 'd' | 'e' | 'af' | 'bc' | 'de' | 'hl', number>>;

/** No device answers this port, so a write to it marks a moment. */
export const MARK_PORT = 0xffff;
/** What `PROMPT_MARKER` writes there. */
const AT_PROMPT = 0xff;

/** Below the Z80's stack, and out of BASIC's way. */
const CALL_SITE = 0xbec0;
const PROMPT_MARKER = CALL_SITE + 3;
const STACK = 0xbff0;
/** LD BC,&FFFF; OUT (C),C; JR $ */
const MARK_AND_WAIT = [0x01, 0xff, 0xff, 0xed, 0x49, 0x18, 0xfe];
const [CALL_OPCODE, RETURN_KEY, INTERRUPT_ROUTINE, PPI_PORT_B] = [0xcd, 13, 0x38, 0xf500];
const [LOWER_ROM_OFF, UPPER_ROM_OFF] = [0x04, 0x08];
const LONGEST_SECONDS = 50;

const starts = new Map<EmulatorOptions, EmulatorState>();

/**
 * A machine on which calls and statements are timed to the microsecond, with interrupts held off. The time that the disc
 * controller spends on a command is left out, since it depends on where the disc has turned to.
 */
export class Stopwatch {
  readonly emulator: Emulator;
  readonly cpc: Cpc;
  readonly edition: EditionName;

  private readonly start: EmulatorState;
  private readonly entries: Readonly<Record<string, number>>;
  private allowsInterrupts = false;
  private skipsFlybackWaits = false;
  private driveTime = 0;
  private mark = { time: 0, byte: 0 };

  /** The firmware takes its costs from the tables as they stand now. It boots once for each `options`. */
  constructor(options: EmulatorOptions) {
    this.emulator = new Emulator(options);
    this.emulator.drawing = false;
    this.cpc = this.emulator.cpc;
    this.edition = EDITION_OF_MODEL[this.cpc.model.name];
    this.entries = {
      ...ENTRY,
      ...Object.fromEntries(entriesOf(this.edition).map(({ name, address }) => [name, address])),
    };
    if (!starts.has(options)) starts.set(options, this.boot());
    this.start = { ...(starts.get(options) as EmulatorState), build: this.emulator.build };
    this.cpc.printer.connected = true;
    this.listen();
  }

  /** Goes back to the prompt, where RUN has been typed but not entered. */
  reset(): void {
    this.emulator.restore(this.start);
  }

  hasEntry(name: string): boolean {
    return entriesOf(this.edition).some((entry) => entry.name === name);
  }

  poke(address: number, bytes: Iterable<number>): void {
    for (const [index, byte] of [...bytes].entries()) this.cpc.memory.write(address + index, byte);
  }

  /** Times an entry of the jumpblock. A roll's wait for the flyback is left out, since it would hide other costs. */
  call(name: string, registers: Registers = {}): number {
    this.skipsFlybackWaits = true;
    try {
      return this.callAt(this.entries[name], registers, name.startsWith('IND_'));
    } catch (cause) {
      throw new Error(`${name} did not return on the ${this.edition}.`, { cause });
    } finally {
      this.skipsFlybackWaits = false;
    }
  }

  /** Times the interrupts of some frames. */
  interrupts(frames: number): number {
    let time = 0;
    for (let count = 0; count < frames * 6; count++) {
      this.waitForFlyback(false);
      if (count % 6 === 0) this.waitForFlyback(true);
      time += this.callAt(INTERRUPT_ROUTINE, {}, false);
    }
    return time;
  }

  /** Runs a listing to its first mark, and times three laps from mark to mark, or else one that ends at the prompt. */
  laps(listing: string, { endsAtPrompt = false, withInterrupts = false }): number[] {
    const count = endsAtPrompt ? 1 : 3;
    this.enter(listing);
    this.allowsInterrupts = true;
    const times = [this.runToMark()];
    this.allowsInterrupts = withInterrupts;
    while (times.length <= count && this.mark.byte !== AT_PROMPT) times.push(this.runToMark());
    this.allowsInterrupts = false;
    if (times.length <= count || (this.mark.byte === AT_PROMPT) !== endsAtPrompt) {
      throw new Error(`This listing went wrong:\n${listing}\n${this.emulator.screenText().join('\n').trim()}`);
    }
    return times.slice(1);
  }

  /** Times a whole program, with its interrupts. */
  run(listing: string): number {
    this.enter(listing);
    this.allowsInterrupts = true;
    const time = this.runToMark();
    this.allowsInterrupts = false;
    return time;
  }

  private boot(): EmulatorState {
    const { emulator, cpc } = this;
    if (emulator.build.discDrive) cpc.drives[0].insert(blankDisc());
    emulator.run(BOOT_SECONDS);
    emulator.type('RUN{WAIT 0.2}');
    emulator.runUntilTyped();
    // At the top of its wait for a key, the firmware is in no interrupt, and has changed nothing by halves.
    let top = 0;
    for (let count = 0; count < 1000; count++, cpc.step()) if (cpc.cpu.sp > top) top = cpc.cpu.sp;
    while (cpc.cpu.sp !== top) cpc.step();
    this.poke(PROMPT_MARKER, MARK_AND_WAIT);
    return emulator.capture();
  }

  private listen(): void {
    const { cpc } = this;
    const { fdc } = cpc;
    let isRequested = false;
    Object.defineProperty(cpc.cpu, 'interruptRequested', {
      get: () => isRequested && this.allowsInterrupts,
      set: (value) => (isRequested = value),
    });

    const input = cpc.input.bind(cpc);
    cpc.input = (port) => input(port) | Number(this.skipsFlybackWaits && port >> 8 === PPI_PORT_B >> 8);
    const areas = this.emulator.firmware?.display.screenPack.areas;
    if (areas) {
      const wait = areas.waitForFlyback.bind(areas);
      areas.waitForFlyback = () => (this.skipsFlybackWaits ? undefined : wait());
    }

    const output = cpc.output.bind(cpc);
    cpc.output = (port, byte, isLate) => {
      if (port !== MARK_PORT) return output(port, byte, isLate);
      // Our BASIC does an OUT within a trap, whose time may not all have passed yet.
      const owed = byte === AT_PROMPT ? 0 : (this.emulator.firmware?.system.owed ?? 0);
      this.mark = { time: cpc.now + owed - this.driveTime, byte };
      cpc.stop({ kind: 'breakpoint', message: 'A mark.' });
    };

    let busySince: number | undefined;
    const access = <Result>(now: number, result: Result): Result => {
      this.driveTime += now - (busySince ?? now);
      busySince = fdc.readStatus(now) & MAIN_STATUS.busy ? now : undefined;
      return result;
    };
    const [readData, writeData] = [fdc.readData.bind(fdc), fdc.writeData.bind(fdc)];
    fdc.readData = (now) => access(now, readData(now));
    fdc.writeData = (byte, now) => access(now, writeData(byte, now));
  }

  private enter(listing: string): void {
    const { emulator, cpc, edition } = this;
    emulator.loadProgram(programOf(listingOfText(listing), cpc.model.basicVersion));
    this.poke(EDIT_ENTRY[edition], [JUMP_OPCODE, PROMPT_MARKER & 0xff, PROMPT_MARKER >> 8]);
    this.poke(KEY_VARIABLES[edition].returnedCharacter, [RETURN_KEY]);
    this.mark.time = cpc.now - this.driveTime;
  }

  private waitForFlyback(wanted: boolean): void {
    const { cpc } = this;
    cpc.cpu.halted = true;
    while ((cpc.input(PPI_PORT_B) & 1) !== Number(wanted)) cpc.step();
    cpc.cpu.halted = false;
  }

  private callAt(address: number, registers: Registers, needsLowerRom: boolean): number {
    const { cpc } = this;
    const { cpu } = cpc;
    this.poke(CALL_SITE, [CALL_OPCODE, address & 0xff, address >> 8]);
    cpu.altBc = (cpu.altBc & ~LOWER_ROM_OFF) | UPPER_ROM_OFF | (needsLowerRom ? 0 : LOWER_ROM_OFF);
    cpc.output(cpu.altBc, cpu.altBc & 0xff);
    Object.assign(cpu, { sp: STACK, pc: CALL_SITE, iff1: true, iff2: true }, registers);
    this.mark.time = cpc.now - this.driveTime;
    return this.runToMark();
  }

  private runToMark(): number {
    const { cpc, mark } = this;
    const end = cpc.now + LONGEST_SECONDS * 1e6;
    while (this.mark === mark) {
      cpc.runFrame();
      if (cpc.now > end || (cpc.stopped && this.mark === mark)) throw new Error('The machine never reached a mark.');
    }
    return this.mark.time - mark.time;
  }
}

/** Some measurements that start from the prompt, each with a name. */
export type Trial = (watch: Stopwatch) => [name: string, microseconds: number][];
