#!/usr/bin/env node
import { KeyScriptError } from '../emulator/key-script.ts';
import { BadFileError } from '../formats/bad-file.ts';
import type { Command } from './command.ts';
import { isFile } from './files.ts';
import { generalHelp, helpOf, VERSION } from './help.ts';
import { isBundled } from './inputs.ts';
import { STATUS } from './status.ts';
import { print, say } from './terminal.ts';
import { UsageError } from './usage-error.ts';

/** Only the file of the command that is asked for is loaded, so that it starts sooner. */
const COMMAND_FILES: readonly { names: readonly string[]; load(): Promise<{ commands: readonly Command[] }> }[] = [
  { names: ['run', 'bench', 'list'], load: () => import('./run-commands.ts') },
  { names: ['serve'], load: () => import('./serve-command.ts') },
  { names: ['check', 'repair', 'tokenise', 'detokenise', 'build'], load: () => import('./type-in-commands.ts') },
  { names: ['scan'], load: () => import('./scan/scan-command.ts') },
  { names: ['assemble'], load: () => import('./assemble-command.ts') },
  { names: ['disc'], load: () => import('./disc-command.ts') },
  { names: ['convert'], load: () => import('./convert-command.ts') },
];

function describeMissingCommand(first: string | undefined): string {
  if (first === undefined) return 'A command is needed: see patatrac --help.';
  if (first.startsWith('-')) return `The command goes before ${first}: see patatrac --help.`;
  const advice = isFile(first) || isBundled(first) ? `try patatrac run ${first}` : 'see patatrac --help';
  return `There is no command ${JSON.stringify(first)}: ${advice}.`;
}

async function main(given: readonly string[]): Promise<void> {
  const [name, ...rest] = given[0] === 'help' ? [...given.slice(1), '--help'] : given;
  const file = await COMMAND_FILES.find(({ names }) => names.includes(name))?.load();
  const command = file?.commands.find((candidate) => candidate.name === name);
  if (command) {
    if (!(await command.execute(rest))) print(helpOf(command));
  } else if (name === '--help' || name === '-h') {
    const files = await Promise.all(COMMAND_FILES.map(({ load }) => load()));
    print(generalHelp(files.flatMap(({ commands }) => commands)));
  } else if (name === '--version' || name === '-v') {
    print(`${VERSION} ${process.platform}-${process.arch} node-${process.version}\n`);
  } else {
    throw new UsageError(describeMissingCommand(name));
  }
}

function report(error: Error): void {
  const isUsage = error instanceof UsageError || error instanceof KeyScriptError;
  const message = isUsage || error instanceof BadFileError ? error.message : `Internal error: ${error.message}`;
  say(message);
  if (process.env.PATATRAC_DEBUG) console.error(error);
  process.exitCode = isUsage ? STATUS.badUsage : STATUS.badFile;
}

main(process.argv.slice(2)).catch(report);
