// The Z80 debugger, without its face.
import { computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { hex } from '../../common/numbers.ts';
import type { Cpc } from '../../machine/cpc.ts';
import type { Services } from '../services.ts';
import { wordsOf } from '../workbench/words.ts';
import { after, disassemble } from './disassemble.ts';
import { Names } from './names.ts';
import { parseHex } from './parse-hex.ts';

export type RegisterPair =
  'af' | 'bc' | 'de' | 'hl' | 'altAf' | 'altBc' | 'altDe' | 'altHl' | 'pc' | 'sp' | 'ix' | 'iy';

export class Debugger {
  /** In order. They are remembered between visits. */
  readonly breakpoints: ReadonlySignal<readonly number[]>;
  readonly names: ReadonlySignal<Names>;
  /** The machine, in a new wrapper each time that the views should read it again. */
  readonly watched: Signal<{ readonly cpc: Cpc }>;

  private readonly services: Services;
  private readonly stored: Signal<string>;
  /** Where a step over a call will end. It lasts until the machine next pauses. */
  private readonly landing = signal<number | undefined>(undefined);

  constructor(services: Services) {
    const { session, settings } = services;
    this.services = services;
    this.stored = settings.add<string>('z80Breakpoints', '');
    this.breakpoints = computed(() => this.stored.value.split(' ').flatMap((word) => parseHex(word) ?? []));
    this.names = computed(() => new Names(session.build.value.model));
    this.watched = signal({ cpc: session.emulator.cpc });
    effect(() => {
      const wanted = session.emulator.cpc.breakpoints;
      wanted.clear();
      for (const address of [...this.breakpoints.value, this.landing.value])
        if (address !== undefined) wanted.add(address);
    });
    session.paused.subscribe((isPaused) => {
      if (isPaused) this.landing.value = undefined;
      this.refresh();
    });
  }

  refresh(): void {
    this.watched.value = { cpc: this.services.session.emulator.cpc };
  }

  toggleBreakpoint(address: number): void {
    const all = this.breakpoints.peek();
    const wanted = all.includes(address) ? all.filter((other) => other !== address) : [...all, address];
    this.stored.value = wanted
      .map((each) => hex(each, 4))
      .sort()
      .join(' ');
  }

  step(): void {
    this.services.session.step();
    this.refresh();
  }

  stepOver(): void {
    const { session } = this.services;
    const { memory, cpu } = session.emulator.cpc;
    const instruction = disassemble(memory, cpu.pc);
    if (!instruction.comesBack) {
      this.step();
      return;
    }
    this.landing.value = after(instruction);
    session.resume();
  }

  stepFrame(): void {
    this.services.session.stepFrame();
    this.refresh();
  }

  setRegister(register: RegisterPair, text: string): void {
    const { cpu } = this.services.session.emulator.cpc;
    const value = this.readHex(text, 4);
    if (value === undefined) return;
    cpu[register] = value;
    if (register === 'pc') cpu.halted = false;
    this.refresh();
  }

  poke(address: number, text: string): void {
    const byte = this.readHex(text, 2);
    if (byte !== undefined) this.services.session.emulator.cpc.memory.write(address, byte);
    this.refresh();
  }

  /** The address that a number or a firmware name stands for. If there is none, the user is told. */
  readAddress(text: string): number | undefined {
    const address = this.names.peek().find(text);
    if (address === undefined) this.services.notices.warn((t) => wordsOf(t).debugger.notAddress(text));
    return address;
  }

  private readHex(text: string, digits: number): number | undefined {
    const value = parseHex(text);
    if (value !== undefined && value < 16 ** digits) return value;
    this.services.notices.warn((t) => wordsOf(t).debugger.notHex(text, 'F'.repeat(digits)));
    return undefined;
  }
}
