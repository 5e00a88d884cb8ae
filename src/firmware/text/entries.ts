// The text pack's jumpblock entries, but for those that write and read characters.

import { ENTRY } from '../entries.ts';
import type { System } from '../system.ts';
import type { TrapRegistry } from '../trap-registry.ts';
import type { ControlTable } from './control-table.ts';
import { TEXT_COSTS } from './costs.ts';
import { MATRIX_SIZE } from './matrices.ts';
import type { Text } from './text.ts';
import { STREAM_FLAG, TEXT_VARIABLES } from './variables.ts';
import { positionOf, ROLL_UP } from './window.ts';

export function addTextEntries(traps: TrapRegistry, system: System, text: Text, controls: ControlTable): void {
  const { cpu, memory, edition } = system;
  const { window, cursor, streams, matrices } = text;
  const costs = TEXT_COSTS[edition];
  const at = TEXT_VARIABLES[edition];
  const { CURSOR_DISABLED, CURSOR_OFF } = STREAM_FLAG;

  function reset(): void {
    system.restoreEntries(ENTRY.IND_TXT_DRAW_CURSOR, ENTRY.IND_TXT_OUT_ACTION);
    controls.reset();
  }

  function giveTable(hasTable: boolean, first: number, address: number): void {
    system.setCarry(hasTable);
    cpu.a = first;
    cpu.hl = address;
  }

  traps.addRoutines(costs, {
    TXT_INITIALISE: () => {
      reset();
      matrices.forgetTable();
      text.resetStream(1, 0);
      streams.makeAllAlike();
    },
    TXT_RESET: reset,
    TXT_SET_GRAPHIC: () => memory.write(at.writesGraphics, cpu.a),
    TXT_GET_WINDOW: () => {
      cpu.hl = window.home;
      cpu.de = positionOf(window.right, window.bottom);
      system.setCarry(window.isPartOfScreen);
    },
    TXT_GET_CURSOR: () => {
      cpu.hl = window.toLogical(window.position);
      cpu.a = window.rollCount;
    },
    TXT_VALIDATE: () => {
      const valid = window.validate(window.fromLogical(cpu.hl));
      cpu.hl = window.toLogical(valid & 0xffff);
      if (valid >= ROLL_UP) cpu.b = valid & ROLL_UP ? 0xff : 0;
      system.setCarry(valid < ROLL_UP);
    },
    // TXT REMOVE CURSOR is the same routine.
    TXT_PLACE_CURSOR: () => cursor.invert(),
    TXT_GET_PEN: () => {
      cpu.a = text.pen;
    },
    TXT_GET_PAPER: () => {
      cpu.a = text.paper;
    },
    TXT_SET_BACK: () => {
      text.isTransparent = cpu.a !== 0;
    },
    TXT_GET_BACK: () => {
      cpu.a = text.backgroundMode;
      system.setZero(cpu.a === 0);
    },
    TXT_GET_MATRIX: () => {
      cpu.hl = matrices.addressOf(cpu.a);
      system.setCarry(matrices.isUserDefined(cpu.a));
    },
    TXT_SET_MATRIX: () => {
      system.setCarry(matrices.define(cpu.a, cpu.hl));
      // The manual calls HL corrupt, but loops that define several characters rely on its moving on.
      if (system.carry) cpu.hl = (cpu.hl + MATRIX_SIZE) & 0xffff;
    },
    TXT_SET_M_TABLE: () => {
      const { hasTable, firstInTable, table } = matrices;
      matrices.setTable(cpu.de, cpu.hl);
      giveTable(hasTable, firstInTable, table);
    },
    TXT_GET_M_TABLE: () => giveTable(matrices.hasTable, matrices.firstInTable, matrices.table),
    TXT_GET_CONTROLS: () => {
      cpu.hl = at.controlTable;
    },
    TXT_STR_SELECT: () => {
      cpu.a = streams.select(cpu.a);
    },
    TXT_SWAP_STREAMS: () => streams.swap(cpu.b, cpu.c),
    TXT_ASK_STATE: () => {
      cpu.a = memory.peek(at.flags);
    },
  });

  traps.addRoutines(
    costs,
    {
      TXT_VDU_ENABLE: () => {
        text.isVduEnabled = true;
      },
      TXT_VDU_DISABLE: () => {
        text.isVduEnabled = false;
      },
      TXT_WIN_ENABLE: () => text.setWindow(cpu.hl, cpu.de),
      TXT_CLEAR_WINDOW: () => text.clearWindow(),
      TXT_SET_COLUMN: () => cursor.moveTo(positionOf(cpu.a + window.left - 1, window.position)),
      TXT_SET_ROW: () => cursor.moveTo(positionOf(window.position >> 8, cpu.a + window.top - 1)),
      TXT_SET_CURSOR: () => cursor.moveTo(window.fromLogical(cpu.hl)),
      TXT_CUR_ENABLE: () => cursor.changeFlags(0, CURSOR_DISABLED),
      TXT_CUR_DISABLE: () => cursor.changeFlags(CURSOR_DISABLED, 0),
      TXT_CUR_ON: () => cursor.changeFlags(0, CURSOR_OFF),
      TXT_CUR_OFF: () => cursor.changeFlags(CURSOR_OFF, 0),
      TXT_SET_PEN: () => {
        text.pen = cpu.a;
      },
      TXT_SET_PAPER: () => {
        text.paper = cpu.a;
      },
      TXT_INVERSE: () => text.swapInks(),
    },
    cursor,
  );
}
