// The bar commands. A has the number of arguments, and IX points at them, last first.

import type { Z80 } from '../../chips/z80/z80.ts';
import { ENTRY, LAST_USER } from '../../formats/amsdos/directory.ts';
import type { Traps } from '../system.ts';
import { DISC_COSTS } from './costs.ts';
import type { DiscParts } from './disc-parts.ts';
import { badCommand, ERROR, Failure } from './errors.ts';
import { BLANK_EXTENSION, type FileName, NO_EXTENSION, parseName, rememberedName, rememberName } from './file-name.ts';
import type { Ram } from './ram.ts';
import { WORKSPACE } from './variables.ts';

/** The address and length of each of exactly `count` strings, in the order in which they were typed. */
export function stringArguments(cpu: Z80, ram: Ram, count: number): [address: number, length: number][] {
  if (cpu.a !== count) throw badCommand();
  return Array.from({ length: count }, (_, index) => {
    const descriptor = ram.word(cpu.ix + 2 * (count - 1 - index));
    return [ram.word(descriptor + 1), ram.byte(descriptor)];
  });
}

export function commandSteps({ cpu, steps, ram, directory }: DiscParts): Traps {
  function chooseDrive(drive: number): void {
    directory.select(drive);
    ram.setByte(ram.at(WORKSPACE.drive), drive);
  }

  function namesToRename(): FileName[] {
    return stringArguments(cpu, ram, 2).map(([address, length]) => {
      const name = parseName(ram, address, length, 'name');
      return name.extension === NO_EXTENSION ? { ...name, extension: BLANK_EXTENSION } : name;
    });
  }

  return {
    DISC_A: () => chooseDrive(0),
    DISC_B: () => chooseDrive(1),
    DISC_DRIVE() {
      const [[address, length]] = stringArguments(cpu, ram, 1);
      const drive = ['A', 'B'].indexOf(String.fromCharCode(ram.byte(address)).toUpperCase());
      if (length !== 1 || drive < 0) throw badCommand();
      chooseDrive(drive);
    },
    DISC_USER() {
      if (cpu.a !== 1 || ram.word(cpu.ix) > LAST_USER) throw badCommand();
      ram.setByte(ram.at(WORKSPACE.user), ram.byte(cpu.ix));
    },

    /** Leaves the next entry to look at in BC. */
    DISC_ERA_BEGIN() {
      const [[address, length]] = stringArguments(cpu, ram, 1);
      const pattern = parseName(ram, address, length, 'pattern');
      rememberName(ram, pattern);
      steps.charge(DISC_COSTS.parseName);
      directory.select(pattern.drive);
      cpu.bc = 0;
    },
    DISC_ERA_NEXT() {
      const pattern = rememberedName(ram);
      for (const [entry, index] of directory.logIn(pattern, cpu.bc)) {
        if (directory.isReadOnly(entry)) steps.say(ERROR.readOnly, entry + ENTRY.name);
        else directory.eraseEntry(entry, index);
        cpu.bc = index + 1;
        steps.repeat();
        return;
      }
      if (cpu.bc === 0) throw new Failure(ERROR.notFound, rememberName(ram, pattern));
    },

    DISC_REN_CHECK() {
      const [to, from] = namesToRename();
      if (to.drive !== from.drive) throw badCommand();
      steps.charge(2 * DISC_COSTS.parseName);
      directory.select(to.drive);
      if ([...directory.logIn(to)].length > 0) throw new Failure(ERROR.alreadyExists, rememberName(ram, to));
      const entry = directory.findAny(from);
      if (entry === undefined) throw new Failure(ERROR.notFound, rememberName(ram, from));
      if (directory.isReadOnly(entry)) throw new Failure(ERROR.readOnly, entry + ENTRY.name);
    },
    DISC_REN() {
      const [to, from] = namesToRename();
      for (const [entry, index] of directory.find(from)) directory.renameEntry(entry, index, to);
    },
  };
}
