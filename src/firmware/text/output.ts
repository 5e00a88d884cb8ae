// TXT OUTPUT and the routines under it, each of which a program can replace.

import { ENTRY } from '../entries.ts';
import { HOOK_CALLERS } from '../hook-callers.ts';
import type { System } from '../system.ts';
import type { TrapRegistry } from '../trap-registry.ts';
import type { ControlTable } from './control-table.ts';
import { TEXT_COSTS } from './costs.ts';
import { NO_CHARACTER } from './matrices.ts';
import type { Text } from './text.ts';
import { TEXT_VARIABLES } from './variables.ts';

export function addOutputRoutines(traps: TrapRegistry, system: System, text: Text, controls: ControlTable): void {
  const { cpu, memory, edition } = system;
  const { cursor } = text;
  const costs = TEXT_COSTS[edition];
  const { writesGraphics } = TEXT_VARIABLES[edition];
  const { callDrawCursor, callOutAction, callUnwrite } = HOOK_CALLERS;
  const tag = traps.routine('GRA_WR_CHAR');

  const printIsHooked = (): boolean => system.isIntercepted(ENTRY.IND_TXT_WRITE_CHAR) || cursor.areInUse();
  const isTagged = (): boolean => memory.peek(writesGraphics) !== 0;
  const actionNeedsZ80 = (): boolean => {
    if (isTagged()) return tag.isHooked();
    return controls.takes(cpu.a) ? controls.needsZ80(cpu.a) : printIsHooked();
  };
  const giveCharacter = (code: number): void => {
    cpu.a = code === NO_CHARACTER ? 0 : code;
    system.setCarry(code !== NO_CHARACTER);
    system.setZero(code === NO_CHARACTER);
  };

  function act(): void {
    if (isTagged()) tag.run();
    else if (controls.takes(cpu.a)) controls.obey();
    else text.print(cpu.a);
  }

  traps.addRoutines(
    costs,
    {
      TXT_OUTPUT: () => {
        const { af, bc, de, hl } = cpu;
        act();
        cpu.af = af;
        cpu.bc = bc;
        cpu.de = de;
        cpu.hl = hl;
      },
    },
    {
      areInUse: () => system.isIntercepted(ENTRY.IND_TXT_OUT_ACTION) || actionNeedsZ80(),
      divert: () => system.call(callOutAction),
    },
  );

  traps.addRoutines(
    costs,
    { IND_TXT_OUT_ACTION: act },
    {
      areInUse: actionNeedsZ80,
      divert: (run) => {
        if (isTagged()) system.call(traps.addressOf('GRA_WR_CHAR'));
        else if (controls.takes(cpu.a)) run();
        else system.call(traps.addressOf('TXT_WR_CHAR'));
      },
    },
  );

  traps.addRoutines(
    costs,
    { TXT_WR_CHAR: () => text.print(cpu.a) },
    {
      areInUse: () => printIsHooked() && text.isVduEnabled,
      divert: () =>
        cursor.divert(() => {
          cursor.toggle();
          cpu.hl = text.advance();
          if (!cursor.areInUse()) system.call(ENTRY.IND_TXT_DRAW_CURSOR);
          system.call(ENTRY.IND_TXT_WRITE_CHAR);
        }),
    },
  );

  traps.addRoutines(
    costs,
    {
      TXT_RD_CHAR: () => {
        cursor.toggle();
        giveCharacter(text.readAt(text.readingPosition()));
        cursor.toggle();
      },
    },
    {
      areInUse: () => system.isIntercepted(ENTRY.IND_TXT_UNWRITE) || cursor.areInUse(),
      divert: () =>
        cursor.divert(() => {
          cursor.toggle();
          text.readingPosition();
          if (!cursor.areInUse()) system.call(callDrawCursor);
          system.call(callUnwrite);
        }),
    },
  );

  traps.addRoutines(costs, {
    IND_TXT_WRITE_CHAR: () => text.writeAt(cpu.hl, cpu.a),
    IND_TXT_UNWRITE: () => giveCharacter(text.readAt(cpu.hl)),
    // TXT UNDRAW CURSOR is the same routine.
    IND_TXT_DRAW_CURSOR: () => {
      if (cursor.isVisible) cursor.invert();
    },
  });
}
