import type { Cpc, TrapHandler } from '../machine/cpc.ts';
import type { Language } from '../machine/models.ts';
import { CassettePack } from './cassette/cassette-pack.ts';
import { DiscRom } from './disc/disc-rom.ts';
import { Dispatcher } from './dispatcher.ts';
import { Display } from './display.ts';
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
import { System, type Traps } from './system.ts';

export { freeRoms } from './rom/free-roms.ts';

export interface FirmwareOptions {
  readonly language?: Language;
  readonly turbo?: boolean;
}

/** The TypeScript half of our ROMs. Its state is all in the CPC's RAM. Each pack may use those built before it. */
export class Firmware implements TrapHandler {
  readonly system: System;
  readonly events: Events;
  readonly timers: Timers;
  readonly commands: Commands;
  readonly machine: MachinePack;
  readonly printer: PrinterPort;
  readonly keys: KeyManager;
  readonly sound: SoundManager;
  readonly display: Display;
  readonly maths: MathsPack;
  readonly cassette: CassettePack;
  readonly disc: DiscRom;

  private readonly dispatcher: Dispatcher;

  constructor(cpc: Cpc, { language = 'en', turbo = false }: FirmwareOptions = {}) {
    const system = new System(cpc, language);
    system.turbo = turbo;
    this.system = system;
    this.dispatcher = new Dispatcher(system);
    this.events = new Events(system);
    this.timers = new Timers(system);
    this.commands = new Commands(system);
    this.machine = new MachinePack(system);
    this.printer = new PrinterPort(system);
    this.keys = new KeyManager(system, this.events);
    this.sound = new SoundManager(system, this.events);
    this.display = new Display(this);
    this.maths = new MathsPack(this);
    this.cassette = new CassettePack(this);
    this.disc = new DiscRom(this);

    this.addTraps(eventTraps(system, this.events, this.timers));
    this.addTraps(interruptTraps(system, this));
    this.addTraps(keyTraps(system, this.keys));
    this.addTraps(soundTraps(system, this.sound));
    this.addTraps(editorTraps(system, this.display.text));
    this.addTraps(registerTraps(system));
    this.addTraps(romTraps(system, this.commands));
    for (const pack of [this.machine, this.printer, this.display, this.maths, this.cassette, this.disc]) {
      this.addTraps(pack.traps);
    }
  }

  /** In turbo, firmware calls and BASIC statements charge no time. */
  get turbo(): boolean {
    return this.system.turbo;
  }

  set turbo(turbo: boolean) {
    this.system.turbo = turbo;
  }

  /** How BASIC plugs in. */
  addTraps(traps: Traps): void {
    this.dispatcher.add(traps);
  }

  handles(trap: string): boolean {
    return this.dispatcher.handles(trap);
  }

  trap(opcode: number): void {
    this.dispatcher.dispatch(opcode);
  }
}
