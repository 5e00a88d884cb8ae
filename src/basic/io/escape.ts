// How ESC pauses a program, or a long statement.
import { CARRY } from '../../chips/z80/flags.ts';
import { byEdition } from '../../firmware/editions.ts';
import { ENTRY } from '../../firmware/entries.ts';
import type { Compiler } from '../compiler/compiler.ts';
import { enter } from '../runtime/routines.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { Step } from '../runtime/step.ts';
import { SPACE } from '../tokens/characters.ts';

/** BASIC knows its own events by these addresses, at which its ROM has a RET. */
export const EVENT_ROUTINES = byEdition({ subroutine: [0xc879, 0xc929, 0xc926], escape: [0xc45e, 0xc495, 0xc492] });
/** This ROM select enables whichever upper ROM is selected. */
export const THIS_ROM = 0xfd;

const ESCAPE = 0xfc;
/** The key manager puts this in its buffer where the break came. */
export const BREAK_MARK = 0xef;
export const NO_KEY = -1;
/** This bit of TXT ASK STATE's answer means that the cursor is off. */
const CURSOR_OFF = 0x02;

export function armBreak(runtime: Runtime): void {
  if (runtime.state.allowsBreak.value === 0) return;
  runtime.cpu.de = EVENT_ROUTINES[runtime.edition].escape;
  runtime.cpu.c = THIS_ROM;
  runtime.call(ENTRY.KM_ARM_BREAK);
}

export const readKey = (runtime: Runtime): number =>
  runtime.ask(ENTRY.KM_READ_CHAR, ({ f, a }) => (f & CARRY ? a : NO_KEY));

/** Adds steps that hold the sound and wait for a key. After ESC they go to `onEscape`; after any other, on. */
export function compilePause(c: Compiler, onEscape: () => Step): void {
  const { runtime, cpu } = c;
  const [hadSound, textState] = [c.local(), c.local()];
  c.step(() => {
    hadSound.value = runtime.ask(ENTRY.SOUND_HOLD, ({ f }) => f & CARRY);
    textState.value = c.traits.knowsTextState ? runtime.ask(ENTRY.TXT_ASK_STATE, ({ a }) => a) : CURSOR_OFF;
    runtime.call(ENTRY.TXT_CUR_ON);
  });
  const wait: Step = c.step(() => {
    const key = runtime.ask(ENTRY.KM_WAIT_CHAR, ({ a }) => a);
    if (key === BREAK_MARK) return wait;
    if (textState.value & CURSOR_OFF) runtime.call(ENTRY.TXT_CUR_OFF);
    if (key === ESCAPE) return onEscape();
    cpu.a = key;
    if (key !== SPACE) runtime.call(ENTRY.KM_CHAR_RETURN);
    if (hadSound.value !== 0) runtime.call(ENTRY.SOUND_CONTINUE);
    return undefined;
  });
}

/** Adds the steps with which a long statement lets ESC pause it and break into it. They take two locals. */
export function pauseOnEscape(c: Compiler): void {
  const { runtime } = c;
  c.step(() => (readKey(runtime) === ESCAPE ? undefined : done));
  compilePause(c, () => enter(runtime, 'BREAK'));
  c.step(() => armBreak(runtime));
  const done = c.step(() => {});
}
