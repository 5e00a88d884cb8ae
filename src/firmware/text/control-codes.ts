// The routines of the control codes that are no jumpblock entry. HL points at the code, and A has its last parameter.

import { BORDER, type Inks } from '../screen/inks.ts';
import type { System } from '../system.ts';
import type { TrapRegistry } from '../trap-registry.ts';
import { TEXT_COSTS } from './costs.ts';
import type { Text } from './text.ts';
import { positionOf } from './window.ts';

export function addControlCodes(traps: TrapRegistry, system: System, text: Text, inks: Inks): void {
  const { cpu, memory } = system;
  const { window, cursor } = text;
  const costs = TEXT_COSTS[system.edition];
  const parameter = (number: number): number => memory.peek((cpu.hl + number) & 0xffff);

  const atCursor = (action: (column: number, row: number) => void) => (): void => {
    cursor.toggle();
    const position = window.settle();
    action(position >> 8, position & 0xff);
    cursor.toggle();
  };
  const step = (across: number, down: number): (() => void) =>
    atCursor((column, row) => {
      window.position = positionOf(column + across, row + down);
    });
  const eraseFromRowStart = atCursor((column, row) => window.erase(window.left, row, column, row));
  const eraseToRowEnd = atCursor((column, row) => window.erase(column, row, window.right, row));

  traps.addRoutines(costs, {
    TXT_CODE_IGNORE: () => {},
    TXT_CODE_BACKGROUND: () => {
      text.isTransparent = (cpu.a & 1) !== 0;
    },
    TXT_CODE_INK: () => inks.set((parameter(1) & 15) + 1, parameter(2), parameter(3)),
    TXT_CODE_BORDER: () => inks.set(BORDER, parameter(1), parameter(2)),
    TXT_CODE_MATRIX: () => text.matrices.define(parameter(1), cpu.hl + 2),
  });

  traps.addRoutines(
    costs,
    {
      TXT_CODE_VALIDATE: step(0, 0),
      TXT_CODE_LEFT: step(-1, 0),
      TXT_CODE_RIGHT: step(1, 0),
      TXT_CODE_DOWN: step(0, 1),
      TXT_CODE_UP: step(0, -1),
      TXT_CODE_RETURN: atCursor((_, row) => {
        window.position = positionOf(window.left, row);
      }),
      TXT_CODE_HOME: () => cursor.moveTo(window.home),
      TXT_CODE_LOCATE: () => cursor.moveTo(window.fromLogical(positionOf(parameter(1), parameter(2)))),
      TXT_CODE_WINDOW: () =>
        text.setWindow(positionOf(parameter(1), parameter(3)), positionOf(parameter(2), parameter(4))),
      TXT_CODE_ERASE_CELL: atCursor((column, row) => window.erase(column, row, column, row)),
      TXT_CODE_ERASE_FROM_ROW_START: eraseFromRowStart,
      TXT_CODE_ERASE_TO_ROW_END: eraseToRowEnd,
      TXT_CODE_ERASE_FROM_WINDOW_START: () => {
        eraseFromRowStart();
        // Above the screen's first row is row 255, so from there the window's whole width is erased, top to bottom.
        const above = (window.position - 1) & 0xff;
        if (above >= window.top) window.erase(window.left, window.top, window.right, above);
      },
      TXT_CODE_ERASE_TO_WINDOW_END: () => {
        eraseToRowEnd();
        const below = (window.position & 0xff) + 1;
        if (below <= window.bottom) window.erase(window.left, below, window.right, window.bottom);
      },
    },
    cursor,
  );
}
