import { readSymbolFile } from '../assembler/symbol-files.ts';
import type { Cartridge } from '../cartridges/cartridge.ts';
import { ANALOGUE_AXES, HIGHEST_ANALOGUE_VALUE } from '../chips/asic/asic.ts';
import { BasicErrorWatch } from '../emulator/basic-errors.ts';
import { DiscChanger } from '../emulator/disc-changer.ts';
import { Emulator } from '../emulator/emulator.ts';
import { machineFor } from '../emulator/machine-choice.ts';
import { callRoutine, startCode, storeCode } from '../emulator/machine-code.ts';
import { readMedia } from '../emulator/media.ts';
import { leaveCartridgeMenu, open, usedOf } from '../emulator/open.ts';
import { pictureOf } from '../emulator/picture.ts';
import { type Goal, type Outcome, runUntil, screenShows } from '../emulator/run-until.ts';
import { saveSnapshot } from '../emulator/snapshot-file.ts';
import { Symbols } from '../emulator/symbols.ts';
import { BadFileError } from '../formats/bad-file.ts';
import { writeCdt } from '../formats/cdt/index.ts';
import { writeDsk } from '../formats/dsk/index.ts';
import { COMPILED_LOOPS } from '../generated/compiled-loops.ts';
import { describeNote, notesOf } from '../listing/notes.ts';
import { looksLikeListing } from '../listing/read.ts';
import { textOfProgram } from '../listing/tokenised.ts';
import { MOST_MOUSE_STEPS, MOUSE_BUTTONS, type Mouse, type MouseButton } from '../machine/expansions/mouse.ts';
import { useCompiledLoops } from '../machine/inner-loop/compiled-loops.ts';
import { KEY, KEY_NAMES, type KeyName } from '../machine/keys.ts';
import type { AssembledCode } from './assembler.ts';
import { requireBytesOrText, requireList, requireOneOf, requireText, requireWhole, requireWithin } from './checks.ts';
import { type CpcOptions, emulatorOptionsOf } from './cpc-options.ts';
import type { ListingNote } from './listings.ts';
import { type Registers, registerSetter, registersOf } from './registers.ts';

export interface OpenOptions {
  /** For messages, and to help guess which file of a disc to start. */
  readonly name?: string;
  /** False only inserts or loads the file. Default true. */
  readonly autorun?: boolean;
  /** Either makes the file a binary, which loads or starts there. */
  readonly load?: Address;
  readonly entry?: Address;
  /** Gives a file that an .m3u lists, or undefined if there is none. */
  readonly readFile?: (path: string) => Uint8Array | undefined;
}

/** A number, or the name of a symbol. */
export type Address = number | string;

export interface StartChoice {
  readonly label: string;
  /** For `type`. */
  readonly keys: string;
}

export interface Screenshot {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha of each dot, from the top left. */
  readonly data: Uint8Array;
}

const LONGEST_RUN_SECONDS = 1e7;

const bitOf = (button: MouseButton): number =>
  MOUSE_BUTTONS[requireOneOf('button', button, Object.keys(MOUSE_BUTTONS) as MouseButton[])];

/** A CPC without a window, which the package exports as `Cpc`. It starts at BASIC's prompt, and runs only when asked. */
export class HeadlessCpc {
  readonly #emulator: Emulator;
  readonly #changer: DiscChanger;
  readonly #errors: BasicErrorWatch;
  readonly #symbols = new Symbols();
  readonly #breakpoints = new Set<number>();
  #atBreakpoint = false;
  #notes: readonly ListingNote[] = [];

  constructor(options: CpcOptions = {}) {
    useCompiledLoops(COMPILED_LOOPS);
    this.#emulator = new Emulator(emulatorOptionsOf(options));
    this.#changer = new DiscChanger(this.#emulator);
    this.#errors = new BasicErrorWatch(this.#emulator);
    this.#emulator.cpc.printer.connected = true;
    this.#emulator.runToPrompt();
    leaveCartridgeMenu(this.#emulator);
    this.#emulator.drawing = true;
  }

  /** Whether BASIC waits at its prompt. */
  get ready(): boolean {
    return this.#emulator.ready;
  }

  /** Why the machine has stopped, if it has: a program needs Amstrad's ROMs, or a cartridge threw. */
  get stopped(): string | undefined {
    return this.#emulator.cartridgeHost?.failure ?? this.#emulator.stopped?.message;
  }

  /** The first error that has stopped BASIC since the last `open` or `reset`, such as "Syntax error in 20". */
  get basicError(): string | undefined {
    return this.#errors.settle();
  }

  /** What reading the listing that was last opened set aside or respelt. */
  get notes(): readonly ListingNote[] {
    return this.#notes;
  }

  /** Emulated microseconds since the CPC was switched on. */
  get elapsed(): number {
    return this.#emulator.cpc.now;
  }

  /** Whether the last run ended at a breakpoint. */
  get atBreakpoint(): boolean {
    return this.#atBreakpoint;
  }

  /** A copy: see `setRegisters`. */
  get registers(): Registers {
    return registersOf(this.#emulator.cpc.cpu);
  }

  setRegisters(registers: Partial<Registers>): void {
    registerSetter(registers)(this.#emulator.cpc.cpu);
  }

  /**
   * Opens any file that `patatrac run` does, but for source; a string is a listing. Queues the best way to start it,
   * and gives all the ways.
   */
  async open(
    file: Uint8Array | string,
    { name = 'The file', autorun, load, entry, readFile }: OpenOptions = {},
  ): Promise<readonly StartChoice[]> {
    const bytes = requireBytesOrText('file', file);
    if (typeof file === 'string' && !looksLikeListing(bytes)) {
      throw new BadFileError('A string must be a listing, with numbered lines: to open a file, give its bytes.');
    }
    const [loadAt, entryAt] = [load, entry].map((given) => (given === undefined ? undefined : this.addressOf(given)));
    const media = await readMedia(name, bytes, { load: loadAt, entry: entryAt, readListed: readFile });
    const used = usedOf(media);
    const choices = await open(this.#emulator, media, { autorun, machine: machineFor(used, this.#emulator.options) });
    this.#changer.cancel();
    const discs = media.flatMap((item) => (item.kind === 'disc' ? [item.disc] : []));
    if (discs.length > 0) this.#changer.setDiscs(discs);
    this.#symbols.addFrom(used);
    this.#notes = used
      .flatMap((item) => (item.kind === 'listing' ? notesOf(item.listing) : []))
      .map((note) => ({
        row: note.row,
        column: note.column,
        severity: note.severity,
        code: note.code,
        message: describeNote(note),
      }));
    return choices;
  }

  /** Puts assembled code in RAM, and learns its symbols. */
  load(code: AssembledCode): void {
    storeCode(this.#emulator.cpc, requireList("The code's blocks", code.blocks));
    this.#symbols.add(Object.entries(code.symbols));
  }

  /** As `load`, by way of a CALL typed at the prompt. The Z80 is left at the code's first instruction. */
  start(code: AssembledCode): void {
    requireList("The code's blocks", code.blocks);
    if (!this.ready) this.reset();
    startCode(this.#emulator, code);
    this.#symbols.add(Object.entries(code.symbols));
  }

  /** Calls a routine with interrupts off, and then puts the Z80 back. Throws if it has not returned in `seconds`. */
  call(
    address: Address,
    registers: Partial<Registers> = {},
    seconds = 10,
  ): { registers: Registers; microseconds: number } {
    const setRegisters = registerSetter(registers);
    const result = callRoutine(
      this.#emulator,
      this.addressOf(address),
      requireWithin('seconds', seconds, 0, LONGEST_RUN_SECONDS),
      () => setRegisters(this.#emulator.cpc.cpu),
      (microseconds) => ({ registers: this.registers, microseconds }),
    );
    if (!result) throw new Error(this.stopped ?? `The routine at ${address} did not return in ${seconds} seconds.`);
    return result;
  }

  /** Learns the names in an assembler's symbol file. */
  loadSymbols(text: string): void {
    const { symbols } = readSymbolFile(requireText('text', text));
    if (symbols.size === 0) throw new BadFileError('The text holds no symbols.');
    this.#symbols.add(symbols);
  }

  addressOf(address: Address): number {
    if (typeof address !== 'string') return requireWhole('address', address, 0, 0xffff);
    const found = this.#symbols.find(address);
    if (found === undefined) throw new RangeError(`There is no symbol called ${address}.`);
    return found;
  }

  /** Every kind of run but `runFrame` and `call` then ends when the Z80 gets there. */
  setBreakpoint(address: Address): void {
    this.#breakpoints.add(this.addressOf(address));
  }

  clearBreakpoint(address: Address): void {
    this.#breakpoints.delete(this.addressOf(address));
  }

  /** The cartridge takes the Z80's place until the next reset. */
  startCartridge<State>(cartridge: Cartridge<State>): void {
    requireText("A cartridge's name", cartridge.name);
    this.#emulator.startCartridge(cartridge);
  }

  /** Resets, and runs to the prompt. Discs and the tape stay in. */
  reset(): void {
    this.#emulator.reset();
    this.#changer.cancel();
    this.#errors.forget();
    this.#emulator.runToPrompt();
  }

  /** Queues keys, written as for `patatrac run --type`. */
  type(keys: string): void {
    this.#changer.type(requireText('keys', keys));
  }

  press(key: KeyName): void {
    this.#emulator.cpc.keyboard.press(KEY[requireOneOf('key', key, KEY_NAMES)]);
  }

  release(key: KeyName): void {
    this.#emulator.cpc.keyboard.release(KEY[requireOneOf('key', key, KEY_NAMES)]);
  }

  /** Moves the mouse by steps to the right and down, and its wheel by notches down. The program reads them as it runs. */
  moveMouse(x: number, y: number, wheel = 0): void {
    for (const [name, steps] of Object.entries({ x, y, wheel }))
      requireWhole(name, steps, -MOST_MOUSE_STEPS, MOST_MOUSE_STEPS);
    this.#mouse.move(x, y, wheel);
  }

  pressMouse(button: MouseButton = 'left'): void {
    this.#mouse.hold(this.#mouse.buttons | bitOf(button));
  }

  releaseMouse(button: MouseButton = 'left'): void {
    this.#mouse.hold(this.#mouse.buttons & ~bitOf(button));
  }

  /** Sets one of a Plus's analogue inputs: X and Y of the first stick, then of the second. */
  setAnalogueAxis(axis: number, value: number): void {
    requireWhole('axis', axis, 0, ANALOGUE_AXES - 1);
    requireWhole('value', value, 0, HIGHEST_ANALOGUE_VALUE);
    const { asic } = this.#emulator.cpc;
    if (!asic) throw new Error('Only a Plus has analogue inputs: give a model such as "6128plus".');
    asic.setAnalogueAxis(axis, value);
  }

  get #mouse(): Mouse {
    const { mouse } = this.#emulator.cpc.expansions;
    if (!mouse) throw new Error('No mouse is plugged in: choose one with the option `mouse`.');
    return mouse;
  }

  /** Runs one frame: a fiftieth of a second. */
  runFrame(): void {
    this.#emulator.runFrame();
  }

  /** Presses the queued keys, then runs for this many emulated seconds. */
  run(seconds: number): void {
    this.#run(seconds, {});
  }

  /** As `run`, but ends once BASIC is back at its prompt. Returns whether it is. */
  runUntilReady(seconds = 60): boolean {
    return this.#run(seconds, { isMet: () => this.ready }) === 'met';
  }

  /** As `run`, but ends once the screen shows the text. Returns whether it does. */
  runUntilText(text: string, seconds = 60): boolean {
    return this.#run(seconds, { isMet: screenShows(this.#emulator, requireText('text', text)) }) === 'met';
  }

  /** As `run`, but ends when the Z80 next gets to the address. Returns whether it has. */
  runUntilPc(address: Address, seconds = 60): boolean {
    const target = this.addressOf(address);
    return this.#run(seconds, { addresses: [target] }) === 'address' && this.registers.pc === target;
  }

  /** Runs one Z80 instruction. */
  step(): void {
    this.#emulator.step();
  }

  #run(seconds: number, goal: Goal): Outcome {
    requireWithin('seconds', seconds, 0, LONGEST_RUN_SECONDS);
    const addresses = [...(goal.addresses ?? []), ...this.#breakpoints];
    const outcome = runUntil(this.#emulator, seconds, { ...goal, addresses });
    this.#atBreakpoint = outcome === 'address' && this.#breakpoints.has(this.#emulator.cpc.cpu.pc);
    return outcome;
  }

  /** Numbers wrap round, as the Z80's addresses do. */
  #placeOf(address: Address): number {
    return typeof address === 'string' ? this.addressOf(address) : address & 0xffff;
  }

  /** The screen's 25 rows, without trailing spaces. */
  screenText(): string[] {
    return this.#emulator.screenText();
  }

  /** The monitor's picture, with its border. */
  screenshot(): Screenshot {
    this.#emulator.ensurePicture();
    return pictureOf(this.#emulator.cpc.monitor);
  }

  startSound(sampleRate = 44_100): void {
    this.#emulator.startSound(requireWithin('sampleRate', sampleRate, 8000, 384_000));
  }

  /** The sound since the last call, left and right in turn, from -1 to 1. Only the last half second or less is kept. */
  takeSound(): Float32Array {
    return this.#emulator.takeSound().slice();
  }

  /** All that has been sent to the printer. */
  printerOutput(): Uint8Array {
    return this.#emulator.cpc.printer.output;
  }

  /** Reads RAM, as BASIC's PEEK does. */
  peek(address: Address): number {
    return this.#emulator.cpc.memory.peek(this.#placeOf(address));
  }

  dump(address: Address, count: number): Uint8Array {
    const start = this.#placeOf(address);
    return Uint8Array.from({ length: requireWhole('count', count, 0, 0x10000) }, (_, at) => this.peek(start + at));
  }

  poke(address: Address, byte: number): void {
    this.#emulator.cpc.memory.write(this.#placeOf(address), byte & 0xff);
  }

  /** The BASIC program in memory, as text. */
  listing(): string {
    return textOfProgram(this.#emulator.readProgram(), this.#emulator.build.language);
  }

  /** The whole machine, with its ROMs, discs and tape, for `open`. */
  saveState(): Uint8Array {
    return this.#emulator.saveState();
  }

  /** A version 3 SNA. */
  saveSnapshot(): Uint8Array {
    return saveSnapshot(this.#emulator);
  }

  /** A drive's disc as an extended DSK, or undefined if the drive is empty. */
  saveDisc(drive: 'A' | 'B' = 'A'): Uint8Array | undefined {
    const { disc } = this.#emulator.cpc.drives[requireOneOf('drive', drive, ['A', 'B']) === 'A' ? 0 : 1];
    return disc && writeDsk(disc);
  }

  /** The tape as a CDT, or undefined if the deck is empty and nothing was recorded. */
  saveTape(): Uint8Array | undefined {
    const { tape } = this.#emulator.cpc.tape;
    return tape && writeCdt(tape);
  }
}
