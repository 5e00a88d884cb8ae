// Between numbers and text.
import type { Compiler } from '../compiler/compiler.ts';
import type { Family } from '../compiler/family.ts';
import { realValue, stringValue, type Value } from '../compiler/value.ts';
import { ERROR, fail } from '../errors.ts';
import type { Expression } from '../grammar/tree.ts';
import { formatNumber } from '../numbers/format.ts';
import { parseNumber } from '../numbers/parse.ts';
import { toAddress } from '../runtime/integers.ts';

const MOST_DIGITS = 16;

function compileRadix(c: Compiler, args: readonly Expression[], radix: number): Value {
  const { runtime, costs } = c;
  const value = c.value(args[0]);
  const address = c.asAddress(value);
  const width = args[1] ? c.integer(args[1], 0, MOST_DIGITS) : () => 0;
  const format = (number: number, digits: number): number => {
    const text = number.toString(radix).toUpperCase().padStart(digits, '0');
    runtime.charge(text.length * costs.formatRadixDigit);
    return runtime.strings.create(text);
  };
  c.charge(costs.makeString + costs.formatRadix);
  if (!c.traits.checksRadixWidthFirst) return stringValue(() => format(address(), width()));
  // BASIC 1.0 finds fault with the width before it looks at the number.
  return stringValue(() => {
    const number = value.run();
    const digits = width();
    return value.type === 'string' ? fail(ERROR.TYPE_MISMATCH) : format(toAddress(number), digits);
  });
}

export const CONVERSIONS: Family = {
  functions: {
    BIN$: (c, { args }) => compileRadix(c, args, 2),
    HEX$: (c, { args }) => compileRadix(c, args, 16),

    STR$(c, { args }) {
      const { runtime, costs } = c;
      const value = c.value(args[0]);
      const number = c.asNumber(value);
      c.charge(costs.makeString + (value.bits === 0 ? costs.formatReal : costs.formatInteger));
      return stringValue(() => {
        const text = formatNumber(number());
        runtime.charge(text.length * costs.formatDigit);
        return runtime.strings.create(text);
      });
    },

    VAL(c, { args }) {
      const { runtime, costs } = c;
      const text = c.text(args[0]);
      c.charge(costs.parseNumber);
      return realValue(() => {
        const { status, value, end, isInteger, radix } = parseNumber(text());
        runtime.charge(
          end * (radix === 10 ? costs.parseDigit : costs.parseRadixDigit) + (isInteger ? 0 : costs.parseReal),
        );
        if (status === 'overflow') runtime.warn(ERROR.OVERFLOW);
        return status === 'ok' ? value : fail(ERROR.TYPE_MISMATCH);
      });
    },
  },
};
