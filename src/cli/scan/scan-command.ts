import { BadFileError, withFileName } from '../../formats/bad-file.ts';
import {
  assembleListing,
  checkPages,
  type Doubt,
  type DoubtReason,
  type GreyImage,
  loadRecogniser,
  type RowPlace,
  readPage,
  type ScannedPage,
} from '../../scan/index.ts';
import weightsUrl from '../../scan/weights.bin?url';
import { defineCommand } from '../command.ts';
import { readInput } from '../files.ts';
import { STATUS } from '../status.ts';
import { isTerminal, print, say } from '../terminal.ts';
import { UsageError } from '../usage-error.ts';
import { readAsset } from './assets.ts';
import { openPicture } from './pictures.ts';

interface Page {
  readonly file: string;
  /** In its PDF, or else among the pictures given. */
  readonly number: number;
  draw(): Promise<GreyImage>;
}

type Ranges = readonly (readonly [first: number, last: number])[];

/** A whole magazine, scanned in colour. */
const LARGEST_SCAN = 512 << 20;

const REASONS: Record<DoubtReason, string> = {
  print: 'is not clear',
  fault: 'does not pass the check',
  number: 'is out of order',
  spaces: 'may have other spaces',
  joined: 'may not belong to this line',
};

function rangesOf(text: string): Ranges {
  return text.split(',').map((part) => {
    const [, first, last = first] = /^\s*(\d+)(?:-(\d+))?\s*$/.exec(part) ?? [];
    if (!(Number(first) >= 1 && Number(last) >= Number(first))) {
      throw new UsageError(`--pages takes page numbers such as 3-5 or 2,7-9, not ${JSON.stringify(text)}.`);
    }
    return [Number(first), Number(last)];
  });
}

const isPdf = (bytes: Uint8Array): boolean => Buffer.from(bytes.subarray(0, 1024)).includes('%PDF-');

async function pagesOfPdf(file: string, bytes: Uint8Array, ranges: Ranges | undefined): Promise<Page[]> {
  const { openPdf } = await import('./pdf.ts');
  const { pages: count, draw } = openPdf(bytes);
  const numbers = (ranges ?? [[1, count]]).flatMap(([first, last]) => {
    if (last > count) throw new BadFileError(`There is no page ${last}: the PDF has ${count}.`);
    checkPages(last - first + 1);
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  });
  return numbers.map((number) => ({ file, number, draw: async () => draw(number) }));
}

/** Every file is opened and measured before any is read, so that a refusal comes at once. */
async function openPages(files: readonly string[], ranges: Ranges | undefined): Promise<Page[]> {
  checkPages(files.length);
  const pages: Page[] = [];
  let hasPdf = false;
  for (const file of files) {
    const bytes = readInput(file, LARGEST_SCAN);
    hasPdf ||= isPdf(bytes);
    try {
      if (isPdf(bytes)) pages.push(...(await pagesOfPdf(file, bytes, ranges)));
      else pages.push({ file, number: pages.length + 1, draw: openPicture(bytes) });
    } catch (error) {
      throw withFileName(file, error);
    }
  }
  if (ranges && !hasPdf) throw new UsageError('--pages chooses from a PDF, and none was given.');
  checkPages(pages.length);
  return pages;
}

/** A page that cannot be read is reported, and the others are still read. */
async function readPages(pages: readonly Page[]): Promise<ScannedPage[]> {
  const recogniser = await loadRecogniser(readAsset(weightsUrl));
  const show = (text: string): void => {
    if (isTerminal('stderr')) print(`\r\x1b[K${text}`, 'stderr');
  };
  const scanned: ScannedPage[] = [];
  const failures: BadFileError[] = [];
  for (const [index, { file, number, draw }] of pages.entries()) {
    const onProgress = (share: number): void =>
      show(`Page ${index + 1} of ${pages.length}: ${Math.round(share * 100)}%`);
    try {
      scanned.push(readPage(await draw(), recogniser, { onProgress }));
    } catch (error) {
      const named = withFileName(pages.length > 1 ? `${file}: page ${number}` : file, error);
      if (!(named instanceof BadFileError)) throw error;
      failures.push(named);
      scanned.push({ rows: [] });
    } finally {
      show('');
    }
  }
  if (failures.length > 0 && scanned.every(({ rows }) => rows.length === 0)) throw failures[0];
  for (const { message } of failures) say(message);
  if (failures.length > 0) process.exitCode = STATUS.badFile;
  return scanned;
}

function describeDoubt({ reason, alternatives: [read, ...others] }: Doubt): string {
  const choices = others.length > 0 ? `; it may be ${others.map((other) => `"${other}"`).join(' or ')}` : '';
  return `"${read}" ${REASONS[reason]}${choices}`;
}

function printListing(pages: readonly Page[], scanned: readonly ScannedPage[]): void {
  const { lines, leftOut } = assembleListing(scanned);
  const report = ({ page, row }: RowPlace, text: string): void =>
    print(
      `${`${pages[page].file}: page ${pages[page].number}, row ${row + 1}: ${text}`.replace(/\p{Cc}+/gu, ' ')}\n`,
      'stderr',
    );
  print(lines.map(({ text }) => `${text}\n`).join(''));
  for (const { text, rows, glyphs, doubts } of lines) {
    for (const doubt of doubts) {
      const place = glyphs.slice(doubt.from).find(Boolean) ?? rows[0];
      report(place, `line ${Number.parseInt(text, 10)}, column ${doubt.from + 1}: ${describeDoubt(doubt)}`);
    }
  }
  for (const place of leftOut) report(place, `left out: ${scanned[place.page].rows[place.row].text}`);
}

function printRows(scanned: readonly ScannedPage[]): void {
  const rows = scanned.flatMap((page) => page.rows);
  if (rows.length === 0) throw new BadFileError('No print was found.');
  print(rows.map(({ indent, text }) => `${' '.repeat(Math.max(indent, 0))}${text}\n`).join(''));
}

export const commands = [
  defineCommand({
    name: 'scan',
    operands: ['<...pages>'],
    summary: 'Read the listing that is printed on pictures (PNG, JPEG) or PDFs',
    flags: {
      pages: { value: '<numbers>', help: 'The pages to take from a PDF, such as 3-5 or 2,7-9' },
      rows: { help: 'Print the rows as they stand, with nothing joined or corrected' },
    },
    examples: ['patatrac scan magazine.pdf --pages 42-44 > game.bas'],
    async run(files, flags) {
      const pages = await openPages(files, flags.pages === undefined ? undefined : rangesOf(flags.pages));
      const scanned = await readPages(pages);
      if (flags.rows) printRows(scanned);
      else printListing(pages, scanned);
    },
  }),
];
