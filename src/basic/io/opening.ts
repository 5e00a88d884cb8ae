import type { Z80 } from '../../chips/z80/z80.ts';
import { ENTRY } from '../../firmware/entries.ts';
import type { Compiler } from '../compiler/compiler.ts';
import { ERROR, fail } from '../errors.ts';
import type { Expression } from '../grammar/tree.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { abandonFiles, claimBuffer, READING, WRITING } from './buffers.ts';
import { askCassette, type Outcome, outcomeOf, succeeded } from './file-bytes.ts';

/** A file's type, as CAS IN OPEN gives it. */
export const FILE_TYPE = { BASIC: 0, PROTECTED: 1, BINARY: 2, TEXT: 0x16 } as const;

/** A name that starts with this turns off the cassette's messages. */
const QUIET = 0x21;

/** Adds the steps that work out a file's name, and leave its descriptor in `routineArgument` for the opening. */
export function nameFile(c: Compiler, file: Expression | undefined): void {
  if (c.traits.preparesFiles) c.step(() => void claimBuffer(c.runtime, 0));
  const name = c.string(file);
  c.step(() => {
    c.state.routineArgument.value = name();
  });
}

/** Whatever reads or writes a whole file starts by dropping the open ones. */
export function nameWholeFile(c: Compiler, file: Expression | undefined): void {
  c.step(() => abandonFiles(c.runtime));
  nameFile(c, file);
}

function open(runtime: Runtime, use: typeof READING | typeof WRITING, read: (cpu: Z80) => Outcome): void {
  const { cpu, ram, strings } = runtime;
  const buffer = claimBuffer(runtime, use);
  const name = runtime.state.routineArgument.value;
  const address = strings.addressOf(name);
  const length = strings.lengthOf(name);
  const skipped = length > 0 && ram[address] === QUIET ? 1 : 0;
  cpu.a = skipped ? 0xff : 0;
  runtime.call(ENTRY.CAS_NOISY);
  cpu.b = length - skipped;
  cpu.hl = address + skipped;
  cpu.de = buffer;
  const outcome = askCassette(runtime, use === READING ? ENTRY.CAS_IN_OPEN : ENTRY.CAS_OUT_OPEN, read);
  if (!succeeded(outcome)) fail(ERROR.FILE_ALREADY_OPEN);
  strings.release(name);
}

/** Adds the step that opens the file just named, and leaves its type, length and address in the workspace. */
export function openInput(c: Compiler): void {
  const { runtime, state } = c;
  const keepHeader = (cpu: Z80): Outcome => {
    state.fileType.value = cpu.a;
    state.fileLength.value = cpu.bc;
    state.loadAddress.value = cpu.de;
    return outcomeOf(cpu);
  };
  c.step(() => open(runtime, READING, keepHeader));
}

export function openOutput(c: Compiler): void {
  c.step(() => {
    if (c.traits.preparesFiles) c.state.fileColumn.value = 1;
    open(c.runtime, WRITING, outcomeOf);
  });
}
