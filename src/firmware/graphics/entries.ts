// The graphics pack's jumpblock entries. A point is given in DE and HL.

import { ENTRY } from '../entries.ts';
import { WRITE_MODE } from '../screen/pixel-writer.ts';
import type { ScreenPack } from '../screen/screen-pack.ts';
import type { System } from '../system.ts';
import type { TrapRegistry } from '../trap-registry.ts';
import { GRAPHICS_COSTS } from './costs.ts';
import { Fill } from './fill.ts';
import type { Graphics } from './graphics.ts';
import { GRAPHICS_VARIABLES } from './variables.ts';

export function addGraphicsEntries(
  traps: TrapRegistry,
  system: System,
  graphics: Graphics,
  screenPack: ScreenPack,
): void {
  const { cpu, memory, edition } = system;
  const { screen, writer } = screenPack;
  const costs = GRAPHICS_COSTS[edition];
  const at = GRAPHICS_VARIABLES[edition];

  function give(de: number, hl: number): void {
    cpu.de = de & 0xffff;
    cpu.hl = hl & 0xffff;
  }

  /** The registers are set to what Amstrad's entries happen to leave when they send the cursor home. */
  function giveCursor(): void {
    give(graphics.x, graphics.y);
  }

  function makeAbsolute(): void {
    give(graphics.x + cpu.de, graphics.y + cpu.hl);
  }

  function reset(): void {
    graphics.resetStyle();
    system.restoreEntries(ENTRY.IND_GRA_PLOT, ENTRY.IND_GRA_LINE);
  }

  traps.addRoutines(costs, {
    GRA_INITIALISE: () => {
      reset();
      graphics.restart(1, 0);
    },
    GRA_RESET: reset,
    GRA_DEFAULT: () => {
      writer.setMode(WRITE_MODE.FORCE);
      graphics.resetStyle();
    },
    GRA_MOVE_ABSOLUTE: () => graphics.moveTo(cpu.de, cpu.hl),
    GRA_MOVE_RELATIVE: () => {
      makeAbsolute();
      graphics.moveTo(cpu.de, cpu.hl);
    },
    GRA_ASK_CURSOR: giveCursor,
    GRA_SET_ORIGIN: () => {
      graphics.setOrigin(cpu.de, cpu.hl);
      giveCursor();
    },
    GRA_GET_ORIGIN: () => give(memory.peekWord(at.originX), memory.peekWord(at.originY)),
    GRA_WIN_WIDTH: () => graphics.setWindowWidth(cpu.de, cpu.hl),
    GRA_WIN_HEIGHT: () => graphics.setWindowHeight(cpu.de, cpu.hl),
    GRA_GET_W_WIDTH: () => give(graphics.left << graphics.xShift, ((graphics.right + 1) << graphics.xShift) - 1),
    GRA_GET_W_HEIGHT: () => give(graphics.top * 2, graphics.bottom * 2 + 1),
    GRA_CLEAR_WINDOW: () => {
      graphics.clearWindow();
      giveCursor();
    },
    GRA_SET_PEN: () => {
      graphics.pen = cpu.a;
    },
    GRA_GET_PEN: () => {
      cpu.a = graphics.pen;
    },
    GRA_SET_PAPER: () => {
      graphics.paper = cpu.a;
    },
    GRA_GET_PAPER: () => {
      cpu.a = graphics.paper;
    },
    GRA_SET_BACK: () => memory.write(at.isTransparent, cpu.a),
    GRA_SET_FIRST: () => memory.write(at.drawsFirstPoint, cpu.a),
    GRA_SET_LINE_MASK: () => memory.write(at.lineMask, cpu.a),
    GRA_FROM_USER: () => give(graphics.baseX(cpu.de), graphics.baseY(cpu.hl)),
    GRA_FILL: () => system.setCarry(new Fill(system, screenPack, graphics, cpu.a, cpu.de).run()),
  });

  traps.addRoutines(
    costs,
    {
      IND_GRA_TEST: () => {
        cpu.a = graphics.test(cpu.de, cpu.hl);
      },
    },
    {
      areInUse: () => system.isIntercepted(ENTRY.IND_SCR_READ),
      divert: (run) => {
        run();
        const [x, y] = [graphics.baseX(cpu.de), graphics.baseY(cpu.hl)];
        if (!graphics.contains(x, y)) return;
        cpu.hl = screen.dotAddress(x, y);
        cpu.c = screen.dotMask(x);
        system.call(ENTRY.IND_SCR_READ);
      },
    },
  );

  for (const action of ['PLOT', 'TEST', 'LINE'] as const) {
    const indirection = ENTRY[`IND_GRA_${action}`];
    const { run, isHooked } = traps.routine(`IND_GRA_${action}`);
    const areInUse = (): boolean => system.isIntercepted(indirection) || isHooked();
    const [absolute, relative] = [`GRA_${action}_ABSOLUTE`, `GRA_${action}_RELATIVE`] as const;
    traps.addRoutine(absolute, costs.absolute, run, { areInUse, divert: () => system.call(indirection) });
    traps.addRoutine(
      relative,
      costs.relative,
      () => {
        makeAbsolute();
        run();
      },
      {
        areInUse,
        divert: () => {
          makeAbsolute();
          system.call(indirection);
        },
      },
    );
  }
}
