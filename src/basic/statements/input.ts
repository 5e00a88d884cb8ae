// INPUT and LINE INPUT, and RANDOMIZE, which may ask for its seed.
import { CARRY } from '../../chips/z80/flags.ts';
import { EDIT_ENTRY } from '../../firmware/entries.ts';
import { SEED_ADDRESS, seedFrom } from '../../firmware/maths/random.ts';
import type { Compiler } from '../compiler/compiler.ts';
import type { Family } from '../compiler/family.ts';
import { ERROR, fail } from '../errors.ts';
import { PUNCTUATION } from '../grammar/cursor.ts';
import { skipSpaces } from '../grammar/scan.ts';
import type { StatementOf, ValueType } from '../grammar/tree.ts';
import { IO_COSTS } from '../io/costs.ts';
import { FieldReader } from '../io/file-fields.ts';
import { type Item, lacksVariable, readItem, storeItem } from '../io/items.ts';
import { StreamOutput } from '../io/output.ts';
import { enterStream, FILE, leaveStream, selectStream } from '../io/streams.ts';
import { breakIn } from '../runtime/routines.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { Step } from '../runtime/step.ts';

type InputStatement = StatementOf<'INPUT' | 'LINE INPUT'>;

/** Adds the steps in which a reply is typed into the line buffer. */
function readReply(c: Compiler): void {
  const { runtime, cpu, ram, state } = c;
  c.step(() => {
    ram[state.lineBuffer] = 0;
  });
  c.step(() => {
    cpu.hl = state.lineBuffer;
    return runtime.ask(EDIT_ENTRY[runtime.edition], ({ f }) => f & CARRY) ? undefined : breakIn(runtime);
  });
}

function wholeBuffer({ ram, state }: Runtime): Item {
  const end = ram.indexOf(0, state.lineBuffer);
  return { value: state.lineBuffer, length: end - state.lineBuffer, end };
}

function showPrompt(c: Compiler, output: StreamOutput, statement: InputStatement): void {
  const { kind, prompt, fault } = statement;
  // BASIC 1.0 shows the prompt of LINE INPUT on stream 0, whatever the stream of the reply.
  const usesStreamZero = kind === 'LINE INPUT' && c.traits.promptsOnStreamZero;
  if (prompt) {
    const stream = c.local();
    if (usesStreamZero) {
      c.step(() => {
        stream.value = c.state.outputStream.value;
        selectStream(c.runtime, 0);
      });
    }
    c.step(() => output.queueBytes(prompt.start + 1, prompt.length));
    output.flush();
    if (usesStreamZero) c.step(() => selectStream(c.runtime, stream.value));
    if (fault?.position === skipSpaces(c.ram, prompt.end)) c.requireEnd();
  }
  if (!usesStreamZero && (statement.asksQuestion || !prompt)) output.writeText('? ');
}

/** Whether the reply has an item of the right type for each variable, and no more. */
function suitsVariables(runtime: Runtime, types: readonly ValueType[], wantsMore: boolean): boolean {
  let at = runtime.state.lineBuffer;
  for (const [index, type] of types.entries()) {
    const item = readItem(runtime, at, type);
    if (!item || runtime.ram[item.end] !== (index < types.length - 1 || wantsMore ? PUNCTUATION.COMMA : 0))
      return false;
    at = item.end + 1;
  }
  return true;
}

function inputFromKeyboard(c: Compiler, statement: InputStatement): void {
  const { runtime, ram, state } = c;
  const { variables } = statement;
  const targets = variables.map((variable) => c.target(variable));
  const types = targets.map(({ type }) => type);
  const isCutShort = lacksVariable(ram, variables);
  const output = new StreamOutput(c, statement.stream !== undefined);
  const next = c.local();

  const ask = c.step(() => {});
  showPrompt(c, output, statement);
  readReply(c);
  if (!statement.staysOnLine) output.writeNewLine();
  c.step(() => (suitsVariables(runtime, types, isCutShort) ? accepted : undefined));
  output.writeText('?Redo from start\r\n');
  c.step(() => ask);
  const accepted: Step = c.step(() => {
    next.value = state.lineBuffer;
  });
  if (isCutShort) c.requireEnd();
  for (const { type, locate } of targets) {
    c.charge(IO_COSTS[c.runtime.edition].inputItem);
    c.step(() => {
      const address = locate();
      const item = readItem(runtime, next.value, type) ?? fail(ERROR.TYPE_MISMATCH);
      storeItem(runtime, address, type, item);
      next.value = item.end + 1;
    });
  }
}

function lineFromKeyboard(c: Compiler, statement: InputStatement): void {
  const output = new StreamOutput(c, statement.stream !== undefined);
  showPrompt(c, output, statement);
  storeAfterReading(c, statement, () => {
    readReply(c);
    if (!statement.staysOnLine) output.writeNewLine();
  });
}

/** For each variable: finds it, has `read` fill the line buffer, and stores what is there. */
function storeAfterReading(c: Compiler, { kind, variables }: InputStatement, read: (type: ValueType) => void): void {
  const { runtime, state } = c;
  const address = c.local();
  for (const variable of variables) {
    const { type, locate } = c.target(variable);
    c.charge(IO_COSTS[c.runtime.edition].inputItem);
    c.step(() => {
      address.value = locate();
      if (kind === 'LINE INPUT' && type !== 'string') fail(ERROR.TYPE_MISMATCH);
    });
    read(type);
    c.step(() => {
      const item = type === 'string' ? wholeBuffer(runtime) : readItem(runtime, state.lineBuffer, type);
      storeItem(runtime, address.value, type, item ?? fail(ERROR.TYPE_MISMATCH));
    });
  }
}

function input(c: Compiler, statement: InputStatement): void {
  const isLine = statement.kind === 'LINE INPUT';
  enterStream(c, statement.stream, FILE);
  let done: Step | undefined;
  if (statement.stream) {
    const reader = new FieldReader(c);
    c.step(() => (c.state.outputStream.value === FILE ? undefined : keyboard));
    storeAfterReading(c, statement, (type) => reader.read(isLine ? 'line' : type === 'string' ? type : 'number'));
    c.step(() => done);
  }
  const keyboard: Step = c.step(() => {});
  if (isLine) lineFromKeyboard(c, statement);
  else inputFromKeyboard(c, statement);
  done = c.step(() => {});
  leaveStream(c);
}

function reseed(runtime: Runtime, value: number): void {
  runtime.view.setUint32(SEED_ADDRESS[runtime.edition], seedFrom(value), true);
}

function askForSeed(c: Compiler): void {
  const { runtime, ram, state } = c;
  const output = new StreamOutput(c, true);
  const ask = c.step(() => {});
  output.writeText('Random number seed ? ');
  readReply(c);
  output.writeNewLine();
  c.step(() => {
    const item = readItem(runtime, state.lineBuffer, 'real');
    if (!item || ram[item.end] !== 0) return ask;
    reseed(runtime, item.value);
    return undefined;
  });
}

export const INPUT: Family = {
  statements: { INPUT: input, 'LINE INPUT': input },
  commands: {
    RANDOMIZE(c, { args }) {
      if (args.length === 0) {
        askForSeed(c);
        return;
      }
      const seed = c.asReal(c.value(args[0]));
      c.charge(IO_COSTS[c.runtime.edition].randomize);
      c.step(() => reseed(c.runtime, seed()));
    },
  },
};
