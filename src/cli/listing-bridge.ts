// Stands in until listing-commands.ts exports its own commands.
import { cac } from 'cac';
import { defineCommand, type Flag } from './command.ts';
import { addListingCommands } from './listing-commands.ts';

const cli = cac();
addListingCommands(cli);

export const commands = cli.commands.map(({ name, rawName, description, options, commandAction }) =>
  defineCommand({
    name,
    operands: rawName.split(' ').slice(1),
    summary: description,
    flags: Object.fromEntries(
      options.map((option): [string, Flag] => [option.name, { value: '<name>', help: option.description }]),
    ),
    run: (operands, flags) => commandAction?.(...operands, flags),
  }),
);
