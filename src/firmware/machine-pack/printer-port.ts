import { PORT } from '../../machine/port-addresses.ts';
import { ENTRY } from '../entries.ts';
import type { System, Traps } from '../system.ts';
import { PRINTER_BUSY } from './ports.ts';

/** A count, then that many pairs of a character and what is sent for it. The 464 has no such table. */
const TRANSLATION_TABLE = 0xb804;
const MOST_TRANSLATIONS = 20;
const SEND_NOTHING = 0xff;
// biome-ignore format: pairs
const DEFAULT_TRANSLATIONS = [
  0xa0, 0x5e, 0xa1, 0x5c, 0xa2, 0x7b, 0xa3, 0x23, 0xa6, 0x40, 0xab, 0x7c, 0xac, 0x7d, 0xad, 0x7e, 0xae, 0x5d, 0xaf, 0x5b,
];
const STROBE = 0x80;

/** A busy printer is given up after 0.4 s. */
const TRIES = 375;
const TRY_MICROSECONDS = 1000;
const COST = { translate: 140, send: 35, busy: 20, table: 120 };

/** The printer's part of the machine pack. The methods charge no time. */
export class PrinterPort {
  readonly traps: Traps;
  private readonly system: System;

  constructor(system: System) {
    this.system = system;
    const { cpu, memory } = system;
    this.traps = {
      MC_RESET_PRINTER: () => {
        system.restoreEntries(ENTRY.IND_MC_WAIT_PRINTER);
        if (system.traits.translatesPrinterCodes) this.setTranslations(DEFAULT_TRANSLATIONS);
        system.charge(COST.table);
      },
      MC_PRINT_TRANSLATION: () => {
        const count = memory.peek(cpu.hl);
        system.setCarry(count <= MOST_TRANSLATIONS);
        if (count > MOST_TRANSLATIONS) return;
        this.setTranslations(
          Array.from({ length: count * 2 }, (_, index) => memory.peek((cpu.hl + 1 + index) & 0xffff)),
        );
        system.charge(COST.table);
      },
      MC_TRANSLATE: () => {
        const character = this.translate(cpu.a);
        system.setCarry(character === undefined);
        cpu.a = character ?? SEND_NOTHING;
        system.charge(COST.translate);
      },
      MC_TRY_PRINTER: () => {
        const { busy } = this;
        if (busy) system.delay(TRY_MICROSECONDS);
        else this.send(cpu.a);
        cpu.bc++;
        system.setCarry(!busy);
        system.setZero(!busy || cpu.bc >= TRIES);
        system.charge(COST.busy + COST.send);
      },
      MC_BUSY_PRINTER: () => {
        system.setCarry(this.busy);
        system.charge(COST.busy);
      },
      MC_SEND_PRINTER: () => {
        this.send(cpu.a);
        cpu.a &= ~STROBE;
        system.setCarry(true);
        system.charge(COST.send);
      },
    };
  }

  get busy(): boolean {
    return (this.system.cpc.input(PORT.PPI_B) & PRINTER_BUSY) !== 0;
  }

  /** What MC PRINT CHAR sends for a character, if anything. */
  translate(character: number): number | undefined {
    const { memory, traits } = this.system;
    if (!traits.translatesPrinterCodes) return character;
    const end = TRANSLATION_TABLE + memory.peek(TRANSLATION_TABLE) * 2;
    for (let pair = TRANSLATION_TABLE + 1; pair < end; pair += 2) {
      if (memory.peek(pair) !== character) continue;
      const translated = memory.peek(pair + 1);
      return translated === SEND_NOTHING ? undefined : translated;
    }
    return character;
  }

  send(character: number): void {
    const { cpc } = this.system;
    cpc.output(PORT.PRINTER, character & ~STROBE);
    cpc.output(PORT.PRINTER, character | STROBE);
    cpc.output(PORT.PRINTER, character & ~STROBE);
  }

  private setTranslations(pairs: readonly number[]): void {
    const { memory } = this.system;
    memory.write(TRANSLATION_TABLE, pairs.length / 2);
    for (const [index, byte] of pairs.entries()) memory.write(TRANSLATION_TABLE + 1 + index, byte);
  }
}
