// Reads printed listings. See docs/contributing/scanning.md.
export { assembleListing } from './assemble.ts';
export { checkPages, checkPixels, MOST_PAGES, MOST_PIXELS, SCAN_PROBLEMS } from './problems.ts';
export { type PageOptions, readPage } from './read-page.ts';
export type { Recogniser } from './reading/model.ts';
export { loadRecogniser } from './reading/network.ts';
export type * from './types.ts';
