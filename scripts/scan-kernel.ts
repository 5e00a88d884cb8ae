// Assembles the inner loop of the page reader's network into src/generated/.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import compile from 'watr/compile';

const SOURCE = 'src/scan/reading/convolve.wat';

export function writeScanKernel(): void {
  const bytes = compile(readFileSync(SOURCE, 'utf8')).join(', ');
  mkdirSync('src/generated', { recursive: true });
  writeFileSync(
    'src/generated/scan-kernel.ts',
    `// Written by scripts/generate.ts from ${SOURCE}.\nexport const SCAN_KERNEL = new Uint8Array([${bytes}]);\n`,
  );
}
