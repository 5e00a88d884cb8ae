import { strFromU8, strToU8 } from 'fflate';
import { type Listing, listingOfText } from '../../listing/listing.ts';
import { readListing } from '../../listing/read.ts';
import type { Format, OpenFile } from './open-file.ts';

const VERSION_EVERY_MS = 2 * 60_000;
/** An edit that removes more characters than this gets a version of its own. */
const LARGE_DELETION = 200;

/** A stored listing is UTF-8 text, or a tokenised file as it came, which may hold more than its text shows. */
function listingOfStored(bytes: Uint8Array): Listing {
  return bytes.includes(0) ? readListing(bytes) : listingOfText(strFromU8(bytes));
}

/** A listing's content is its text. Now and then, and before a large deletion, that goes into the history. */
export const LISTING: Format<string> = {
  kind: 'listing',
  parse: (bytes) => (bytes.includes(0) ? readListing(bytes).text : strFromU8(bytes)),
  // A zero would make it pass for a tokenised file.
  write: (text) => strToU8(text.replaceAll('\0', '')),
  mostVersions: 100,
  needsVersion: (before, after, sinceLast) =>
    sinceLast > VERSION_EVERY_MS || before.length - after.length > LARGE_DELETION,
};

export type ListingFile = OpenFile<string>;

/** A tokenised file that has not been edited is given whole, with whatever LIST does not show of it. */
export function listingOf(file: ListingFile): Listing {
  return listingOfStored(file.bytes);
}
