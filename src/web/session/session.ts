import { batch, computed, effect, type Signal, signal } from '@preact/signals';
import type { Build, MachineOptions } from '../../emulator/build.ts';
import { Emulator, type EmulatorOptions } from '../../emulator/emulator.ts';
import type { RomImage } from '../../emulator/user-roms.ts';
import { NEEDS_AMSTRAD_ROMS } from '../../firmware/dispatcher.ts';
import type { StopReason } from '../../machine/cpc.ts';
import { describeStop } from '../errors.ts';
import type { NamedBytes } from '../files.ts';
import { ProgramControls } from '../input/controls.ts';
import { KeyGate } from '../input/key-gate.ts';
import { KeyQueue } from '../input/key-queue.ts';
import { MouseQueue } from '../input/mouse-queue.ts';
import { type Details, type Entry, fileNameOf } from '../library/item.ts';
import type { ListingFile } from '../library/listing-file.ts';
import { type Link, readLink } from '../links.ts';
import type { Notice, NoticeAction } from '../notices.ts';
import type { Services } from '../services.ts';
import { Cheats } from './cheats.ts';
import { Clock } from './clock.ts';
import { Drives, idsOf } from './drives.ts';
import { LastMoment } from './last-moment.ts';
import { type Machine, MODEL_TITLES, modelOf, optionsOf } from './machine.ts';
import { ProgramPreferences } from './preferences.ts';
import type { Program } from './program.ts';
import { Scores } from './scores.ts';
import { UserRoms } from './user-roms.ts';

const STEPPED: StopReason = { kind: 'step', message: '' };

/** The code that reads and starts files, which the first view does without. */
const opening = (): Promise<typeof import('./opening.ts')> => import('./opening.ts');

/** The one door to the machine: commands go in, and signals say how it stands. */
export class Session {
  readonly parts: Omit<Services, 'session'>;
  /** Its `cpc` is replaced at each power-on, and `build` then changes. */
  readonly emulator: Emulator;
  readonly build: Signal<Build>;
  private readonly keyGate = new KeyGate(this);
  readonly keys = new KeyQueue(this.keyGate);
  readonly mouse = new MouseQueue();
  readonly preferences: ProgramPreferences;
  readonly controls: ProgramControls;
  readonly cheats: Cheats;
  readonly drives: Drives;
  readonly roms: UserRoms;
  readonly scores: Scores;
  readonly lastMoment: LastMoment;
  readonly clock: Clock;

  /** What was last started. It goes back with a rewind or a state. */
  readonly program = signal<Program | undefined>(undefined);
  /** The program's name, which follows that of its file. */
  readonly title = computed((): string | undefined => {
    const program = this.program.value;
    return program && (this.parts.library.find(program.id)?.name ?? program.title);
  });
  /** Whether the host's mouse is the CPC's. One of our cartridges takes the pointer itself. */
  readonly hasMouse = computed(() => this.build.value.mouse !== 'none' && this.program.value?.kind !== 'cartridge');
  /** The extra chunks of the snapshot that was started, where an assembler leaves its labels. */
  readonly snapshotChunks = signal<ReadonlyMap<string, Uint8Array> | undefined>(undefined);
  readonly paused = signal(false);
  /** Why the machine paused itself. */
  readonly stopReason = signal<StopReason | undefined>(undefined);
  readonly fastForward = signal(false);
  readonly rewinding = signal(false);
  readonly turbo = signal(false);
  /** What a link asked for. It lasts for this visit, and is never stored. */
  readonly linkOptions = signal<Machine & Pick<MachineOptions, 'roms'>>({});

  private readonly listeners = new Set<() => void>();
  private isShowing = false;
  private commandCount = 0;
  /** Notices that are true only of the machine as it is now. */
  private passingNotices: Notice[] = [];

  constructor(parts: Omit<Services, 'session'>) {
    this.parts = parts;
    this.roms = new UserRoms(parts.library);
    this.scores = new Scores(parts.library);
    const emulator = new Emulator(this.optionsWith({}));
    this.emulator = emulator;
    this.build = signal(emulator.build);
    this.drives = new Drives(emulator, parts);
    this.lastMoment = new LastMoment(this);
    this.clock = new Clock(this);
    this.preferences = new ProgramPreferences(parts.library, this.program);
    this.controls = new ProgramControls(this.preferences, this.program);
    this.cheats = new Cheats(this);

    emulator.drawing = true;
    emulator.cpc.printer.connected = true;
    emulator.onRestore.add(() => {
      if (this.build.peek() !== emulator.build) this.keys.forget();
      this.build.value = emulator.build;
    });
    effect(() => {
      emulator.turbo = this.turbo.value;
      emulator.instantTape = parts.settings.instantTape.value;
    });
    // Another tab may add ROMs. If one cannot be read, the next start says so.
    effect(() => void this.roms.update().catch(() => undefined));
    let explanation: Notice | undefined;
    this.stopReason.subscribe((reason) => {
      if (explanation) parts.notices.dismiss(explanation);
      explanation = reason && this.explain(reason);
    });
  }

  /** Goes up whenever the visitor types or starts something. */
  get activity(): number {
    return this.commandCount + this.keys.typed;
  }

  /** A name for states and screenshots. */
  get captureName(): string {
    return this.title.value ?? MODEL_TITLES[modelOf(this.build.value)];
  }

  /** The user's ROMs, unless they have switched them off. */
  get usableRoms(): readonly RomImage[] {
    return this.parts.settings.userRoms.peek() ? this.roms.images.peek() : [];
  }

  /** Switches on as the visitor left things. */
  async begin(): Promise<void> {
    const { library, notices } = this.parts;
    await library.refresh();
    await notices.attempt(() => this.roms.update());
    await this.drives.restoreLastVisit();
    this.powerOn();
  }

  /** Calls `listener` after the machine has moved, once for all the frames that were run together. Returns how to stop. */
  onShown(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Brings the page up to date with the machine: call it after running or changing a paused one. */
  show(): void {
    this.drives.keepChanges();
    if (this.isShowing) return;
    this.isShowing = true;
    queueMicrotask(() => {
      this.isShowing = false;
      batch(() => {
        for (const listener of this.listeners) listener();
      });
    });
  }

  stop(reason: StopReason | undefined): void {
    batch(() => {
      this.paused.value = true;
      this.stopReason.value = reason;
    });
  }

  pause(): void {
    this.paused.value = true;
  }

  resume(): void {
    batch(() => {
      this.paused.value = false;
      this.stopReason.value = undefined;
    });
  }

  togglePause(): void {
    if (this.paused.peek()) this.resume();
    else this.pause();
  }

  /** Runs one Z80 instruction, and stays paused. */
  step(): void {
    this.emulator.step();
    this.stop(this.emulator.stopped ?? STEPPED);
    this.show();
  }

  /** Runs to the end of the frame, and stays paused. */
  stepFrame(): void {
    this.clock.runFrame(false);
    this.stop(this.emulator.stopped ?? STEPPED);
    this.show();
  }

  /** Runs as many frames at once, or until the machine pauses. */
  runFrames(count: number): void {
    for (let frame = 0; frame < count && !this.paused.peek(); frame++) this.clock.runFrame(false);
    this.show();
  }

  /** Types a key script at full speed, in its turn among the visitor's own keys. */
  paste(script: string): void {
    this.commandCount++;
    this.keys.afterwards(() => {
      // The pause lets the firmware forget the Ctrl of Ctrl+V.
      this.emulator.type(`{WAIT 0.04}${script}`);
      this.clock.hurryTyping();
    });
  }

  /** Switches off and on. The discs and the tape stay in, and rewinding undoes it. */
  powerOn(): void {
    this.leaveProgram();
    this.chooseMachine();
    this.emulator.powerOn();
    // Straight to the prompt, so that no key is typed too soon.
    this.emulator.runToPrompt();
    this.enterProgram(undefined);
  }

  /** Makes a change to the settings that takes a new machine. */
  changeMachine<T>(setting: Signal<T>, value: T): void {
    setting.value = value;
    this.linkOptions.value = {};
    this.powerOn();
  }

  /** Sets the machine that the next power-on builds: the visitor's usual one, but for `overrides`. */
  chooseMachine(overrides: Machine = {}, needsDrive = false): void {
    this.emulator.options = { ...this.optionsWith(overrides), ...(needsDrive && { discDrive: true }) };
  }

  /** To be called before the machine is replaced. */
  leaveProgram(): void {
    this.commandCount++;
    this.drives.keepChanges();
    this.lastMoment.keepEdits();
    for (const notice of this.passingNotices.splice(0)) this.parts.notices.dismiss(notice);
  }

  /** To be called once it has been. */
  enterProgram(program: Program | undefined, chunks?: ReadonlyMap<string, Uint8Array>): void {
    this.lastMoment.startAfresh();
    if (program) this.lastMoment.withdrawOffer();
    batch(() => {
      this.program.value = program;
      this.snapshotChunks.value = chunks;
      this.fastForward.value = false;
      this.stopReason.value = this.emulator.stopped;
      this.paused.value = this.emulator.stopped !== undefined;
    });
    this.show();
  }

  /** The notice goes when something else starts. */
  whileProgramRuns(notice: Notice): void {
    this.passingNotices.push(notice);
  }

  /** Puts this moment in the library, with what is needed to know its program and its discs again. */
  addState(id?: string, more?: Details): Entry {
    const { host, library } = this.parts;
    this.drives.keepChanges();
    const arrangement = this.drives.arrangement.peek();
    const details: Details = {
      thumbnail: host.thumbnailOf(this.emulator.cpc.monitor),
      program: this.program.peek(),
      drives: idsOf(arrangement),
      names: [...arrangement.discs, arrangement.tape].map((file) => file?.name.peek() ?? ''),
      isLent: arrangement.isLent,
      ...more,
    };
    const bytes = this.emulator.saveState();
    return { item: library.add({ id, kind: 'state', name: this.captureName, details }, bytes), bytes };
  }

  async saveState(): Promise<void> {
    const { host, library, navigation, notices } = this.parts;
    const { item, bytes } = this.addState();
    await library.flush();
    if (library.refused.peek().has(item.id)) {
      const run = (): void => host.download(fileNameOf(item), bytes);
      notices.warn((t) => t.states.notStored, { label: (t) => t.common.download, run });
    } else {
      notices.tell((t) => t.states.saved, { label: (t) => t.common.show, run: () => navigation.showPanel('states') });
    }
  }

  /** Opens the visitor's files, and keeps them in the library. One that cannot be read is left out, with a word why. */
  async openFiles(files: readonly NamedBytes[]): Promise<void> {
    await (await opening()).openFiles(this, files);
  }

  /** Starts something from the library. */
  async openItem(id: string): Promise<void> {
    await this.keyGate.whileStarting(async () => (await opening()).openItem(this, id));
  }

  /** Starts a program from the shelf, by its name. */
  async play(name: string): Promise<void> {
    await this.keyGate.whileStarting(async () => (await opening()).play(this, name));
  }

  /** Runs a listing on a fresh machine. It throws, with the machine untouched, if the listing cannot be loaded. */
  async runListing(listing: ListingFile): Promise<void> {
    await (await opening()).start(this, { listing });
  }

  /** Starts the program again on another machine, and remembers that one for it. */
  async chooseProgramMachine(choice: Machine | 'usual'): Promise<void> {
    await (await opening()).chooseProgramMachine(this, choice);
  }

  /** To be called when a program has tried to unlock the Plus's chip on a machine that has none. */
  offerPlus(): void {
    const run = async (): Promise<void> => (await opening()).restartOnPlus(this);
    this.whileProgramRuns(this.parts.notices.ask((t) => t.machine.wantsPlus, { label: (t) => t.machine.usePlus, run }));
  }

  async followLink(link: Link): Promise<void> {
    const { activity } = this;
    await (await opening()).followLink(this, link, activity);
  }

  /** Does what an address asks, if anything. */
  followAddress(address: string): Promise<void> {
    const follow = async (): Promise<void> => {
      const link = readLink(address);
      if (link) await this.followLink(link);
    };
    return this.parts.notices.attempt(follow, (t) => t.links.cannotOpen);
  }

  private optionsWith(overrides: Machine): EmulatorOptions {
    const { settings } = this.parts;
    const usual = settings.machine;
    return {
      discDrive: settings.discDrive.peek(),
      roms: this.usableRoms,
      cartridges: { scores: this.scores, seed: crypto.getRandomValues(new Uint32Array(1))[0] },
      // Left open, the usual type of CRTC gives way to a snapshot's.
      ...optionsOf({ ...usual, crtc: usual.crtc || undefined, ...overrides, ...this.linkOptions.peek() }),
    };
  }

  private explain(reason: StopReason): Notice | undefined {
    // The workbench and the debugger show their own breakpoints.
    if (/breakpoint|watchpoint|step/.test(reason.kind)) return undefined;
    const { navigation, notices } = this.parts;
    const actions: NoticeAction[] = [{ label: (t) => t.deck.restart, run: () => this.powerOn() }];
    if (reason.kind === NEEDS_AMSTRAD_ROMS) {
      actions.push({ label: (t) => t.roms.about, run: () => navigation.showPanel('settings') });
    }
    return notices.warn((t) => describeStop(reason, t), ...actions);
  }
}
