import type { Compiler } from '../compiler/compiler.ts';
import type { Family } from '../compiler/family.ts';
import { integerValue, stringValue, type Value } from '../compiler/value.ts';
import { ERROR, fail } from '../errors.ts';
import type { Expression } from '../grammar/tree.ts';
import { filled, firstCode, search, substring } from '../runtime/string-operations.ts';
import { LONGEST_STRING } from '../runtime/strings.ts';
import { LETTERS } from '../runtime/variables.ts';
import { CAPITAL_A, CASE_BIT, SMALL_A, SPACE } from '../tokens/characters.ts';

function changeCase(c: Compiler, argument: Expression, firstLetter: number): Value {
  const { runtime, ram } = c;
  const { strings } = runtime;
  const run = c.string(argument);
  c.charge(c.costs.makeString + c.costs.useString);
  return stringValue(() => {
    const source = run();
    const length = ram[source];
    if (c.traits.changesCaseInPlace) strings.release(source);
    const to = strings.reserve(length);
    const from = strings.addressOf(source);
    if (!c.traits.changesCaseInPlace) strings.release(source);
    for (let index = 0; index < length; index++) {
      const code = ram[from + index];
      ram[to + index] = code >= firstLetter && code < firstLetter + LETTERS ? code ^ CASE_BIT : code;
    }
    runtime.charge(length * c.costs.changeCaseByte);
    return strings.temporaryAt(to, length);
  });
}

export const STRING_FUNCTIONS: Family = {
  functions: {
    LEN(c, { args }) {
      const { strings } = c.runtime;
      const run = c.string(args[0]);
      c.charge(c.costs.useString);
      return integerValue(() => {
        const descriptor = run();
        strings.release(descriptor);
        return strings.lengthOf(descriptor);
      });
    },

    ASC(c, { args }) {
      const { runtime } = c;
      const run = c.string(args[0]);
      c.charge(c.costs.useString);
      return integerValue(() => firstCode(runtime, run()));
    },

    CHR$(c, { args }) {
      const { runtime } = c;
      const code = c.byte(args[0]);
      c.charge(c.costs.makeString);
      return stringValue(() => filled(runtime, 1, code()));
    },

    SPACE$(c, { args }) {
      const { runtime } = c;
      const length = c.byte(args[0]);
      c.charge(c.costs.makeString);
      return stringValue(() => filled(runtime, length(), SPACE));
    },

    STRING$(c, { args }) {
      const { runtime } = c;
      const length = c.byte(args[0]);
      const filler = c.value(args[1]);
      const code = filler.type === 'string' ? () => firstCode(runtime, filler.run()) : c.asInteger(filler, 0, 0xff);
      c.charge(c.costs.makeString);
      return stringValue(() => filled(runtime, length(), code()));
    },

    LEFT$(c, { args }) {
      const { runtime } = c;
      const [text, length] = [c.string(args[0]), c.byte(args[1])];
      c.charge(c.costs.substring);
      return stringValue(() => substring(runtime, text(), 0, length()));
    },

    RIGHT$(c, { args }) {
      const { runtime, ram } = c;
      const [text, length] = [c.string(args[0]), c.byte(args[1])];
      c.charge(c.costs.substring);
      return stringValue(() => {
        const source = text();
        const most = length();
        return substring(runtime, source, Math.max(0, ram[source] - most), most);
      });
    },

    MID$(c, { args }) {
      const { runtime } = c;
      const [text, position] = [c.string(args[0]), c.integer(args[1], 1, LONGEST_STRING)];
      const length = args[2] ? c.byte(args[2]) : () => LONGEST_STRING;
      c.charge(c.costs.substring);
      return stringValue(() => substring(runtime, text(), position() - 1, length()));
    },

    INSTR(c, { args }) {
      const { runtime } = c;
      const first = c.value(args[0]);
      const hasStart = first.type !== 'string';
      const from = hasStart ? c.asInteger(first, 1, LONGEST_STRING) : () => 1;
      const text = hasStart ? c.string(args[1]) : first.run;
      const wanted = c.string(args[hasStart ? 2 : 1]);
      const hasTooMany = !hasStart && args.length > 2;
      c.charge(c.costs.compareStrings);
      return integerValue(() => {
        const position = search(runtime, from(), text(), wanted());
        return hasTooMany ? fail(ERROR.SYNTAX, args[2].start) : position;
      });
    },

    LOWER$: (c, { args }) => changeCase(c, args[0], CAPITAL_A),
    UPPER$: (c, { args }) => changeCase(c, args[0], SMALL_A),
  },
};
