// Reads a file of roms/ into sections for the assembler.
// docs/contributing/firmware.md describes the directives added here.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { trapBytes } from '../../src/firmware/rom/trap-code.ts';
import { MODEL_NAMES, type ModelName } from '../../src/machine/models.ts';

export interface Line {
  readonly text: string;
  /** The file and row, for errors. */
  readonly place: string;
  /** The last plain label above it in its section. */
  readonly routine?: string;
}

export interface Section {
  readonly place: string;
  readonly lines: Line[];
  /** Where its bytes go in the ROM. The linker chooses, unless the source does. */
  address?: number;
  /** For code that is copied to RAM: where it runs, and the label that gives its place in the ROM. */
  readonly copy?: { readonly runsAt: number; readonly label: string };
}

export interface Source {
  readonly sections: Section[];
  readonly constants: Map<string, number>;
  readonly traps: Set<string>;
}

export function trapLine(name: string): string {
  return ` db ${trapBytes(name).join(',')}`;
}

/** One value for every model, or the 464's and the later models', or one each. */
function addressFor(model: ModelName, list: string): number {
  const addresses = list.split(',').map((address) => Number.parseInt(address.trim().slice(1), 16));
  return addresses[Math.min(MODEL_NAMES.indexOf(model), addresses.length - 1)];
}

async function importConstants(path: string, name: string, model: ModelName): Promise<[string, number][]> {
  const table = (await import(pathToFileURL(resolve(path)).href))[name];
  if (table === undefined) throw new Error(`${path} does not export ${name}`);
  return typeof table === 'number' ? [[name, table]] : Object.entries(table[model] ?? table);
}

export async function readSource(path: string, model: ModelName, source: Source): Promise<void> {
  let section: Section = { place: path, lines: [] };
  source.sections.push(section);
  let included = true;
  let scope = '';

  for (const [row, raw] of readFileSync(path, 'utf8').split('\n').entries()) {
    const place = `${path}:${row + 1}`;
    let text = raw.replace(/("[^"]*"|'.')|;.*/g, '$1').trimEnd();
    const [, directive, argument = ''] = /^\s*(if|else|endif|section|use|org)\b\s*(.*)/.exec(text) ?? [];
    if (directive === 'if') included = argument.split(/,\s*/).includes(model);
    else if (directive === 'else') included = !included;
    else if (directive === 'endif') included = true;
    else if (!included || text === '') continue;
    else if (directive === 'use') {
      const [module, ...names] = argument.split(/[\s,]+/);
      for (const name of names) {
        for (const [key, value] of await importConstants(module, name, model)) {
          if ((source.constants.get(key) ?? value) !== value) throw new Error(`${place}: ${key} has two values`);
          source.constants.set(key, value);
        }
      }
    } else if (directive === 'section') {
      const [, label, runsAt] = /^(\w+) runs at (.*)/.exec(argument) ?? [];
      if (label) section = { place, lines: [], copy: { label, runsAt: addressFor(model, runsAt) } };
      else section = { place, lines: [], address: argument ? addressFor(model, argument) : undefined };
      source.sections.push(section);
    } else if (directive === 'org') {
      section.lines.push({ text: ` org ${addressFor(model, argument)}`, place });
    } else {
      scope = /^(\w+):/.exec(text)?.[1] ?? scope;
      text = text.replace(/("[^"]*"|'.')|(?<!\w)\.(\w+)/g, (_, quoted, local) => quoted ?? `${scope}__${local}`);
      text = text.replace(/^(\w+:)?\s+trap\s+(\w+)$/, (_, label = '', name) => {
        source.traps.add(name);
        return label + trapLine(name);
      });
      const routine = /^(\w+):/.exec(raw)?.[1] ?? section.lines.findLast((line) => line.routine)?.routine;
      section.lines.push({ text, place, routine });
    }
  }
}
