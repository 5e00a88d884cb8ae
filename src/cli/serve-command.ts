import { numberUpTo } from './arguments.ts';
import { defineCommand } from './command.ts';
import { serve } from './serve.ts';
import { isTerminal } from './terminal.ts';

/** The browser keeps a library for each port, so the default is a steady one. */
const DEFAULT_PORT = '6128';

export const commands = [
  defineCommand({
    name: 'serve',
    operands: ['[file]'],
    summary: 'Open the page on this machine; a file is run again each time that it is saved',
    flags: {
      port: { value: '<number>', help: `0 takes any free port (default: ${DEFAULT_PORT})` },
      'no-open': { help: 'Print the address, but open no browser' },
    },
    run: ([file], flags) =>
      serve(file, {
        port: Math.floor(numberUpTo('--port', flags.port ?? DEFAULT_PORT, 0xffff)),
        anyPort: flags.port === undefined,
        opensBrowser: !flags['no-open'] && isTerminal('stdout'),
      }),
  }),
];
