// The screen pack's jumpblock entries, but for SCR SET MODE and the two that draw lines.

import { ENTRY } from '../entries.ts';
import type { System } from '../system.ts';
import type { Matrices } from '../text/matrices.ts';
import type { TrapRegistry } from '../trap-registry.ts';
import { SCREEN_COSTS } from './costs.ts';
import { BORDER } from './inks.ts';
import { along, BLOCK_MASK, LAST_ROW, lineAbove, lineBelow, ROW_LINES } from './layout.ts';
import { combine, WRITE_MODE } from './pixel-writer.ts';
import type { ScreenPack } from './screen-pack.ts';
import { SCREEN_VARIABLES } from './variables.ts';

const DEFAULT_BASE = 0xc0;
const DEFAULT_MODE = 1;

export function addScreenEntries(traps: TrapRegistry, system: System, pack: ScreenPack, matrices: Matrices): void {
  const { cpu, memory, edition } = system;
  const { screen, inks, areas, cells, writer } = pack;
  const costs = SCREEN_COSTS[edition];
  const at = SCREEN_VARIABLES[edition];
  const matrix = new Uint8Array(ROW_LINES);
  const inkPlace = (): number => (cpu.a & 15) + 1;

  function reset(): void {
    writer.setMode(WRITE_MODE.FORCE);
    system.restoreEntries(ENTRY.IND_SCR_READ, ENTRY.IND_SCR_MODE_CLEAR);
    inks.reset();
  }

  /**
   * The manual says that the registers are corrupted, but programs find the tables of colours through them, or reuse
   * BC.
   */
  function setColours(place: number): void {
    inks.set(place, cpu.b, cpu.c);
    cpu.de = at.secondColours + place;
    cpu.hl = at.firstColours + place;
    cpu.b = memory.peek(cpu.hl);
    cpu.c = memory.peek(cpu.de);
    cpu.a = 0xff;
  }

  function giveLocation(): void {
    cpu.a = screen.base;
    cpu.hl = screen.offset;
  }

  function goToLine(address: number): void {
    if ((address ^ cpu.hl) & BLOCK_MASK) system.charge(costs.crossRow);
    cpu.hl = address;
  }

  const writeIn = (mode: number) => (): void => {
    cpu.a = combine(mode, memory.peek(cpu.hl), cpu.c, cpu.b);
    memory.write(cpu.hl, cpu.a);
  };

  traps.addRoutines(costs, {
    SCR_INITIALISE: () => {
      reset();
      screen.setPosition(DEFAULT_BASE, 0);
      screen.setMode(DEFAULT_MODE);
      pack.clear();
    },
    SCR_RESET: reset,
    SCR_SET_OFFSET: () => screen.show(screen.base, cpu.hl),
    SCR_SET_BASE: () => screen.show(cpu.a, screen.offset),
    SCR_SET_POSITION: () => {
      screen.setPosition(cpu.a, cpu.hl);
      giveLocation();
    },
    SCR_GET_LOCATION: giveLocation,
    SCR_GET_MODE: () => {
      cpu.a = memory.peek(at.mode);
      system.setCarry(cpu.a === 0);
      system.setZero(cpu.a === 1);
    },
    // The SCR MODE CLEAR indirection leads here too.
    SCR_CLEAR: () => pack.clear(),
    SCR_CHAR_LIMITS: () => {
      cpu.b = screen.lastColumn;
      cpu.c = LAST_ROW;
    },
    SCR_CHAR_POSITION: () => {
      cpu.hl = screen.characterAddress(cpu.h, cpu.l);
      cpu.b = screen.characterBytes;
    },
    SCR_DOT_POSITION: () => {
      cpu.hl = screen.dotAddress(cpu.de, cpu.hl);
      cpu.b = screen.lastPixel;
      cpu.c = screen.dotMask(cpu.de);
      system.charge(screen.dotTime(cpu.de));
    },
    SCR_NEXT_BYTE: () => {
      cpu.hl = along(cpu.hl, 1);
    },
    SCR_PREV_BYTE: () => {
      cpu.hl = along(cpu.hl, -1);
    },
    SCR_NEXT_LINE: () => goToLine(lineBelow(cpu.hl)),
    SCR_PREV_LINE: () => goToLine(lineAbove(cpu.hl)),
    SCR_INK_ENCODE: () => {
      cpu.a = screen.encode(cpu.a);
    },
    SCR_INK_DECODE: () => {
      cpu.a = screen.decode(cpu.a);
    },
    SCR_SET_INK: () => setColours(inkPlace()),
    SCR_GET_INK: () => {
      cpu.bc = inks.get(inkPlace());
    },
    SCR_SET_BORDER: () => setColours(BORDER),
    SCR_GET_BORDER: () => {
      cpu.bc = inks.get(BORDER);
    },
    SCR_SET_FLASHING: () => {
      inks.periods = cpu.hl;
    },
    SCR_GET_FLASHING: () => {
      cpu.hl = inks.periods;
    },
    SCR_FLASH_INKS: () => inks.atFrameFlyback(),
    SCR_START_FLASHING: () => inks.startFlashing(),
    SCR_FILL_BOX: () => areas.fill(cpu.h, cpu.l, cpu.d, cpu.e, cpu.a),
    SCR_FLOOD_BOX: () => areas.flood(cpu.hl, cpu.d, cpu.e, cpu.c),
    SCR_CHAR_INVERT: () => cells.invert(cpu.h, cpu.l, cpu.b, cpu.c),
    SCR_HW_ROLL: () => areas.rollScreen(cpu.b !== 0, cpu.a),
    SCR_SW_ROLL: () => areas.rollBox(cpu.h, cpu.l, cpu.d, cpu.e, cpu.b !== 0, cpu.a),
    // Both leave their pointers past the data, which the manual does not promise.
    SCR_UNPACK: () => {
      const masks = cells.unpack(matrices.read(cpu.hl));
      const size = screen.characterBytes * ROW_LINES;
      for (let index = 0; index < size; index++) memory.write((cpu.de + index) & 0xffff, masks[index]);
      cpu.hl = (cpu.hl + ROW_LINES) & 0xffff;
      cpu.de = (cpu.de + size) & 0xffff;
    },
    SCR_REPACK: () => {
      cells.repack(cpu.h, cpu.l, cpu.a, matrix);
      matrices.write(cpu.de, matrix);
      cpu.de = (cpu.de + ROW_LINES) & 0xffff;
    },
    SCR_ACCESS: () => writer.setMode(cpu.a),
    SCR_PIXELS: writeIn(WRITE_MODE.FORCE),
    SCR_PIXELS_XOR: writeIn(WRITE_MODE.XOR),
    SCR_PIXELS_AND: writeIn(WRITE_MODE.AND),
    SCR_PIXELS_OR: writeIn(WRITE_MODE.OR),
    IND_SCR_READ: () => {
      cpu.a = screen.decode(memory.peek(cpu.hl), cpu.c);
    },
  });
}
