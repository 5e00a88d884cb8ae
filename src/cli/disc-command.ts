import { BadFileError } from '../formats/bad-file.ts';
import { oneOf } from './arguments.ts';
import { defineCommand } from './command.ts';
import { create, put, remove } from './disc-changes.ts';
import { DISC_FLAGS, type DiscFlags } from './disc-flags.ts';
import { get, list } from './disc-reading.ts';

type Action = (path: string, names: string[], flags: DiscFlags) => unknown;

const ACTIONS: Readonly<Record<string, Action>> = { new: create, ls: list, get, put, rm: remove };

const DOUBTS: readonly unknown[] = ['disc.formatInDoubt', 'disc.garbled'];

export const commands = [
  defineCommand({
    name: 'disc',
    operands: ['<action>', '<disc>', '[...names]'],
    summary: 'Work on a disc image: new, ls, get, put or rm',
    flags: DISC_FLAGS,
    examples: ['patatrac disc new games.dsk maze.bas', 'patatrac disc get games.dsk MAZE.BAS copy.bas'],
    async run([action, path, ...names], flags) {
      oneOf('The action', action, Object.keys(ACTIONS));
      try {
        await ACTIONS[action](path, names, flags);
      } catch (error) {
        if (!(error instanceof BadFileError && DOUBTS.includes(error.code))) throw error;
        throw new BadFileError(`${path}: ${error.message} If you know the format, give it with --format.`);
      }
    },
  }),
];
