import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, it } from 'vitest';
import { articleOf, manualFiles } from '../../scripts/markdown.ts';
import { en } from '../../src/web/messages/en/index.ts';
import { es } from '../../src/web/messages/es/index.ts';
import { fr } from '../../src/web/messages/fr/index.ts';

const LISTINGS = new URL('../../listings/', import.meta.url);

describe('a magazine page', () => {
  it('has its heading apart, no picture, no dead link, and French spaces that do not break', () => {
    const page =
      '# Le jeu !\n\n![](a.png)\n\nVoir [ici](a.bas) : `a<b ;`\n\n## Règles\n\n| a | b |\n|---|---|\n| 1 000 | x |\n';
    const { heading, body } = articleOf(page);
    expect(heading).toBe('Le jeu\u00a0!');
    expect(body).toMatch(/^<p>Voir ici\u00a0: <code>a&lt;b ;<\/code><\/p>\n<h3>Règles<\/h3>\n<table>.*<td>1\u00a0000/s);
  });

  it.each(readdirSync(LISTINGS).filter((name) => name.endsWith('.md')))(
    '%s is the same from a CRLF checkout',
    (name) => {
      const text = readFileSync(new URL(name, LISTINGS), 'utf8').replaceAll('\r', '');
      expect(articleOf(text).body).toContain('<p>');
      expect(articleOf(text.replaceAll('\n', '\r\n'))).toEqual(articleOf(text));
    },
  );
});

it('every link and picture in the manual leads somewhere', () => {
  const files = manualFiles();
  const dead = [...files]
    .filter(([path]) => path.endsWith('.html'))
    .flatMap(([path, html]) =>
      Array.from(html.matchAll(/<(?:a href|img src)="(?!https?:|\.\.\/)([^"#]*)#?([^"]*)"/g))
        .filter(([, target, anchor]) => {
          const file = files.get(target || path);
          return !file || (anchor && !file.includes(`id="${decodeURIComponent(anchor)}"`));
        })
        .map(([link]) => `${path}: ${link}`),
    );
  expect([files.has('playing.html'), dead]).toEqual([true, []]);
});

it('the manual has every user page, and each language of the page opens one of them', () => {
  const files = manualFiles();
  const pages = readdirSync(new URL('../../docs', import.meta.url)).filter((name) => name.endsWith('.md'));
  expect(pages.filter((name) => !files.has(name.replace(/md$/, 'html')))).toEqual([]);
  const languages = [en, fr, es].map(
    ({ page }) => /<html lang="(..)"/.exec(files.get(basename(page.manualAddress)))[1],
  );
  expect(languages).toEqual(['en', 'fr', 'en']);
});

it('every link between the Markdown files leads somewhere', () => {
  const root = new URL('../../', import.meta.url);
  const docs = readdirSync(new URL('docs', root), { recursive: true }).map((name) => `docs/${name}`);
  const dead = ['README.md', 'CHANGELOG.md', 'roms/README.md', 'training/README.md', ...docs]
    .filter((path) => path.endsWith('.md'))
    .flatMap((path) => {
      const page = new URL(path, root);
      return Array.from(readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#\s]+\.\w+)[^)]*\)/g))
        .filter(([, target]) => !existsSync(new URL(target, page)))
        .map(([, target]) => `${path}: ${target}`);
    });
  expect(dead).toEqual([]);
});
