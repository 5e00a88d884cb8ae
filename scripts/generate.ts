// Writes src/generated/, which is not committed: our ROM images, assembled from roms/, the machine's compiled inner
// loop, and the page reader's kernel.
import { mkdirSync, writeFileSync } from 'node:fs';
import { MODEL_NAMES } from '../src/machine/models.ts';
import { writeFontModule } from './font.ts';
import { writeCompiledLoops } from './inner-loop/build.ts';
import { buildRom, checkTrapNumbers, ROM_BASES, type RomName } from './rom/build.ts';
import { writeScanKernel } from './scan-kernel.ts';

const HEADER = '// Written by scripts/generate.ts from roms/.\n';

async function generate(): Promise<void> {
  writeFontModule();
  writeScanKernel();
  await writeCompiledLoops();
  const traps = new Set<string>();
  const images: Record<string, Record<string, [number, string][]>> = {};
  for (const model of MODEL_NAMES) {
    images[model] = {};
    for (const rom of Object.keys(ROM_BASES) as RomName[]) {
      const { runs } = await buildRom(rom, model, traps).catch((error: Error) => {
        throw new Error(`The ${model}'s ${rom} ROM does not assemble.\n${error.message}`);
      });
      images[model][rom] = runs.map(([offset, bytes]) => [offset, Buffer.from(bytes).toString('hex')]);
    }
  }
  checkTrapNumbers(traps);

  const type = "Record<'464' | '664' | '6128', Record<'os' | 'basic' | 'disc', [number, string][]>>";
  mkdirSync('src/generated', { recursive: true });
  writeFileSync(
    'src/generated/rom-images.ts',
    `${HEADER}export const ROM_IMAGES: ${type} = ${JSON.stringify(images)};\n`,
  );
  writeFileSync(
    'src/generated/trap-names.ts',
    `${HEADER}export const TRAP_NAMES = ${JSON.stringify([...traps].sort())};\n`,
  );
}

await generate().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
