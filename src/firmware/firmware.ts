import type { Cpc, TrapHandler } from '../machine/cpc.ts';
import type { Language } from '../machine/models.ts';
import { CassettePack } from './cassette/cassette-pack.ts';
import { DiscRom } from './disc/disc-rom.ts';
import { Dispatcher } from './dispatcher.ts';
import { DisplayPacks } from './display.ts';
import { editorTraps } from './editor/editor-traps.ts';
import { Commands } from './kernel/commands.ts';
import { eventTraps } from './kernel/event-traps.ts';
import { Events } from './kernel/events.ts';
import { interruptTraps } from './kernel/interrupt-traps.ts';
import { registerTraps } from './kernel/register-traps.ts';
import { romTraps } from './kernel/rom-traps.ts';
import { Timers } from './kernel/timers.ts';
import { KeyManager } from './keys/key-manager.ts';
import { keyTraps } from './keys/key-traps.ts';
import { MachinePack } from './machine-pack/machine-pack.ts';
import { PrinterPort } from './machine-pack/printer-port.ts';
import { MathsPack } from './maths/maths-pack.ts';
import { SoundManager } from './sound/sound-manager.ts';
import { soundTraps } from './sound/sound-traps.ts';
import { System } from './system.ts';
import { TrapRegistry } from './trap-registry.ts';

export { freeRoms } from './rom/free-roms.ts';

// Entries that BASIC reaches in tight loops, and so calls without the Z80, as it does all the display's.
const EVENT_ROUTINES = ['KL_TIME_PLEASE', 'KL_NEXT_SYNC', 'KL_DONE_SYNC', 'KL_EVENT_DISABLE', 'KL_EVENT_ENABLE'];
const KEY_ROUTINES = ['KM_READ_CHAR', 'KM_TEST_KEY', 'KM_GET_JOYSTICK'];
const SOUND_ROUTINES = ['SOUND_QUEUE', 'SOUND_CHECK'];

export interface FirmwareOptions {
  readonly language?: Language;
  readonly turbo?: boolean;
}

/** The TypeScript half of our ROMs. Its state is all in the CPC's RAM. Each pack may use those built before it. */
export class Firmware implements TrapHandler {
  readonly system: System;
  readonly traps: TrapRegistry;
  readonly events: Events;
  readonly timers: Timers;
  readonly commands: Commands;
  readonly machine: MachinePack;
  readonly printer: PrinterPort;
  readonly keys: KeyManager;
  readonly sound: SoundManager;
  readonly display: DisplayPacks;
  readonly maths: MathsPack;
  readonly cassette: CassettePack;
  readonly disc: DiscRom;

  private readonly dispatcher: Dispatcher;

  constructor(cpc: Cpc, { language = 'en', turbo = false }: FirmwareOptions = {}) {
    const system = new System(cpc, language);
    system.turbo = turbo;
    this.system = system;
    this.traps = new TrapRegistry(system);
    this.dispatcher = new Dispatcher(system, this.traps);
    this.events = new Events(system);
    this.timers = new Timers(system);
    this.commands = new Commands(system);
    this.machine = new MachinePack(system);
    this.printer = new PrinterPort(system);
    this.keys = new KeyManager(system, this.events);
    this.sound = new SoundManager(system, this.events);
    this.display = new DisplayPacks(this);
    this.maths = new MathsPack(this);
    this.cassette = new CassettePack(this);
    this.disc = new DiscRom(this);

    this.traps.add(eventTraps(system, this.events, this.timers), EVENT_ROUTINES);
    this.traps.add(interruptTraps(system, this));
    this.traps.add(keyTraps(system, this.keys), KEY_ROUTINES);
    this.traps.add(soundTraps(system, this.sound), SOUND_ROUTINES);
    this.traps.add(editorTraps(system, this.display.text));
    this.traps.add(registerTraps(system));
    this.traps.add(romTraps(system, this.commands));
    for (const pack of [this.machine, this.printer, this.maths, this.cassette, this.disc]) {
      this.traps.add(pack.traps);
    }
  }

  /** In turbo, firmware calls and BASIC statements charge no time. */
  get turbo(): boolean {
    return this.system.turbo;
  }

  set turbo(turbo: boolean) {
    this.system.turbo = turbo;
  }

  trap(opcode: number): void {
    this.dispatcher.dispatch(opcode);
  }
}
