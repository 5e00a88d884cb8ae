// Follows docs/machine-code.md as a newcomer would.
import { execSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, ROOT, scratchFolder } from '../support/cli.ts';
import { examplesIn } from './examples.ts';

const PAGE = 'docs/machine-code.md';
const folder = scratchFolder();

test.skipIf(process.platform === 'win32')('each step of the page prints what the page says', () => {
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules/patatrac'));
  symlinkSync(join(ROOT, 'node_modules/vitest'), join(folder, 'node_modules/vitest'));
  writeFileSync(join(folder, 'multiply.asm'), examplesIn(PAGE, 'asm')[0].code);
  writeFileSync(join(folder, 'multiply.test.js'), examplesIn(PAGE, 'js')[0].code);
  const programs = { patatrac: CLI, vitest: join(ROOT, 'node_modules/vitest/vitest.mjs') };
  const steps = examplesIn(PAGE, 'shell');
  expect(steps).toHaveLength(4);
  for (const { code, printed } of steps) {
    const command = code.replace(/^npx (\w+)/, (_, name) => `"${process.execPath}" "${programs[name]}"`);
    const output = execSync(command, { cwd: folder, encoding: 'utf8', env: { PATH: process.env.PATH, NO_COLOR: '1' } });
    for (const line of printed) expect(output).toContain(line);
  }
});
