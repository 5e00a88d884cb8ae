import { badFilesOf } from '../formats/bad-file.ts';

/** More than an A4 page at 600 dpi, or a photograph from most telephones. */
export const MOST_PIXELS = 52_000_000;
/** The pages that are read in one go. A listing seldom runs to twenty. */
export const MOST_PAGES = 100;

export const SCAN_PROBLEMS = {
  'scan.noListing': () => 'No BASIC listing was found: no rows start with a line number and a statement.',
  'scan.tooCoarse': ({ height, needed }: { height: number; needed: number }) =>
    `The print is too coarse to read: its capitals are ${height} pixels high, and ${needed} are needed. Scan it again at 200 dpi or more.`,
  'scan.tooManyPixels': ({ megapixels, most }: { megapixels: number; most: number }) =>
    `The picture has ${megapixels} million pixels, and the limit is ${most} million. 300 dpi is enough.`,
  'scan.tooManyPages': ({ pages, most }: { pages: number; most: number }) =>
    `There are ${pages} pages, and at most ${most} are read in one go. Choose those that hold the listing.`,
};

export const badScan = badFilesOf(SCAN_PROBLEMS);

/** Call this before a picture is decoded, with the size that its header states. */
export function checkPixels(width: number, height: number): void {
  if (width * height <= MOST_PIXELS) return;
  throw badScan('scan.tooManyPixels', { megapixels: Math.ceil((width * height) / 1e6), most: MOST_PIXELS / 1e6 });
}

export function checkPages(pages: number): void {
  if (pages > MOST_PAGES) throw badScan('scan.tooManyPages', { pages, most: MOST_PAGES });
}
