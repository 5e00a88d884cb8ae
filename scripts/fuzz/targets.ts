// What is fuzzed. Each target takes one random input as far as a user could, and may throw only a clear refusal.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import * as api from '../../src/api/index.ts';
import { PROGRAM_START } from '../../src/basic/tokens/program.ts';
import { discChoices, tapeChoices } from '../../src/emulator/autorun.ts';
import { BOOT_SECONDS, Emulator } from '../../src/emulator/emulator.ts';
import type { EmulatorState } from '../../src/emulator/emulator-state.ts';
import { parseKeyScript } from '../../src/emulator/key-script.ts';
import { identify } from '../../src/emulator/media.ts';
import { takeSnapshot } from '../../src/emulator/snapshot-fields.ts';
import { loadSnapshot, saveSnapshot } from '../../src/emulator/snapshot-file.ts';
import { parseStateFile, writeSections } from '../../src/emulator/state-file.ts';
import { type StoredSections, sectionsOf } from '../../src/emulator/state-sections/index.ts';
import { ENTRY_SIZE, JUMPBLOCK_START } from '../../src/firmware/entries.ts';
import { LAST_NAMED_OPCODE, TRAP_PREFIX, UPPER_ROM_START } from '../../src/firmware/rom/trap-code.ts';
import { FILE_TYPE, HEADER_SIZE, listFiles, readFile, writeFile } from '../../src/formats/amsdos/index.ts';
import { textOfBytes } from '../../src/formats/byte-text.ts';
import { listBlocks, parseCdt } from '../../src/formats/cdt/index.ts';
import { type Disc, parseDsk, writeDsk } from '../../src/formats/dsk/index.ts';
import { parseSna, writeSna } from '../../src/formats/sna.ts';
import { programOf, readListing } from '../../src/listing/read.ts';
import { MODEL_NAMES, type ModelName } from '../../src/machine/models.ts';
import { PORT } from '../../src/machine/port-addresses.ts';
import { BASIC_ROM_SLOT, DISC_ROM_SLOT, type Rom } from '../../src/machine/rom-set.ts';
import { readLink, writeLink } from '../../src/web/links.ts';
import { between, pick, type Random } from '../differential/grammar.ts';
import { FILE_TARGETS } from './file-targets.ts';
import { mutateBytes, mutateData, randomBytes } from './mutate.ts';

const TRACK_SIZE = 0x1300;
const BOTH_ROMS_ON = 0x81;
const [LD_BC, LD_DE, LD_HL, LD_A, CALL] = [0x01, 0x11, 0x21, 0x3e, 0xcd];

const texts = ['gosub', 'plot', 'strings'].map((name) =>
  readFileSync(join(import.meta.dirname, `../../bench/programs/${name}.bas`), 'utf8'),
);
const programs = texts.map((text) => api.tokeniseListing(text));
const files = [
  { name: 'DISC.BAS', bytes: programs[0] },
  {
    name: 'BIG.BIN',
    bytes: api.addHeader({ name: 'BIG.BIN', type: FILE_TYPE.binary, loadAddress: 0x4000 }, new Uint8Array(20_000)),
  },
  { name: 'TEXT', bytes: strToU8(texts[1]) },
];
const dsk = api.createDisc(files);
const cdt = api.createTape([files[0], files[2]]);
const zip = zipSync({ 'a.dsk': dsk, 'b.cdt': cdt, 'c.bas': programs[1] }, { mtime: '2000-01-01' });

const booted = new Map<ModelName, EmulatorState>();
const emulator = new Emulator();
emulator.drawing = true;
emulator.startSound(8000);

function atPrompt(random: Random): Emulator {
  const model = pick(random, MODEL_NAMES);
  if (!booted.has(model)) {
    const fresh = new Emulator({ model });
    fresh.cpc.drives[0].insert(parseDsk(dsk));
    fresh.cpc.tape.insert(parseCdt(cdt));
    fresh.run(BOOT_SECONDS);
    booted.set(model, fresh.capture());
  }
  emulator.restore(booted.get(model) as EmulatorState);
  return emulator;
}

function play(machine: Emulator, keys: string, seconds: number): void {
  machine.type(keys);
  machine.run(seconds);
  machine.screenText();
  // Whatever state the machine has got into must save, and open again.
  if (machine.cpc.cpu.r % 16 !== 0) return;
  try {
    parseStateFile(machine.saveState());
  } catch (error) {
    throw new Error(`A state that was saved does not open: ${(error as Error).message}`);
  }
}

function useDisc(disc: Disc, random: Random): void {
  const choices = discChoices(disc, 'fuzz.dsk');
  if (random() < 0.1) {
    atPrompt(random).cpc.drives[0].insert(disc);
    play(emulator, pick(random, ['CAT\n', 'SAVE"x\n', choices[0]?.keys ?? '']), 3);
  }
  parseDsk(writeDsk(disc));
  for (const { name, user } of listFiles(disc)) readFile(disc, name, user);
  writeFile(disc, 'NEW', programs[2]);
}

function useListing(bytes: Uint8Array, random: Random): void {
  const listing = readListing(bytes);
  api.checkListing(bytes);
  if (random() < 0.2) api.repairListing(bytes);
  const machine = atPrompt(random);
  machine.turbo = random() < 0.1;
  machine.loadProgram(programOf(listing, machine.cpc.model.basicVersion));
  play(machine, pick(random, ['RUN\n', 'RUN\n', 'LIST\n', 'RENUM\n']), 0.7);
}

function busyState(random: Random): EmulatorState {
  play(atPrompt(random), pick(random, ['RUN"disc\n', '|TAPE:CAT\n ', 'SOUND 7,9\n', '|TAPE:SAVE"!\n']), 0.8 + random());
  return emulator.capture();
}

function driveFdc(random: Random): void {
  const { cpc } = atPrompt(random);
  Object.assign(cpc.cpu, { halted: true, iff1: false });
  cpc.output(PORT.DISC_MOTOR, 1);
  for (let step = 0; step < 300; step++) {
    const action = random();
    if (action < 0.7)
      cpc.output(
        PORT.FDC_DATA,
        pick(random, [0, 1, 2, 0xc1, 0xc9, 0x46, 0x4d, 0x45, between(random, 0, 255), between(random, 0, 31)]),
      );
    else if (action < 0.95) while (cpc.input(PORT.FDC_STATUS) >= 0xc0 && random() < 0.99) cpc.input(PORT.FDC_DATA);
    else if (action < 0.99) emulator.run(random() / 8);
    else cpc.output(PORT.DISC_MOTOR, between(random, 0, 1));
    cpc.cpu.clock += between(random, 0, 40);
  }
  play(emulator, '', 0);
  parseDsk(writeDsk(cpc.drives[0].disc as Disc));
}

/** Random instructions, with calls to the firmware among them, and sometimes rubbish in the firmware's own RAM. */
function runRandomCode(random: Random): void {
  const { cpc } = atPrompt(random);
  const call = (): number[] => {
    const entry = JUMPBLOCK_START + ENTRY_SIZE * between(random, 0, 250);
    const loads = [LD_BC, LD_DE, LD_HL].flatMap((opcode) => [opcode, ...randomBytes(random, 2)]);
    return [...loads, LD_A, between(random, 0, 255), CALL, entry & 0xff, entry >> 8];
  };
  const code = Array.from({ length: 30 }, () => (random() < 0.7 ? call() : [...randomBytes(random, 8)])).flat();
  for (const [at, byte] of code.entries()) cpc.memory.write(0x8000 + at, byte);
  const pokes = pick(random, [0, 0, 5, 200]);
  for (let count = 0; count < pokes; count++)
    cpc.memory.write(between(random, 0xa700, 0xbeff), between(random, 0, 255));
  if (pokes > 0 && random() < 0.5) {
    play(emulator, pick(random, ['?a$;1\n', 'CAT\n', 'a$="x"+"y\n', 'DRAW 9,99\n', '1 a\nRUN\n']), 1.5);
    return;
  }
  Object.assign(cpc.cpu, { pc: 0x8000, halted: false });
  play(emulator, '', 0.5);
}

/** Enters a trap as a crashed program might, with rubbish in the registers and on the stack. */
function enterTrap(random: Random): void {
  const { cpc } = atPrompt(random);
  const { cpu, memory } = cpc;
  const slot = pick(random, [undefined, undefined, BASIC_ROM_SLOT, DISC_ROM_SLOT]);
  const { bytes } = slot === undefined ? memory.roms.lower : (memory.roms.upper[slot] as Rom);
  const traps = [...bytes.keys()].filter((at) => bytes[at] === TRAP_PREFIX && bytes[at + 1] <= LAST_NAMED_OPCODE);
  cpc.output(PORT.ROM_SELECT, slot ?? BASIC_ROM_SLOT);
  cpc.output(PORT.GATE_ARRAY, BOTH_ROMS_ON);
  const word = (): number => between(random, 0, pick(random, [8, 0xff, 0xffff, 0xffff]));
  for (const pair of ['af', 'bc', 'de', 'hl', 'ix', 'iy'] as const) if (random() < 0.8) cpu[pair] = word();
  for (let count = 0; count < 12; count++) cpu.push(word());
  Object.assign(cpu, { pc: pick(random, traps) + (slot === undefined ? 0 : UPPER_ROM_START), halted: false });
  play(emulator, '', 0.1);
}

const mutateText = (text: string, random: Random): string => textOfBytes(mutateBytes(strToU8(text), random));

export const TARGETS: Record<string, (random: Random) => void> = {
  dsk: (random) => useDisc(parseDsk(mutateBytes(dsk, random, [0, 0x100, 0x100 + TRACK_SIZE])), random),
  directory: (random) => useDisc(parseDsk(mutateBytes(dsk, random, [0x200, 0x200, 0xa00])), random),
  cdt(random) {
    const tape = parseCdt(mutateBytes(cdt, random, [10, 10, 290]).fill(between(random, 0x10, 0x35), 10, 11));
    listBlocks(tape);
    atPrompt(random).cpc.tape.insert(tape);
    emulator.instantTape = random() < 0.7;
    play(emulator, tapeChoices(tape, emulator.build)[0]?.keys ?? '', random() < 0.2 ? 4 : 0);
    emulator.instantTape = false;
  },
  zip: (random) => identify('fuzz.zip', mutateBytes(zip, random, [0, zip.length - 180])),
  sna(random) {
    const machine = atPrompt(random);
    const original = random() < 0.1 ? saveSnapshot(machine) : writeSna(takeSnapshot(machine.cpc));
    loadSnapshot(machine, parseSna(mutateBytes(original, random, [0, 0x40, 0x100 + machine.cpc.memory.ram.length])));
    play(machine, '', 0.1);
  },
  state(random) {
    let sections = sectionsOf(busyState(random));
    for (let count = between(random, 1, 3); count > 0; count--) {
      sections = { ...(mutateData(sections, random) as StoredSections) };
    }
    const file = writeSections(sections);
    emulator.restore(parseStateFile(random() < 0.1 ? mutateBytes(file, random) : file));
    play(emulator, '', 0.3);
  },
  tokenised(random) {
    const program = mutateBytes(pick(random, programs).subarray(HEADER_SIZE), random);
    // Without a header, damage soon makes a program unrecognisable.
    const header = { name: 'FUZZ.BAS', type: FILE_TYPE.basic, loadAddress: PROGRAM_START };
    useListing(random() < 0.9 ? api.addHeader(header, program) : program, random);
  },
  text: (random) => useListing(mutateBytes(strToU8(pick(random, texts)), random), random),
  link(random) {
    const page = 'https://example.org/';
    const link = writeLink({ listing: pick(random, texts), model: '464', input: 'a{ESC}', files: ['a.dsk'] }, page);
    readLink(`${page}#${mutateText(link.slice(page.length + 1), random)}`);
  },
  keys: (random) => parseKeyScript(mutateText('run"a\n{WAIT 1.5}{CTRL+SHIFT+ESC}{{{A 2}{F.}£', random), 'fr'),
  z80: runRandomCode,
  traps: enterTrap,
  fdc: driveFdc,
  ...FILE_TARGETS,
};
