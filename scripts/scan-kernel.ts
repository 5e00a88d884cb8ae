// Assembles the inner loop of the page reader's network into src/generated/.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import loadWabt from 'wabt';

const SOURCE = 'src/scan/reading/convolve.wat';

export async function writeScanKernel(): Promise<void> {
  const module = (await loadWabt()).parseWat(SOURCE, readFileSync(SOURCE, 'utf8'), { simd: true });
  const bytes = module.toBinary({}).buffer.join(', ');
  mkdirSync('src/generated', { recursive: true });
  writeFileSync(
    'src/generated/scan-kernel.ts',
    `// Written by scripts/generate.ts from ${SOURCE}.\nexport const SCAN_KERNEL = new Uint8Array([${bytes}]);\n`,
  );
}
