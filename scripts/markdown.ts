// A Vite plugin that turns the project's Markdown into HTML: the shelf's magazine pages, and the manual.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { Marked, type Tokens } from 'marked';
import type { Plugin } from 'vite';

const DOCS = new URL('../docs/', import.meta.url);
const STYLE = new URL('../src/web/styles/manual.css', import.meta.url);
const MANUAL = 'manual/';
const README = new URL('../README.md', import.meta.url);

const isAbsolute = (address: string): boolean => /^https?:/.test(address);

/** French has spaces before some marks and inside numbers, where a row must not end. */
function unbreakable(text: string): string {
  return text.replace(/ (?=[;:?!»])|(?<=«) |(?<=\d) (?=\d{3})/g, '\u00a0');
}

/** The first heading apart from the rest, since the page puts its own picture and buttons between them. */
export function articleOf(markdown: string): { heading: string; body: string } {
  const marked = new Marked({
    walkTokens(token): void {
      if (token.type === 'text') token.text = unbreakable(token.text);
      if (token.type === 'heading') token.depth = 3;
    },
    renderer: {
      image: () => '',
      // A link to a neighbouring file leads nowhere here.
      link({ href, tokens }): string | false {
        return !isAbsolute(href) && this.parser.parseInline(tokens);
      },
    },
  });
  const title = marked.lexer(markdown).find((token): token is Tokens.Heading => token.type === 'heading');
  const body = marked.parse(markdown, { async: false }).replace(/<h3>.*<\/h3>\n/, '');
  return { heading: unbreakable(title?.text ?? ''), body: body.replaceAll('<p></p>\n', '') };
}

/** As GitHub makes them, so that the links between pages work in both places. */
function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
}

const manualMarked = new Marked({
  walkTokens(token): void {
    if (token.type === 'text') token.text = unbreakable(token.text);
  },
  renderer: {
    heading({ depth, text, tokens }): string {
      return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
    link({ href, tokens }): string | false {
      if (isAbsolute(href) || href.startsWith('#')) return false;
      const label = this.parser.parseInline(tokens);
      // Only the other pages of the manual are on the site.
      return /^[\w.-]+\.md(#|$)/.test(href) ? `<a href="${href.replace('.md', '.html')}">${label}</a>` : label;
    },
  },
});

type Topic = { title: string; pages: { name: string; label: string }[] };

/** The manual's contents are the table under the README's heading "Manual". */
function topics(): Topic[] {
  const tokens = manualMarked.lexer(readFileSync(README, 'utf8'));
  const heading = tokens.findIndex((token) => token.type === 'heading' && token.text === 'Manual');
  const table = tokens.slice(heading).find((token): token is Tokens.Table => token.type === 'table');
  if (!table) throw new Error('README.md has no table of the manual’s pages.');
  return table.rows.map(([topic, links]) => ({
    title: topic.text,
    pages: links.tokens
      .filter((token): token is Tokens.Link => token.type === 'link')
      .map(({ href, text }) => ({ name: basename(href, '.md'), label: text })),
  }));
}

function contentsOf(all: Topic[], current: string): string {
  const linkTo = ({ name, label }: Topic['pages'][number]): string =>
    `<a href="${name}.html"${name === current ? ' aria-current="page"' : ''}>${label}</a>`;
  return all.map(({ title, pages }) => `<b>${title}</b>${pages.map(linkTo).join('')}`).join('');
}

/** The manual's files, by their paths in its folder. */
export function manualFiles(): Map<string, string | Uint8Array> {
  const all = topics();
  const files = new Map<string, string | Uint8Array>([['manual.css', readFileSync(STYLE, 'utf8')]]);
  for (const { name, label } of all.flatMap(({ pages }) => pages)) {
    const html = manualMarked.parse(readFileSync(new URL(`${name}.md`, DOCS), 'utf8'), { async: false });
    files.set(
      `${name}.html`,
      `<!doctype html>
<html lang="${name.endsWith('.fr') ? 'fr' : 'en'}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${label} · Patatrac</title>
<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="manual.css">
<main>${html}</main>
<nav lang="en" aria-label="Manual"><a href="../">← Patatrac</a>${contentsOf(all, name)}</nav>
</html>
`,
    );
    for (const [, path] of html.matchAll(/<img src="(images\/[^"]+)"/g))
      files.set(path, readFileSync(new URL(path, DOCS)));
  }
  return files;
}

/** `FILE.md?article` gives a magazine page, and docs/ becomes the site's folder `manual`. */
export function markdown(): Plugin {
  return {
    name: 'markdown',
    enforce: 'pre',
    load(id): string | undefined {
      const path = /^(.*\.md)\?(?:.*&)?article\b/.exec(id)?.[1];
      return path && `export default ${JSON.stringify(articleOf(readFileSync(path, 'utf8')))};`;
    },
    generateBundle(): void {
      for (const [path, source] of manualFiles()) this.emitFile({ type: 'asset', fileName: MANUAL + path, source });
    },
    configureServer({ middlewares }): void {
      middlewares.use(`/${MANUAL}`, (request, response, next) => {
        const path = (request.url ?? '').slice(1);
        const file = manualFiles().get(path);
        if (file === undefined) return next();
        const type = typeof file === 'string' ? `text/${path.split('.').at(-1)}` : 'image/png';
        response.writeHead(200, { 'content-type': type }).end(file);
      });
    },
  };
}
