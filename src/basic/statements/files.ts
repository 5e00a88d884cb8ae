// Data files, CAT and SAVE.
import { ENTRY } from '../../firmware/entries.ts';
import type { Compiler } from '../compiler/compiler.ts';
import type { Family } from '../compiler/family.ts';
import { integerValue } from '../compiler/value.ts';
import { ERROR, fail } from '../errors.ts';
import type { StatementOf } from '../grammar/tree.ts';
import { abandonFiles, claimBuffer, closeInput, closeOutput, releaseBuffer, WRITING } from '../io/buffers.ts';
import { argument } from '../io/calls.ts';
import { IO_COSTS } from '../io/costs.ts';
import { askCassette, failFileCall, outcomeOf, succeeded } from '../io/file-bytes.ts';
import { listLines } from '../io/lister.ts';
import { FILE_TYPE, nameFile, nameWholeFile, openInput, openOutput } from '../io/opening.ts';
import { StreamOutput } from '../io/output.ts';
import { FILE, leaveStream, switchStream } from '../io/streams.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { LAST_LINE_NUMBER } from '../tokens/program.ts';

/** For CAS SET SPEED: half a zero bit in microseconds, and the precompensation, at 1000 and 2000 baud. */
const WRITE_SPEEDS = [
  [334, 25],
  [167, 50],
] as const;

function writeBlock(runtime: Runtime, type: number, address: number, length: number, entry: number): void {
  const { cpu } = runtime;
  cpu.a = type;
  cpu.hl = address;
  cpu.de = length;
  cpu.bc = entry;
  const outcome = runtime.ask(ENTRY.CAS_OUT_DIRECT, outcomeOf);
  if (!succeeded(outcome)) failFileCall(runtime, outcome);
}

function saveTokens(c: Compiler, type: number): void {
  const { runtime } = c;
  const { program, state } = runtime;
  c.requireEnd();
  c.step(() => program.forgetAddresses());
  c.step(() => writeBlock(runtime, type, program.first, state.programEnd.value - program.first, 0));
}

function saveText(c: Compiler): void {
  c.requireEnd();
  c.step(() => switchStream(c.runtime, FILE));
  listLines(
    c,
    new StreamOutput(c, false),
    () => 1,
    () => LAST_LINE_NUMBER,
  );
  leaveStream(c);
}

function saveMemory(c: Compiler, { args }: StatementOf<'SAVE'>): void {
  const cells = args.map((expression) => {
    const cell = c.local();
    const word = c.address(expression);
    c.step(() => {
      cell.value = word();
    });
    return cell;
  });
  c.requireEnd();
  c.step(() => writeBlock(c.runtime, FILE_TYPE.BINARY, cells[0].value, cells[1].value, cells[2]?.value ?? 0));
}

function compileClose(c: Compiler, close: (runtime: Runtime) => void): void {
  c.charge(IO_COSTS[c.runtime.edition].fileCall);
  c.step(() => close(c.runtime));
}

export const FILES: Family = {
  statements: {
    SAVE(c, statement) {
      nameWholeFile(c, statement.file);
      openOutput(c);
      if (statement.form === 'A') saveText(c);
      else if (statement.form === 'B') saveMemory(c, statement);
      else saveTokens(c, statement.form === 'P' ? FILE_TYPE.PROTECTED : FILE_TYPE.BASIC);
      c.step(() => closeOutput(c.runtime));
    },
  },
  commands: {
    OPENIN(c, { args }) {
      nameFile(c, args[0]);
      openInput(c);
      c.step(() => (c.state.fileType.value === FILE_TYPE.TEXT ? undefined : fail(ERROR.FILE_TYPE)));
    },
    OPENOUT(c, { args }) {
      nameFile(c, args[0]);
      openOutput(c);
    },
    CLOSEIN: (c) => compileClose(c, closeInput),
    CLOSEOUT: (c) => compileClose(c, closeOutput),
    CAT(c) {
      const { runtime, cpu } = c;
      c.requireEnd();
      c.step(() => abandonFiles(runtime));
      c.step(() => {
        cpu.de = claimBuffer(runtime, c.traits.catalogueClaimsBuffer ? WRITING : 0);
        if (c.traits.catalogueClaimsBuffer) runtime.call(ENTRY.CAS_CATALOG);
        else askCassette(runtime, ENTRY.CAS_CATALOG);
        releaseBuffer(runtime, WRITING);
      });
    },
    'SPEED WRITE'(c, { args }) {
      const speed = argument(c, args[0], 0, 1);
      c.step(() => {
        [c.cpu.hl, c.cpu.a] = WRITE_SPEEDS[speed()];
        c.runtime.call(ENTRY.CAS_SET_SPEED);
      });
    },
  },
  functions: {
    EOF(c) {
      c.charge(IO_COSTS[c.runtime.edition].eof);
      return integerValue(() => (succeeded(askCassette(c.runtime, ENTRY.CAS_TEST_EOF)) ? 0 : -1));
    },
  },
};
