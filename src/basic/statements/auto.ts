import type { Compiler } from '../compiler/compiler.ts';
import type { Family } from '../compiler/family.ts';
import { enter, ready } from '../runtime/routines.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { LAST_LINE_NUMBER } from '../tokens/program.ts';
import { splitLineNumber } from '../tokens/tokenise.ts';
import { edit, isBlank, readBuffer, textOfLine, writeBuffer } from './line-buffer.ts';
import { NEW_LINE } from './messages.ts';
import { storeLine } from './prompt.ts';

const AUTO_DEFAULT = 10;

/** Moves AUTO on, and ends it past the last line number. */
function advanceAuto({ state }: Runtime): void {
  const next = state.autoLine.value + state.autoStep.value;
  state.isAuto.value = next > LAST_LINE_NUMBER ? 0 : 0xff;
  state.autoLine.value = next;
}

/** BASIC 1.1 puts the number, and the line if there is one, in the editor. */
function compileAuto(c: Compiler): void {
  const { runtime, state } = c;
  c.step(() => {
    const line = runtime.program.find(state.autoLine.value);
    writeBuffer(runtime, line === 0 ? `${state.autoLine.value} ` : textOfLine(runtime, line));
    state.isAuto.value = 0;
  });
  c.step(() => {
    const isEntered = edit(runtime);
    runtime.print(NEW_LINE);
    if (!isEntered) return ready(runtime);
    advanceAuto(runtime);
    const text = readBuffer(runtime);
    const numbered = splitLineNumber(text);
    if (numbered === undefined) state.isAuto.value = 0;
    const isNothing = numbered && isBlank(text.slice(numbered.start)) && runtime.program.find(numbered.number) === 0;
    return enter(runtime, isNothing ? 'PROMPT' : 'OBEY');
  });
}

/** BASIC 1.0 prints the number, with a star if the line exists, and takes only the statements. */
function compileAutoByPrompt(c: Compiler): void {
  const { runtime, state } = c;
  const number = c.local();
  c.step(() => {
    runtime.print(`${state.autoLine.value}${runtime.program.find(state.autoLine.value) === 0 ? ' ' : '*'}`);
    writeBuffer(runtime, '');
    state.isAuto.value = 0;
  });
  c.step(() => {
    if (!edit(runtime)) return ready(runtime);
    runtime.print(NEW_LINE);
    number.value = state.autoLine.value;
    advanceAuto(runtime);
    return undefined;
  });
  c.step(() => {
    const text = readBuffer(runtime);
    if (text !== '') storeLine(runtime, number.value, text);
    return enter(runtime, text === '' ? 'PROMPT' : 'LINE_STORED');
  });
}

export const AUTO: Family = {
  statements: {
    AUTO(c, { numbers }) {
      const { runtime, state } = c;
      c.requireEnd();
      c.step(() => {
        [state.autoLine.value, state.autoStep.value] = [numbers[0], numbers[1]].map((reference) =>
          reference ? runtime.program.numberIn(reference) : AUTO_DEFAULT,
        );
        state.isAuto.value = 0xff;
        return enter(runtime, 'PROMPT');
      });
    },
  },

  routines: {
    AUTO: (c) => (c.traits.autoEditsLines ? compileAuto(c) : compileAutoByPrompt(c)),
  },
};
