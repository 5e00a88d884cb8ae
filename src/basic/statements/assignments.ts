import { writeReal } from '../../firmware/maths/real.ts';
import { type Compiler, raise } from '../compiler/compiler.ts';
import type { Family } from '../compiler/family.ts';
import { compileSubscripts, nameType } from '../compiler/variables.ts';
import { ERROR, fail } from '../errors.ts';
import { skipSpaces } from '../grammar/scan.ts';
import type { StatementOf, ValueType } from '../grammar/tree.ts';
import { LONGEST_STRING } from '../runtime/strings.ts';

function setDefaultType(type: ValueType): (c: Compiler, statement: StatementOf<'DEFINT'>) => void {
  return (c, { letters }) => {
    c.charge(letters.length * c.costs.setDefaultType);
    c.step(() => {
      for (const [first, last] of letters) c.runtime.variables.setDefaultType(first, last, type);
    });
  };
}

export const ASSIGNMENTS: Family = {
  statements: {
    LET(c, { target, value }) {
      const { ram, view, strings } = c.runtime;
      const { type, locate } = c.target(target);
      c.charge(c.costs.assign);
      if (type === 'integer') {
        const run = c.integer(value);
        c.step(() => view.setInt16(locate(), run(), true));
      } else if (type === 'real') {
        const run = c.asReal(c.value(value));
        c.charge(c.costs.assignReal);
        c.step(() => writeReal(ram, locate(), run()));
      } else {
        const run = c.string(value);
        c.charge(c.costs.assignString);
        c.step(() => strings.assign(locate(), run()));
      }
    },

    MID$(c, statement) {
      const { ram, strings } = c.runtime;
      const { type, locate } = c.target(statement.target);
      const position = c.integer(statement.position, 1, LONGEST_STRING);
      const most = statement.length ? c.byte(statement.length) : () => LONGEST_STRING;
      const value = c.string(statement.value);
      c.charge(c.costs.substring);
      c.step(() => {
        const target = locate();
        if (type !== 'string') fail(ERROR.TYPE_MISMATCH);
        strings.makeWritable(target);
        const start = position() - 1;
        const limit = most();
        const source = value();
        strings.release(source);
        if (c.traits.refusesMidPastEnd && limit !== 0 && start >= ram[target]) fail(ERROR.IMPROPER_ARGUMENT);
        const length = Math.min(limit, ram[source], ram[target] - start);
        const from = strings.addressOf(source);
        const to = strings.addressOf(target) + start;
        // Byte by byte and upwards, so that a string copied into itself repeats.
        for (let index = 0; index < length; index++) ram[to + index] = ram[from + index];
      });
    },

    DIM(c, { variables }) {
      for (const variable of variables) {
        const type = nameType(c, variable);
        const bounds = compileSubscripts(c, variable.subscripts ?? []);
        c.step(() =>
          c.runtime.arrays.dimension(
            variable.start,
            type,
            bounds.map((bound) => bound()),
          ),
        );
      }
    },

    ERASE(c, { variables }) {
      const { program, arrays } = c.runtime;
      c.step(() => {
        program.forgetVariableOffsets();
        for (const variable of variables) arrays.erase(variable.start, c.runtime.variables.typeOf(variable));
      });
    },

    DEFINT: setDefaultType('integer'),
    DEFREAL: setDefaultType('real'),
    DEFSTR: setDefaultType('string'),

    'DEF FN'(c, { name, fault, start }) {
      const { ram, view, variables } = c.runtime;
      const type = name && nameType(c, name);
      const hasFn = fault === undefined || fault.position > skipSpaces(ram, start + 1);
      c.step(() => {
        if (hasFn && c.origin.line === 0) fail(ERROR.INVALID_DIRECT_COMMAND);
        if (name === undefined || type === undefined) raise(fault);
        view.setUint16(variables.findOrCreateFunction(name.start, type), skipSpaces(ram, name.end), true);
      });
    },
  },
};
