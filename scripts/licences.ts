// Vite plugins that list the licences of what the site bundles. Vite's own list leaves out workers and plain files.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(?:licen[cs]e|copying|notice|thirdpartynotices)/i;
/** The service worker is made after the build, from this and its sister packages. */
const SERVICE_WORKER = join(ROOT, 'node_modules/workbox-core/package.json');

function licencesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map(({ name }) => readFileSync(join(folder, name), 'utf8').trim());
}

/** `folders` are those of the package that gave files: one may hold other people's code, under its own licence. */
function sectionOf(root: string, folders: ReadonlySet<string>): string {
  const { name, version, license, author } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const texts = [...new Set([root, ...folders])].flatMap(licencesIn);
  if (!license && texts.length === 0) throw new Error(`${name} is in the site, and states no licence.`);
  const heading = `${name} ${version}${license ? ` (${license})` : ''}`;
  const byline = author ? [`By ${author.name ?? author}. The package has no licence file.`] : [];
  return [`${heading}\n${'='.repeat(heading.length)}`, ...(texts.length > 0 ? texts : byline)].join('\n\n');
}

/** `collectLicences` goes in the main build and in each worker's, and `writeLicences` in the main one. */
export function licences(): { collectLicences(): Plugin; writeLicences(): Plugin } {
  const packages = new Map<string, Set<string>>();
  const note = (file: string): void => {
    const path = file.replace(/^\0|\?.*/g, '').replaceAll('\\', '/');
    const root = PACKAGE_FOLDER.exec(path)?.[0];
    if (root) packages.set(root, (packages.get(root) ?? new Set<string>()).add(dirname(path)));
  };
  return {
    collectLicences: () => ({
      name: 'collect-licences',
      generateBundle(_, bundle): void {
        for (const output of Object.values(bundle)) if (output.type === 'chunk') output.moduleIds.forEach(note);
      },
    }),
    writeLicences: () => ({
      name: 'write-licences',
      generateBundle(): void {
        note(SERVICE_WORKER);
        const sections = [...packages].map(([root, folders]) => sectionOf(root, folders)).sort();
        // The mark tells the browser that it is UTF-8, which few hosts do.
        const source = `\ufeff${[sectionOf(ROOT, new Set()), ...sections].join('\n\n\n')}\n`;
        this.emitFile({ type: 'asset', fileName: 'licences.txt', source });
      },
    }),
  };
}
