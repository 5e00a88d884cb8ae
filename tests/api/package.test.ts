// Installs the packed package in an empty folder, and runs the manual's examples there.
import { execFileSync, execSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { build } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import { ROOT, scratchFolder } from '../support/cli.ts';
import { examplesIn } from './examples.ts';

const [staging, project] = [scratchFolder(), scratchFolder()];
const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const env = { ...process.env, PATH: join(project, 'node_modules/.bin') + delimiter + process.env.PATH };
const shell = (command, cwd = project) => execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
const node = (...args) => execFileSync(process.execPath, args, { cwd: project, encoding: 'utf8' });

beforeAll(() => {
  // Packed from a copy, since packing the checkout would build it again under the other tests.
  const { scripts: _, ...manifest } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  for (const path of manifest.files) cpSync(join(ROOT, path), join(staging, path), { recursive: true });
  writeFileSync(join(staging, 'package.json'), JSON.stringify(manifest));
  const tarball = shell('npm pack --silent', staging).trim();
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  shell(`npm install --prefer-offline --no-audit --no-fund "${join(staging, tarball)}"`);
});

test('the command plays La phrase cachée', () => {
  expect(shell('patatrac run phrase-cachee --seconds 15 --text')).toContain('Nom du premier joueur');
});

test.skipIf(process.platform === 'win32').each(PAGES.filter((page) => examplesIn(page, 'sh').length > 0))(
  'the commands in %s',
  (page) => {
    for (const { code, printed } of examplesIn(page, 'sh')) {
      const output = shell(`set -e\nexec 2>&1\n${code}`);
      for (const line of printed) expect(output).toContain(line);
    }
  },
);

test.each(examplesIn('docs/api.md', 'js'))(
  'example %$ of the API runs, and has the right types',
  ({ code, printed }) => {
    for (const name of ['example.js', 'example.ts']) writeFileSync(join(project, name), code);
    const output = node('example.js');
    for (const line of printed) expect(output).toContain(line);
    node(
      join(ROOT, 'node_modules/typescript/bin/tsc'),
      '--strict',
      '--noEmit',
      '--module',
      'nodenext',
      '--target',
      'es2022',
      'example.ts',
    );
  },
);

test('the API goes through a bundler', async () => {
  const [{ code, printed }] = examplesIn('docs/api.md', 'js');
  writeFileSync(join(project, 'entry.js'), code);
  const lib = { entry: 'entry.js', formats: ['es'], fileName: 'bundle' };
  await build({ root: project, configFile: false, logLevel: 'error', build: { lib, target: 'es2022' } });
  expect(node('dist/bundle.js')).toContain(printed[0]);
});
