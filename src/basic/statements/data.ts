import type { Family } from '../compiler/family.ts';
import { ERROR, fail, failInLine } from '../errors.ts';
import { PUNCTUATION } from '../grammar/cursor.ts';
import { countTokens, endOfStatement, skipSpaces } from '../grammar/scan.ts';
import { IO_COSTS } from '../io/costs.ts';
import { lacksVariable, readItem, storeItem } from '../io/items.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { fromStoredLine, toStoredLine } from '../runtime/workspace.ts';
import { LINE_HEADER_LENGTH } from '../tokens/program.ts';
import { MARK, TOKEN } from '../tokens/table.ts';

const TEXT_COLON = 0x3a;

/** From the byte after one item to the byte before the next, which is a comma or DATA. */
function findNextItem(runtime: Runtime, start: number): number {
  const { ram, program, state } = runtime;
  if (ram[start] === PUNCTUATION.COMMA) return start;
  const { passStatement, passToken } = IO_COSTS[runtime.edition];
  const { passByte, passCommentByte } = runtime.costs;
  // BASIC 1.0 reads a string on past a colon, up to a zero that may since have become a variable's offset.
  let at = runtime.traits.readsDataPastColon && ram[start] !== MARK.END_OF_LINE ? start + 1 : start;
  let cost = 0;
  do {
    const from = at;
    at = endOfStatement(ram, from, runtime.version);
    const isComment = ram[from] === TOKEN.REM || ram[from] === TOKEN.APOSTROPHE;
    cost += countTokens(ram, from, at) * passToken + (at - from) * (isComment ? passCommentByte : passByte);
    if (ram[at] !== MARK.COLON) {
      if (!program.isLine(at + 1)) fail(ERROR.DATA_EXHAUSTED);
      state.dataLine.value = toStoredLine(at + 1);
      at += LINE_HEADER_LENGTH;
    }
    at = skipSpaces(ram, at + 1);
    cost += passStatement;
  } while (ram[at] !== TOKEN.DATA);
  runtime.charge(cost);
  return at;
}

export const DATA: Family = {
  statements: {
    READ(c, { variables }) {
      const { runtime, state, ram } = c;
      const costs = IO_COSTS[c.runtime.edition];
      const terminator = c.traits.readsDataPastColon ? TEXT_COLON : MARK.COLON;
      const lastEnding = c.traits.readsDataPastColon ? MARK.END_OF_LINE : MARK.COLON;
      // The items are read through a copy of the data pointer, so that an error in any of them leaves it unmoved.
      const pointer = c.local();
      for (const variable of variables) {
        const { type, locate } = c.target(variable);
        const from = variable === variables[0] ? state.dataPointer : pointer;
        const to = variable === variables.at(-1) && !lacksVariable(ram, variables) ? state.dataPointer : pointer;
        c.charge(type === 'string' ? costs.readString : costs.readNumber);
        c.step(() => {
          const start = findNextItem(runtime, from.value) + 1;
          const address = locate();
          const item = readItem(runtime, start, type, terminator) ?? fail(ERROR.TYPE_MISMATCH);
          storeItem(runtime, address, type, item);
          if (type === 'string') runtime.charge(item.length * costs.readCharacter);
          if (ram[item.end] > lastEnding && ram[item.end] !== PUNCTUATION.COMMA) {
            failInLine(ERROR.SYNTAX, fromStoredLine(state.dataLine.value));
          }
          to.value = item.end;
        });
      }
    },
    RESTORE(c, { target, fault }) {
      const { program, state } = c.runtime;
      if (fault && !target) return;
      c.charge(IO_COSTS[c.runtime.edition][target ? 'restoreLine' : 'restore']);
      c.step(() => {
        const line = target ? program.find(program.numberIn(target)) : program.first;
        state.dataPointer.value = (line || fail(ERROR.LINE_DOES_NOT_EXIST, target?.start)) - 1;
      });
    },
  },
};
