import { ENTRY } from '../../firmware/entries.ts';
import type { Family } from '../compiler/family.ts';
import { ERROR, fail } from '../errors.ts';
import { skipBlanks } from '../numbers/parse.ts';
import { enter, ready } from '../runtime/routines.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { Step } from '../runtime/step.ts';
import { AT_PROMPT, fromStoredLine, STACK_TOP } from '../runtime/workspace.ts';
import { SPACE } from '../tokens/characters.ts';
import { splitLineNumber, tokeniseLine } from '../tokens/tokenise.ts';
import { skipToken } from '../tokens/walk.ts';
import { allowBreak } from './breaks.ts';
import { edit, isBlank, readBuffer, textOfLine, writeBuffer } from './line-buffer.ts';
import { NEW_LINE, selectScreen, startFreshLine } from './messages.ts';
import { HOOKS, newProgram, resetExecution } from './resets.ts';

function withoutSpaces(tokens: Uint8Array): Uint8Array {
  const kept: number[] = [];
  for (let at = 0; at < tokens.length; at = skipToken(tokens, at)) {
    if (tokens[at] !== SPACE) kept.push(...tokens.subarray(at, skipToken(tokens, at)));
  }
  return Uint8Array.from(kept);
}

/** Tokenises into the buffer below the program. */
function tokenise(runtime: Runtime, text: string): Uint8Array {
  const { ram, state, version, costs } = runtime;
  const { tokens: typed, overflows, tooLong } = tokeniseLine(text, version);
  const tokens = state.dropsSpaces.value === 0 ? typed : withoutSpaces(typed);
  for (const _ of overflows) runtime.warn(ERROR.OVERFLOW);
  if (tooLong) fail(ERROR.LINE_TOO_LONG);
  runtime.charge(text.length * costs.tokeniseByte);
  const start = state.tokenBuffer.value;
  ram.set(tokens, start);
  ram.fill(0, start + tokens.length, start + tokens.length + 2);
  runtime.code.forget();
  return tokens;
}

/** Stores a numbered line, or deletes it if there is nothing after the number. The caller then resets execution. */
export function storeLine(runtime: Runtime, number: number, text: string): void {
  const { program } = runtime;
  program.forgetLineAddresses();
  const tokens = tokenise(runtime, text);
  if (!isBlank(String.fromCharCode(...tokens.subarray(0, -1)))) program.store(number, tokens);
  else if (program.find(number) !== 0) program.remove(number, number);
  else fail(ERROR.LINE_DOES_NOT_EXIST);
}

function editLine(runtime: Runtime, line: number): Step {
  writeBuffer(runtime, textOfLine(runtime, line));
  return enter(runtime, 'EDIT');
}

export const PROMPT: Family = {
  statements: {
    EDIT(c, { target }) {
      const { runtime } = c;
      const { program } = runtime;
      c.requireEnd();
      c.step(() => {
        const line = program.find(target ? program.numberIn(target) : 0) || fail(ERROR.LINE_DOES_NOT_EXIST);
        runtime.publish(c.origin);
        return editLine(runtime, line);
      });
    },
  },

  routines: {
    READY(c) {
      const { runtime, state } = c;
      c.step(() => {
        runtime.cpu.a = 0;
        if (c.traits.hasHooks && c.ram[HOOKS.start] !== HOOKS.RET) runtime.call(HOOKS.start);
      });
      c.step(() => {
        runtime.strings.dropTemporaries();
        selectScreen(runtime);
        if (runtime.line !== 0) runtime.call(ENTRY.SOUND_HOLD);
        allowBreak(runtime, false);
        startFreshLine(runtime);
      });
      c.step(() => {
        state.routineArgument.value = state.isProtected.value;
      });
      c.step(() => {
        if (state.routineArgument.value !== 0) newProgram(runtime);
      });
      c.step(() => {
        if (state.error.value !== ERROR.SYNTAX) return undefined;
        state.error.value = 0;
        const line = fromStoredLine(state.errorLine.value);
        if (line === 0) return undefined;
        return editLine(
          runtime,
          runtime.program.find(runtime.program.numberOf(line)) || fail(ERROR.LINE_DOES_NOT_EXIST),
        );
      });
      c.step(() => {
        runtime.print(`Ready${NEW_LINE}`);
        return enter(runtime, 'PROMPT');
      });
    },

    PROMPT(c) {
      const { runtime, state } = c;
      const { view } = runtime;
      const start = c.step(() => {
        runtime.line = 0;
        if (state.isAuto.value !== 0) return enter(runtime, 'AUTO');
        writeBuffer(runtime, '');
        view.setUint16(STACK_TOP, AT_PROMPT[runtime.edition], true);
        return undefined;
      });
      c.step(() => {
        if (!edit(runtime)) return start;
        view.setUint16(STACK_TOP, 0, true);
        return enter(runtime, 'ENTERED');
      });
    },

    ENTERED(c) {
      c.step(() => {
        c.runtime.print(NEW_LINE);
        return enter(c.runtime, 'OBEY');
      });
    },

    EDIT(c) {
      const { runtime } = c;
      c.step(() => {
        const isEntered = edit(runtime);
        runtime.print(NEW_LINE);
        return isEntered ? enter(runtime, 'OBEY') : ready(runtime);
      });
    },

    /** Stores the line that is in the buffer, or runs it. */
    OBEY(c) {
      const { runtime, state } = c;
      c.step(() => {
        const text = readBuffer(runtime);
        if (isBlank(text)) return enter(runtime, 'PROMPT');
        const numbered = splitLineNumber(text);
        if (numbered) storeLine(runtime, numbered.number, text.slice(numbered.start));
        else tokenise(runtime, text.slice(skipBlanks(text, 0)));
        return numbered && enter(runtime, 'LINE_STORED');
      });
      c.step(() => {
        allowBreak(runtime, true);
        // After the editor has opened on a syntax error, the faulty line is still the current one.
        return runtime.code.statement(runtime.line, state.tokenBuffer.value - 1);
      });
    },

    LINE_STORED(c) {
      c.step(() => resetExecution(c.runtime));
      c.step(() => enter(c.runtime, 'PROMPT'));
    },
  },
};
