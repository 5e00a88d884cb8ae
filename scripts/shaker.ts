// Runs the screens of Longshot's SHAKER 2.6 that grade themselves, on each CRTC type.
// docs/contributing/hardware.md has the figures.
//   npx tsx scripts/shaker.ts shaker26.dsk --roms DIR [--crtc N] [--all]
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { CRTC_TYPES, type CrtcType } from '../src/chips/crtc/variants.ts';
import { readRoms } from '../src/cli/inputs.ts';
import { BOOT_SECONDS, Emulator } from '../src/emulator/emulator.ts';
import { parseDsk } from '../src/formats/dsk/index.ts';
import { verdictsOf } from './shaker/verdicts.ts';
import './use-compiled-loops.ts';

/** Each screen's module and key, and the types on which it prints expected values. */
const SCREENS: Readonly<Record<string, readonly CrtcType[]>> = {
  'A/I': CRTC_TYPES,
  'B/R': CRTC_TYPES,
  'C/3': [1],
  'C/E': CRTC_TYPES,
  'C/O': CRTC_TYPES,
  'C/P': [0, 1, 2],
  'C/S': CRTC_TYPES,
  'D/I': CRTC_TYPES,
  'D/R': CRTC_TYPES,
  'D/U': [3, 4],
  'E/1': CRTC_TYPES,
  'E/3': [0],
};
const LOAD_SECONDS = 9;
const LOOK_SECONDS = 0.25;
/** A page that has stood still for this many looks is taken to be waiting for the space bar. */
const LOOKS_TO_SETTLE = 8;
const LONGEST_SCREEN_SECONDS = 400;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { roms: { type: 'string' }, crtc: { type: 'string' }, all: { type: 'boolean' } },
});
if (positionals.length !== 1 || !flags.roms) throw new Error("Give SHAKER's disc, and Amstrad's ROMs with --roms.");
const disc = parseDsk(readFileSync(positionals[0]));
const roms = readRoms(flags.roms);

/** The lines of each page of a screen, as they stood when the page was left. Undefined if the menu never came back. */
function readScreen(crtc: CrtcType, module: string, key: string): string[] | undefined {
  const emulator = new Emulator({ crtc, roms });
  emulator.cpc.drives[0].insert(disc);
  emulator.run(BOOT_SECONDS);
  emulator.type(`RUN"SHAKE26${module}\n{WAIT ${LOAD_SECONDS}}${key.toLowerCase()}`);
  emulator.runUntilTyped();
  const lines: string[] = [];
  let page: string[] = [];
  let still = 0;
  for (let look = 0; look < LONGEST_SCREEN_SECONDS / LOOK_SECONDS; look++) {
    emulator.run(LOOK_SECONDS);
    const rows = emulator.screenText().map((row) => row.split('\uFFFD')[0]);
    const isMenu = rows[0].startsWith('CPC SHAKER');
    // The menu stays up while the first measurements are made.
    if (isMenu && ![...lines, ...page].some((row) => verdictsOf(row, crtc).length > 0)) continue;
    const isNewPage = page.some((row, at) => verdictsOf(row, crtc).length > 0 && !rows[at].startsWith(row));
    if (isMenu || isNewPage) lines.push(...page);
    if (isMenu) return lines;
    still = rows.join() === page.join() ? still + 1 : 0;
    page = rows;
    if (still % LOOKS_TO_SETTLE === LOOKS_TO_SETTLE - 1) emulator.type(' ');
  }
  return undefined;
}

let failures = 0;
for (const crtc of CRTC_TYPES.filter((type) => flags.crtc === undefined || type === Number(flags.crtc))) {
  const verdicts: boolean[] = [];
  const tallies: string[] = [];
  for (const screen of Object.keys(SCREENS).filter((name) => SCREENS[name].includes(crtc))) {
    const lines = readScreen(crtc, screen[0], screen[2]);
    const found = (lines ?? []).flatMap((line) => verdictsOf(line, crtc).map((passed) => ({ line, passed })));
    if (found.length === 0) found.push({ line: lines ? 'It printed no result.' : 'It did not finish.', passed: false });
    for (const { line, passed } of found) {
      if (!passed || flags.all) console.log(`  ${passed ? 'right' : 'wrong'} ${screen} ${line.trim()}`);
    }
    verdicts.push(...found.map(({ passed }) => passed));
    tallies.push(`${screen} ${found.filter(({ passed }) => passed).length}/${found.length}`);
  }
  const passes = verdicts.filter(Boolean).length;
  failures += verdicts.length - passes;
  console.log(`CRTC ${crtc}: ${passes}/${verdicts.length} (${tallies.join(', ')})`);
}
process.exitCode = failures > 0 ? 1 : 0;
