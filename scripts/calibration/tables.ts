// The cost tables, as figures that can be changed in memory and written back to their source.
import { readFileSync, writeFileSync } from 'node:fs';
import { COSTS } from '../../src/basic/costs.ts';
import { IO_COSTS } from '../../src/basic/io/costs.ts';
import { DISC_COSTS } from '../../src/firmware/disc/costs.ts';
import type { EditionName } from '../../src/firmware/editions.ts';
import { GRAPHICS_COSTS } from '../../src/firmware/graphics/costs.ts';
import { KERNEL_COSTS } from '../../src/firmware/kernel/costs.ts';
import { KEY_COSTS } from '../../src/firmware/keys/costs.ts';
import { MATHS_COSTS } from '../../src/firmware/maths/costs.ts';
import { SCREEN_COSTS } from '../../src/firmware/screen/costs.ts';
import { SOUND_COSTS } from '../../src/firmware/sound/costs.ts';
import { TEXT_COSTS } from '../../src/firmware/text/costs.ts';

/** One of each version. The 664 takes the 6128's figures. */
export const MEASURED_EDITIONS = ['464', '6128'] as const;

type Column = Record<string, number>;

/** By the folder in src/ whose costs.ts holds it. */
const TABLES = {
  basic: COSTS,
  'basic/io': IO_COSTS,
  'firmware/disc': DISC_COSTS,
  'firmware/graphics': GRAPHICS_COSTS,
  'firmware/kernel': KERNEL_COSTS,
  'firmware/keys': KEY_COSTS,
  'firmware/maths': MATHS_COSTS,
  'firmware/screen': SCREEN_COSTS,
  'firmware/sound': SOUND_COSTS,
  'firmware/text': TEXT_COSTS,
};

export type TableName = keyof typeof TABLES;

export interface Figure {
  readonly table: TableName;
  readonly row: string;
  /** Absent in a table that all editions share. */
  readonly edition: EditionName | undefined;
  value: number;
  /** Set whenever the firmware reads it. */
  wasRead: boolean;
}

function figuresIn(table: TableName, column: Column, edition: EditionName | undefined): Figure[] {
  return Object.entries(column).map(([row, value]) => {
    const figure = { table, row, edition, value, wasRead: false };
    const get = (): number => {
      figure.wasRead = true;
      return figure.value;
    };
    Object.defineProperty(column, row, { get });
    return figure;
  });
}

/** From now on, the firmware reads the table's costs from these figures. */
export function figuresOf(name: TableName): Figure[] {
  const table = TABLES[name];
  if (!('464' in table)) return figuresIn(name, table, undefined);
  return MEASURED_EDITIONS.flatMap((edition) => figuresIn(name, table[edition], edition));
}

export function writeTable(name: TableName, figures: readonly Figure[]): void {
  const path = `src/${name}/costs.ts`;
  const rewrite = (line: string, row: string): string => {
    const values = new Set(figures.filter((each) => each.table === name && each.row === row).map(({ value }) => value));
    if (values.size === 0) return line;
    return `  ${row}: ${values.size === 1 ? [...values] : `[${[...values].join(', ')}]`},`;
  };
  writeFileSync(path, readFileSync(path, 'utf8').replace(/^ {2}(\w+): [\d_[\], ]+,$/gm, rewrite));
}
