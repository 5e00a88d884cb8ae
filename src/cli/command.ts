// How a command is described. Its arguments are read, checked and explained from that one description.
import { parseArgs } from 'node:util';
import { UsageError } from './usage-error.ts';

export interface Flag {
  readonly help: string;
  /** What the flag takes, such as `<file>`. Without it, the flag is a switch. */
  readonly value?: string;
  /** The value may be empty, or look like another flag. */
  readonly takesAnything?: true;
  /** Every value counts, and not only the last. */
  readonly repeats?: true;
}

/** By name, without the two dashes. */
export type Flags = Readonly<Record<string, Flag>>;

type ValueOf<One> = One extends { repeats: true } ? string[] : One extends { value: string } ? string : true;

export type FlagValues<Table> = { readonly [Name in keyof Table]?: ValueOf<Table[Name]> };

interface Definition<Table extends Flags> {
  readonly name: string;
  /** `<one>` is needed and `[one]` is not. `<...some>` and `[...some]` take all the rest. */
  readonly operands?: readonly string[];
  readonly summary: string;
  readonly flags?: Table;
  readonly examples?: readonly string[];
  run(operands: string[], flags: FlagValues<Table>): unknown;
}

export interface Command extends Omit<Definition<Flags>, 'run'> {
  /** Takes the arguments that follow the command's name. Gives false, and does nothing, if they ask for help. */
  execute(given: readonly string[]): Promise<boolean>;
}

function checkFlag(name: string, written: string, value: string | undefined, flags: Flags): string | undefined {
  if (!Object.hasOwn(flags, name)) return `Unknown option ${written}`;
  const flag = flags[name];
  if (!flag.value) return value === undefined ? undefined : `${written} takes no value`;
  const isNextFlag = value?.startsWith('--') && Object.hasOwn(flags, value.slice(2).split('=')[0]);
  const isForgotten = value === undefined || (!flag.takesAnything && (value === '' || isNextFlag));
  return isForgotten ? `${written} needs a value` : undefined;
}

function checkOperands(given: readonly string[], wanted: readonly string[]): string | undefined {
  const missing = wanted.slice(given.length).find((operand) => operand.startsWith('<'));
  if (missing) return `The ${missing.replace('...', '')} is missing`;
  const takesAll = wanted.some((operand) => operand.includes('...'));
  return takesAll || given.length <= wanted.length ? undefined : `There is no place for ${given[wanted.length]}`;
}

export function defineCommand<const Table extends Flags>({ run, ...description }: Definition<Table>): Command {
  const { name, operands = [], flags = {} as Flags } = description;
  const options = Object.entries(flags).map(
    ([flag, { value, repeats = false }]) => [flag, { type: value ? 'string' : 'boolean', multiple: repeats }] as const,
  );
  async function execute(given: readonly string[]): Promise<boolean> {
    // Strict parsing would refuse a value that starts with a dash, and keys to type may.
    const { values, positionals, tokens } = parseArgs({
      args: [...given],
      options: { ...Object.fromEntries(options), help: { type: 'boolean', short: 'h' } },
      strict: false,
      tokens: true,
    });
    if (values.help) return false;
    const fault = tokens
      .map((token) => token.kind === 'option' && checkFlag(token.name, token.rawName, token.value, flags))
      .concat(checkOperands(positionals, operands))
      .find(Boolean);
    if (fault) throw new UsageError(`${fault}: see patatrac ${name} --help.`);
    await run(positionals, values as FlagValues<Table>);
    return true;
  }
  return { ...description, execute };
}
