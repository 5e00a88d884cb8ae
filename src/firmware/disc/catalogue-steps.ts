// CAS CATALOG and |DIR. Names go to the screen as they are, control codes and all, which decorated catalogues rely on.

import { ENTRY, ENTRY_SIZE, isHidden } from '../../formats/amsdos/directory.ts';
import { NAME_LENGTH } from '../../formats/amsdos/names.ts';
import type { Traps } from '../system.ts';
import { stringArguments } from './command-steps.ts';
import { DISC_COSTS } from './costs.ts';
import type { DiscParts } from './disc-parts.ts';
import { type FileName, parseName, rememberedName, rememberName } from './file-name.ts';
import { MESSAGE } from './messages.ts';
import { STREAM_BUFFER_SIZE, TRUE } from './variables.ts';

/** What CAS CATALOG leaves in its buffer for each file, where programs read it: &FF, the name, and the size in KB. */
const LISTED = { name: 1, kilobytes: 12, size: 14 } as const;
const MOST_LISTED = Math.floor(STREAM_BUFFER_SIZE / LISTED.size);
const GAP = 3;
const CATALOGUE_COLUMN = 20;
const DIRECTORY_COLUMN = 15;

export function catalogueSteps({ cpu, steps, ram, directory }: DiscParts): Traps {
  function begin(pattern: FileName): void {
    rememberName(ram, pattern);
    directory.select(pattern.drive);
    steps.say(MESSAGE.heading, 0, (pattern.drive << 8) | pattern.user);
  }

  const isListed = (entry: number): boolean => !isHidden(ram.bytes(entry, ENTRY_SIZE));

  /** TXT GET WINDOW has put the right-hand column in D. */
  const columnsOf = (width: number): number => Math.max(1, Math.floor((cpu.d + 1 + GAP) / width));

  function end(): void {
    steps.say(MESSAGE.free, 0, directory.blocks.freeKilobytes);
    cpu.de = directory.blocks.freeKilobytes;
    cpu.f = 0;
  }

  return {
    DISC_CATALOGUE_BEGIN() {
      cpu.ix = cpu.de;
      ram.clear(cpu.ix, STREAM_BUFFER_SIZE);
      steps.charge(DISC_COSTS.clearCatalogue);
      begin(parseName(ram, 0, 0, 'pattern', true));
    },
    /** Leaves the number of files in B and of rows in C, and the row and the file to print next in D and E. */
    DISC_CATALOGUE_SORT() {
      const files = new Map<string, { name: Uint8Array; kilobytes: number }>();
      for (const [entry] of directory.logIn(rememberedName(ram))) {
        if (!isListed(entry)) continue;
        const name = ram.bytes(entry + ENTRY.name, NAME_LENGTH);
        const key = String.fromCharCode(...name.map((byte) => byte & 0x7f));
        const file = files.get(key) ?? { name, kilobytes: 0 };
        file.kilobytes += directory.blocks.kilobytesIn(entry);
        files.set(key, file);
        steps.charge(DISC_COSTS.listedFile);
      }
      const sorted = [...files].sort(([one], [other]) => (one < other ? -1 : 1)).slice(0, MOST_LISTED);
      sorted.forEach(([, { name, kilobytes }], index) => {
        ram.setBytes(cpu.ix + index * LISTED.size, [TRUE, ...name, kilobytes, kilobytes >> 8]);
      });
      steps.say(MESSAGE.newLine);
      cpu.b = sorted.length;
      cpu.c = Math.ceil(sorted.length / columnsOf(CATALOGUE_COLUMN));
      cpu.de = 0;
    },
    DISC_CATALOGUE_NEXT() {
      const [files, rows] = [cpu.b, cpu.c];
      if (cpu.d >= rows) {
        end();
        return;
      }
      const listed = cpu.ix + cpu.e * LISTED.size;
      const endsRow = cpu.e + rows >= files;
      steps.say(MESSAGE.nameAndSize, (listed + LISTED.name) & 0xffff, ram.word(listed + LISTED.kilobytes));
      steps.say(endsRow ? MESSAGE.newLine : MESSAGE.columnGap);
      cpu.e = endsRow ? ++cpu.d : cpu.e + rows;
      steps.repeat();
    },

    DISC_DIR_BEGIN() {
      const [[address, length] = [0, 0]] = stringArguments(cpu, ram, Math.min(cpu.a, 1));
      begin(parseName(ram, address, length, 'pattern', true));
    },
    /** Leaves the next entry in BC, the number of columns in D, and how many of this row's are filled in E. */
    DISC_DIR_LAY_OUT() {
      steps.say(MESSAGE.newLine);
      cpu.bc = 0;
      cpu.de = columnsOf(DIRECTORY_COLUMN) << 8;
    },
    DISC_DIR_NEXT() {
      for (const [entry, index] of directory.logIn(rememberedName(ram), cpu.bc)) {
        if (!isListed(entry) || !directory.coversExtent(entry, 0)) continue;
        if (cpu.e > 0) steps.say(MESSAGE.columnGap);
        steps.say(MESSAGE.name, entry + ENTRY.name);
        cpu.e = (cpu.e + 1) % cpu.d;
        if (cpu.e === 0) steps.say(MESSAGE.newLine);
        cpu.bc = index + 1;
        steps.repeat();
        return;
      }
      if (cpu.e > 0) steps.say(MESSAGE.newLine);
      end();
    },
  };
}
