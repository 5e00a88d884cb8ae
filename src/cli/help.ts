import { version } from '../../package.json';
import type { Command } from './command.ts';

type Row = readonly [left: string, right: string];

export const VERSION = `patatrac/${version}`;
const HELP_FLAG: Row = ['-h, --help', 'Show this help'];

function columns(rows: readonly Row[]): string[] {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `${left.padEnd(width)}  ${right}`);
}

function page(title: string, sections: Readonly<Record<string, readonly string[]>>): string {
  const parts = Object.entries(sections)
    .filter(([, rows]) => rows.length > 0)
    .map(([heading, rows]) => `${heading}:\n${rows.map((row) => `  ${row}\n`).join('')}`);
  return [`${title}\n`, ...parts].join('\n');
}

const usageOf = ({ name, operands = [] }: Command): string => [name, ...operands].join(' ');

export function generalHelp(commands: readonly Command[]): string {
  return page(VERSION, {
    Usage: ['$ patatrac <command> [options]'],
    Commands: columns(commands.map((command) => [usageOf(command), command.summary])),
    'Each command has its own help': commands.map(({ name }) => `$ patatrac ${name} --help`),
    Options: columns([HELP_FLAG, ['-v, --version', 'Show the version']]),
  });
}

export function helpOf(command: Command): string {
  const flags = Object.entries(command.flags ?? {}).map(
    ([name, { value, help }]): Row => [value ? `--${name} ${value}` : `--${name}`, help],
  );
  return page(command.summary, {
    Usage: [`$ patatrac ${usageOf(command)}`],
    Options: columns([...flags, HELP_FLAG]),
    Examples: command.examples ?? [],
  });
}
