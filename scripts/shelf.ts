// Builds disks/ from listings/: `npx tsx scripts/shelf.ts [--pictures] [NAME...]`.
// With --pictures it also plays each disc and each cartridge, and takes its pictures for docs/images.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { encode } from 'fast-png';
import { CATALOGUE } from '../src/cartridges/catalogue.ts';
import { Emulator } from '../src/emulator/emulator.ts';
import { pictureOf } from '../src/emulator/picture.ts';
import { SHELF } from '../src/emulator/shelf.ts';
import { buildShelfDisc } from './shelf/disc.ts';
import { PICTURE_KEYS } from './shelf/pictures.ts';
import { Player } from './shelf/player.ts';

const { values, positionals } = parseArgs({ options: { pictures: { type: 'boolean' } }, allowPositionals: true });

const isWanted = ({ name }: { name: string }): boolean => positionals.length === 0 || positionals.includes(name);

function takePicture(emulator: Emulator, name: string): void {
  emulator.ensurePicture();
  writeFileSync(`docs/images/${name}.png`, encode(pictureOf(emulator.cpc.monitor), { zlib: { level: 9 } }));
}

for (const { name, language } of SHELF.filter(isWanted)) {
  writeFileSync(`disks/${name}.dsk`, buildShelfDisc(name));
  if (values.pictures) takePicture((await Player.of(name, { language })).types(PICTURE_KEYS[name]).emulator, name);
}

for (const { name, load } of values.pictures ? CATALOGUE.filter(isWanted) : []) {
  const emulator = new Emulator();
  emulator.startCartridge(await load());
  emulator.run(2);
  takePicture(emulator, `${name}-title`);
  emulator.type(PICTURE_KEYS[name]);
  emulator.runUntilTyped();
  takePicture(emulator, name);
}
