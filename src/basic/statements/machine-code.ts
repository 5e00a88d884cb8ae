// Reaching the machine: memory, ports, CALL and bar commands.
import { CARRY, ZERO } from '../../chips/z80/flags.ts';
import { ENTRY } from '../../firmware/entries.ts';
import type { Compiler } from '../compiler/compiler.ts';
import type { Family } from '../compiler/family.ts';
import { integerValue, realValue } from '../compiler/value.ts';
import { ERROR, fail } from '../errors.ts';
import { MOST_CALL_ARGUMENTS } from '../grammar/statements.ts';
import type { Expression, Statement } from '../grammar/tree.ts';
import type { Step } from '../runtime/step.ts';
import { SCREEN_START, SYSTEM_START } from '../runtime/workspace.ts';

/** This ROM select disables both ROMs. */
const NO_ROMS = 0xff;
const POLL_MICROSECONDS = 9;
/** A poke into the program costs the host about as much as this many microseconds of the ROM's work. */
const RECOMPILING_WORK = 50_000;

const isSystem = (address: number): boolean => address >= SYSTEM_START && address < SCREEN_START;

/** BASIC 1.1 passes a string as the address of its descriptor. */
function compileArgument(c: Compiler, argument: Expression | undefined): () => number {
  const value = c.value(argument);
  c.charge(c.costs.callArgument);
  if (value.type !== 'string' || !c.traits.passesStrings) return c.asAddress(value);
  return () => {
    const descriptor = value.run();
    c.runtime.strings.makeWritable(descriptor);
    return descriptor;
  };
}

/** `locate` gives the routine's address, with its ROM select in the third byte. */
function compileCall(
  c: Compiler,
  { end, fault }: Statement,
  locate: () => number,
  args: readonly (Expression | undefined)[],
): void {
  const { runtime, cpu, state } = c;
  const runs = args.map((argument) => compileArgument(c, argument));
  c.charge(c.costs.call);
  c.step(() => {
    const far = locate();
    const values = runs.map((run) => run());
    if (fault) fail(fault.code, fault.position);
    state.callAddress.value = far;
    state.callRom.value = cpu.c = far >> 16;
    state.callStack.value = cpu.sp;
    state.callEnd.value = cpu.hl = end;
    for (const value of values) cpu.push(value);
    cpu.a = values.length;
    cpu.f = values.length === 0 ? ZERO : 0;
    cpu.b = MOST_CALL_ARGUMENTS - values.length;
    cpu.de = values.at(-1) ?? far & 0xffff;
    cpu.ix = cpu.sp;
    runtime.callMachineCode();
  });
  c.step(() => {
    runtime.strings.dropTemporaries();
    return state.callEnd.value === end ? undefined : runtime.code.after(runtime.line, state.callEnd.value);
  });
}

export const MACHINE_CODE: Family = {
  statements: {
    RSX(c, statement) {
      const { runtime, cpu } = c;
      const find = (): number => {
        cpu.hl = statement.start + 2;
        const far = runtime.ask(ENTRY.KL_FIND_COMMAND, ({ f, hl, c: rom }) => (f & CARRY ? hl | (rom << 16) : -1));
        return far < 0 ? fail(ERROR.UNKNOWN_COMMAND, statement.start) : far;
      };
      compileCall(c, statement, find, statement.args);
    },
  },

  commands: {
    CALL(c, command) {
      const address = c.address(command.args[0]);
      compileCall(c, command, () => address() | (NO_ROMS << 16), command.args.slice(1));
    },

    POKE(c, { args }) {
      const { runtime } = c;
      const { memory } = runtime;
      const [where, what] = [c.address(args[0]), c.byte(args[1])];
      c.charge(c.costs.poke);
      c.step(() => {
        const address = where();
        memory.write(address, what());
        if (isSystem(address)) runtime.leaveFastLoop();
        if (runtime.system.turbo && runtime.code.isStale) runtime.charge(RECOMPILING_WORK);
      });
    },

    OUT(c, { args }) {
      const { runtime } = c;
      const [port, byte] = [c.address(args[0]), c.byte(args[1])];
      c.charge(c.costs.poke);
      c.step(() => {
        runtime.system.cpc.output(port(), byte());
        runtime.leaveFastLoop();
      });
    },

    WAIT(c, { args }) {
      const { runtime } = c;
      const [port, mask, inversion] = [c.local(), c.local(), c.local()];
      const runs = [c.address(args[0]), c.byte(args[1]), args[2] ? c.byte(args[2]) : () => 0];
      c.charge(c.costs.poke);
      c.step(() => {
        [port.value, mask.value, inversion.value] = runs.map((run) => run());
      });
      const poll: Step = c.step(() => {
        runtime.delay(POLL_MICROSECONDS);
        return (runtime.system.cpc.input(port.value) ^ inversion.value) & mask.value ? undefined : poll;
      });
    },
  },

  functions: {
    PEEK(c, { args }) {
      const { runtime, origin } = c;
      const { memory } = runtime;
      const where = c.address(args[0]);
      const isInStatement = origin.line !== 0;
      c.charge(c.costs.simple);
      return integerValue(() => {
        const address = where();
        if (isSystem(address) && isInStatement) runtime.publish(origin);
        return memory.peek(address);
      });
    },

    INP(c, { args }) {
      const { runtime } = c;
      const where = c.integer(args[0]);
      c.charge(c.costs.simple);
      return integerValue(() => {
        const port = where() & 0xffff;
        runtime.leaveFastLoop();
        return runtime.once(() => runtime.system.cpc.input(port));
      });
    },

    HIMEM(c) {
      c.charge(c.costs.integerToReal);
      return realValue(() => c.state.himem.value);
    },

    FRE(c, { args }) {
      const { strings } = c.runtime;
      const { type, run } = c.value(args[0]);
      c.charge(c.costs.integerToReal);
      return realValue(() => {
        const value = run();
        if (type === 'string') {
          strings.release(value);
          strings.collect();
        }
        return strings.free & 0xffff;
      });
    },

    TIME(c) {
      c.charge(c.costs.timeToReal);
      return realValue(() => c.runtime.ask(ENTRY.KL_TIME_PLEASE, ({ de, hl }) => de * 0x10000 + hl));
    },
  },
};
