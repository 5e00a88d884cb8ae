// Runs conformance cases and lists those that differ: see tests/conformance/README.md.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { readRoms } from '../src/cli/inputs.ts';
import { type Case, formatCases, parseCases } from './conformance/case-file.ts';
import { differences, picturePath, record, runCase } from './conformance/run-case.ts';
import './use-compiled-loops.ts';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    roms: { type: 'string' },
    only: { type: 'string', default: '' },
    record: { type: 'boolean' },
    screen: { type: 'boolean' },
  },
});
if (flags.record && !flags.roms) throw new Error("--record needs --roms: answers come from Amstrad's ROMs alone.");

const folder = join(import.meta.dirname, '../tests/conformance/cases');
const roms = flags.roms ? readRoms(flags.roms) : undefined;
const pathOf = (name: string): string => (name.endsWith('.cases') ? name : join(folder, `${name}.cases`));
const files = positionals.length > 0 ? positionals.map(pathOf) : readdirSync(folder).map((name) => join(folder, name));

/** Recording never changes an answer that is already there. */
function isUnanswered(entry: Case, file: string): boolean {
  const hasLines = entry.sections.some(({ kind, lines }) => kind !== 'type' && lines.length > 0);
  return !hasLines && !existsSync(picturePath(entry, file));
}

function check(entry: Case, file: string): string[] {
  try {
    const run = runCase(entry, roms);
    if (flags.record && isUnanswered(entry, file)) record(entry, file, run);
    const found = differences(entry, file, run);
    return found.length > 0 && flags.screen ? [...found, run.emulator.screenText().join('\n  ').trimEnd()] : found;
  } catch (error) {
    return (error as Error).stack?.split('\n').slice(0, 4) ?? [String(error)];
  }
}

let [passed, failed] = [0, 0];
for (const file of files) {
  const cases = parseCases(readFileSync(file, 'utf8'));
  const chosen = cases.filter(({ name }) => name.includes(flags.only));
  const passedBefore = passed;
  for (const entry of chosen) {
    const found = check(entry, file);
    if (found.length > 0) console.log([`FAIL ${entry.name}`, ...found].join('\n  '));
    if (found.length > 0) failed++;
    else passed++;
  }
  if (flags.record) writeFileSync(file, formatCases(cases));
  if (chosen.length > 0) console.log(`${basename(file, '.cases')}: ${passed - passedBefore} of ${chosen.length}`);
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 || passed === 0 ? 1 : 0;
