import { CARRY, ZERO } from '../../chips/z80/flags.ts';
import { CODE } from '../keys/codes.ts';
import type { System, Traps } from '../system.ts';
import type { Text } from '../text/text.ts';
import { CopyCursor } from './copy-cursor.ts';
import { EditState, FIELD, REPAINT } from './edit-state.ts';
import { EditingKeys, READ_SCREEN, UPDATE } from './editing-keys.ts';
import { LineView } from './line-view.ts';

// The branches in roms/os/editor.asm.
const [WRITE, WAIT_WITH_CURSOR, WAIT, NEW_LINE, FINISH] = [0, 1, 2, 3, 4];
const [THEN_UPDATE, THEN_OUTPUT, THEN_READ] = [0, 1, 2];

const KEY_MICROSECONDS = 300;

/** The line editor, as steps between which the Z80 waits for keys and calls the text VDU. */
export function editorTraps(system: System, text: Text): Traps {
  const { cpu } = system;
  const { window } = text;
  const state = new EditState(system);
  const copyCursor = new CopyCursor(state, text);
  const view = new LineView(system, state, text, copyCursor);
  const keys = new EditingKeys(system.traits, state, text, view, copyCursor);

  function pastLineNumber(): number {
    let digits = 0;
    while (digits < state.length && state.characterAt(digits) >= 0x30 && state.characterAt(digits) <= 0x39) digits++;
    return digits === 0 ? 0 : Math.min(digits + 1, state.length);
  }

  function nextStep(): number {
    const character = view.nextCharacter();
    if (character !== undefined) {
      cpu.a = character;
      return WRITE;
    }
    const ending = state.get(FIELD.ending);
    if (ending !== 0) return ending === CODE.ESC && window.position >> 8 !== window.left ? NEW_LINE : FINISH;
    // A cursor is drawn by inverting its cell, so two in one place would cancel out.
    if (copyCursor.isAt(window.validate(window.position) & 0xffff)) return WAIT;
    copyCursor.noteRolls();
    return WAIT_WITH_CURSOR;
  }

  function goOnWith(result: number): void {
    if (result >= 0) cpu.a = result;
    system.branch(result === UPDATE ? THEN_UPDATE : result === READ_SCREEN ? THEN_READ : THEN_OUTPUT);
    system.charge(KEY_MICROSECONDS);
  }

  return {
    EDIT_START: () => {
      state.open(cpu.hl);
      if (system.traits.editsPastLineNumber) state.set(FIELD.toEcho, pastLineNumber());
      state.set(FIELD.repaint, REPAINT.wanted);
    },
    EDIT_NEXT: () => system.branch(nextStep()),
    EDIT_WRITTEN: () => view.written(),
    EDIT_CURSOR_SHOWN: () => copyCursor.followRolls(),
    EDIT_KEY: () => goOnWith(keys.obey(cpu.a)),
    EDIT_COPIED: () => goOnWith(keys.finishCopy(system.carry ? cpu.a : undefined)),
    EDIT_FINISH: () => {
      copyCursor.invert();
      cpu.a = state.get(FIELD.ending);
      cpu.f = cpu.a === CODE.RETURN ? CARRY : cpu.a === CODE.ESC ? ZERO : 0;
    },
  };
}
