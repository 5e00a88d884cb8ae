// PRINT and WRITE, and what sets their layout.
import { signedWord } from '../../common/numbers.ts';
import type { Compiler } from '../compiler/compiler.ts';
import type { Command, Family } from '../compiler/family.ts';
import type { Expression, PrintItem } from '../grammar/tree.ts';
import { SHOW_SYMBOL } from '../io/control-codes.ts';
import { IO_COSTS, numberTextCost } from '../io/costs.ts';
import { StreamOutput } from '../io/output.ts';
import { enterStream, FILE, leaveStream, UNLIMITED } from '../io/streams.ts';
import { formatInFull, formatNumber } from '../numbers/format.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { SPACE } from '../tokens/characters.ts';
import { printUsing } from './print-using.ts';

/** BASIC 1.1 takes a string's width to end at its first control code, and BASIC 1.0 counts them all. */
function visibleLength({ ram, traits }: Runtime, start: number, length: number): number {
  if (!traits.measuresVisibleText) return length;
  let visible = 0;
  for (let at = start; at < start + length; at++, visible++) {
    if (ram[at] === SHOW_SYMBOL && at + 1 < start + length) at++;
    else if (ram[at] < SPACE) break;
  }
  return visible;
}

/** A value that would be split by the margin moves whole to the next line. */
function printValue(c: Compiler, output: StreamOutput, expression: Expression, endsLine: boolean): void {
  const { runtime } = c;
  const { strings } = runtime;
  const { type, run, bits } = c.value(expression);
  const costs = IO_COSTS[c.runtime.edition];
  if (type === 'string') {
    c.charge(costs.printString);
    c.step(() => {
      const descriptor = run();
      const address = strings.addressOf(descriptor);
      const length = strings.lengthOf(descriptor);
      const visible = visibleLength(runtime, address, length);
      if (!output.fits(visible)) output.queueNewLine();
      runtime.charge(visible * costs.measureCharacter);
      strings.release(descriptor);
      output.queueBytes(address, length);
    });
  } else {
    c.charge(costs.printNumber);
    c.step(() => {
      const value = run();
      const text = `${formatNumber(value)} `;
      if (!output.fits(text.length)) output.queueNewLine();
      runtime.charge(numberTextCost(IO_COSTS[runtime.edition], value, bits));
      output.queueText(text);
    });
  }
  output.flush();
  if (endsLine) output.writeNewLine();
}

function nextZone(c: Compiler, output: StreamOutput): void {
  c.charge(IO_COSTS[c.runtime.edition].printComma);
  c.step(() => {
    const zone = c.state.zone.value || 1;
    const gap = zone - (((output.column - 1) & 0xff) % zone);
    if (output.fits((gap + zone) & 0xff)) output.queueSpaces(gap);
    else output.queueNewLine();
  });
  output.flush();
}

function wrapToWidth(output: StreamOutput, count: number): number {
  const { width } = output;
  return Math.max(0, count) % (width === UNLIMITED || width === 0 ? 256 : width);
}

function skipSpaces(c: Compiler, output: StreamOutput, expression: Expression): void {
  const count = c.integer(expression);
  c.charge(IO_COSTS[c.runtime.edition].printSpc);
  c.step(() => output.queueSpaces(wrapToWidth(output, count())));
  output.flush();
}

function tabulate(c: Compiler, output: StreamOutput, expression: Expression): void {
  const column = c.integer(expression);
  c.charge(IO_COSTS[c.runtime.edition].printTab);
  c.step(() => {
    const indent = wrapToWidth(output, signedWord(column() - 1));
    const gap = ((indent + 1) & 0xff) - output.column;
    if (gap < 0) output.queueNewLine();
    output.queueSpaces(gap < 0 ? indent : gap);
  });
  output.flush();
}

function printItem(c: Compiler, output: StreamOutput, item: PrintItem, isLast: boolean): void {
  if (item.kind === 'value') printValue(c, output, item.value, isLast);
  else if (item.kind === 'USING') printUsing(c, output, item);
  else if (item.kind === 'SPC') skipSpaces(c, output, item.value);
  else if (item.kind === 'TAB') tabulate(c, output, item.value);
  else if (item.kind === ',') nextZone(c, output);
  else c.charge(IO_COSTS[c.runtime.edition].printSemicolon);
}

function writeValue(c: Compiler, output: StreamOutput, expression: Expression): void {
  const { runtime } = c;
  const { strings } = runtime;
  const { type, run, bits } = c.value(expression);
  c.charge(IO_COSTS[c.runtime.edition].writeValue);
  if (type !== 'string') {
    c.step(() => {
      const value = run();
      runtime.charge(numberTextCost(IO_COSTS[runtime.edition], value, bits));
      output.queueText(formatInFull(value));
    });
    output.flush();
    return;
  }
  c.step(() => output.hold(run()));
  output.writeText('"');
  c.step(() => {
    strings.release(output.held);
    output.queueBytes(strings.addressOf(output.held), strings.lengthOf(output.held));
  });
  output.flush();
  output.writeText('"');
}

function setByte(name: 'zone' | 'width'): (c: Compiler, command: Command) => void {
  return (c, { args }) => {
    const value = c.integer(args[0], 1, 255);
    c.charge(IO_COSTS[c.runtime.edition].argument);
    c.step(() => {
      c.state[name].value = value();
    });
  };
}

export const PRINTING: Family = {
  commands: { ZONE: setByte('zone'), WIDTH: setByte('width') },
  statements: {
    PRINT(c, { stream, items }) {
      enterStream(c, stream, FILE);
      const output = new StreamOutput(c, stream !== undefined);
      for (const item of items) printItem(c, output, item, item === items.at(-1));
      if (items.length === 0) output.writeNewLine();
      leaveStream(c);
    },
    WRITE(c, { stream, values }) {
      enterStream(c, stream, FILE);
      const output = new StreamOutput(c, stream !== undefined);
      for (const value of values) {
        if (value !== values[0]) output.writeText(',');
        writeValue(c, output, value);
      }
      c.requireEnd();
      output.writeNewLine();
      leaveStream(c);
    },
  },
};
