// PRINT USING, and DEC$, which takes one of its numeric fields.
import type { Compiler } from '../compiler/compiler.ts';
import type { Family } from '../compiler/family.ts';
import { stringValue } from '../compiler/value.ts';
import { ERROR, fail } from '../errors.ts';
import type { Expression, PrintItem } from '../grammar/tree.ts';
import { IO_COSTS, numberTextCost } from '../io/costs.ts';
import type { StreamOutput } from '../io/output.ts';
import { formatInField, isTooLong, type NumberField, parseNumberField } from '../numbers/template.ts';
import type { Step } from '../runtime/step.ts';
import type { WordCell } from '../runtime/workspace.ts';
import type { BasicVersion } from '../tokens/table.ts';

interface StringField {
  /** How many characters are shown. It is absent for `&`, which shows the whole string. */
  readonly characters: number | undefined;
  readonly end: number;
}

const STRING_FIELD = /&|!|\\ *\\/y;

function fieldAt(template: string, start: number, version: BasicVersion): NumberField | StringField | undefined {
  STRING_FIELD.lastIndex = start;
  const text = STRING_FIELD.exec(template)?.[0];
  if (text) return { characters: text === '&' ? undefined : text.length, end: start + text.length };
  const field = parseNumberField(template, start, version);
  return field && isTooLong(field) ? fail(ERROR.IMPROPER_ARGUMENT) : field;
}

/** A template of PRINT USING, and the place that the statement has reached in it. */
class Template {
  private readonly c: Compiler;
  private readonly output: StreamOutput;
  private readonly descriptor: WordCell;
  private readonly position: WordCell;

  constructor(c: Compiler, output: StreamOutput, format: Expression) {
    this.c = c;
    this.output = output;
    this.descriptor = c.local();
    this.position = c.local();
    const template = c.string(format);
    c.charge(IO_COSTS[c.runtime.edition].using);
    c.step(() => {
      this.descriptor.value = template();
      this.position.value = 0;
    });
  }

  /** The template starts again when it runs out, but the first value must find a field. */
  print(expression: Expression, isFirst: boolean): void {
    const { c, output, position } = this;
    const { type, run, bits } = c.value(expression);
    c.charge(IO_COSTS[c.runtime.edition].usingValue);
    c.step(() => output.hold(run()));
    this.copyText(() => (isFirst ? fail(ERROR.IMPROPER_ARGUMENT) : true));
    c.step(() => {
      const field = fieldAt(this.text, position.value, c.version) as NumberField | StringField;
      const value = output.held;
      if ('characters' in field !== (type === 'string')) fail(ERROR.TYPE_MISMATCH);
      if ('characters' in field) {
        this.queueString(value, field);
      } else {
        c.runtime.charge(
          numberTextCost(IO_COSTS[c.runtime.edition], value, bits) + IO_COSTS[c.runtime.edition].numberField,
        );
        output.queueText(formatInField(value, field, c.version));
      }
      position.value = field.end;
    });
    output.flush();
  }

  finish(): void {
    this.copyText(() => false);
    this.c.step(() => this.c.runtime.strings.release(this.descriptor.value));
  }

  private get text(): string {
    return this.c.runtime.strings.textOf(this.descriptor.value);
  }

  private queueString(descriptor: number, { characters }: StringField): void {
    const { strings } = this.c.runtime;
    const length = strings.lengthOf(descriptor);
    const shown = Math.min(length, characters ?? length);
    // BASIC 1.0 cuts a copy to size, and so leaves a temporary string for the garbage collector.
    const copy = characters !== undefined && this.c.traits.copiesUsingStrings ? strings.reserve(shown) : 0;
    this.output.queueBytes(strings.addressOf(descriptor), shown);
    strings.release(descriptor);
    if (copy !== 0) strings.release(strings.temporaryAt(copy, shown));
    this.output.queueSpaces((characters ?? length) - shown);
  }

  /** Adds the steps that copy plain characters up to the next field. */
  private copyText(startsAgainAtEnd: () => boolean): void {
    const { c, output, position } = this;
    const { usingCharacter } = IO_COSTS[c.runtime.edition];
    const next: Step = c.step(() => {
      const { text } = this;
      let at = position.value;
      if (at >= text.length) {
        position.value = 0;
        return startsAgainAtEnd() ? next : done;
      }
      if (text[at] === '_') at = Math.min(at + 1, text.length - 1);
      else if (fieldAt(text, at, c.version)) return done;
      if (text[at] === '\n') output.queueNewLine();
      else output.queueText(text[at]);
      position.value = at + 1;
      c.runtime.charge(usingCharacter);
      return undefined;
    });
    output.flush();
    c.step(() => next);
    const done: Step = c.step(() => {});
  }
}

export function printUsing(c: Compiler, output: StreamOutput, item: Extract<PrintItem, { kind: 'USING' }>): void {
  const template = new Template(c, output, item.format);
  for (const value of item.values) template.print(value, value === item.values[0]);
  c.requireEnd();
  template.finish();
  if (!item.staysOnLine) output.writeNewLine();
}

export const FORMATTING: Family = {
  functions: {
    DEC$(c, { args }) {
      const { runtime, version } = c;
      const operand = c.value(args[0]);
      const template = c.text(args[1]);
      c.charge(IO_COSTS[runtime.edition].dec);
      return stringValue(() => {
        const value = operand.run();
        const text = template();
        const field = parseNumberField(text, 0, version);
        if (field?.end !== text.length || isTooLong(field)) fail(ERROR.IMPROPER_ARGUMENT);
        if (operand.type === 'string') fail(ERROR.TYPE_MISMATCH);
        runtime.charge(numberTextCost(IO_COSTS[runtime.edition], value, operand.bits));
        return runtime.strings.create(formatInField(value, field, version));
      });
    },
  },
};
