// Why a file cannot be read as a listing, or its program cannot be loaded.
import { badFilesOf } from '../formats/bad-file.ts';

export const LISTING_PROBLEMS = {
  'listing.empty': () => 'The file is empty.',
  'listing.tooLarge': () => 'The file is over 1 MB, too large to be a BASIC listing.',
  'listing.tooManyRows': ({ rows }: { rows: number }) =>
    `The file has over ${rows} rows, too many for a BASIC listing.`,
  'listing.binary': () => 'The file holds binary data, not a BASIC listing.',
  'listing.zeroByte': ({ row }: { row: number }) => `Row ${row} holds a zero byte, which a line of BASIC cannot hold.`,
  'listing.scrambled': () => 'The header says that this is BASIC, but what follows is not a program.',
  'listing.emptySnapshot': () => 'The snapshot holds no BASIC program.',
  'listing.noLines': () => 'The file has no numbered lines of BASIC.',
  'listing.noNumber': ({ row, text }: { row: number; text: string }) =>
    `Row ${row} does not start with a line number from 1 to 65535: ${text}`,
  'listing.longLine': ({ line, length }: { line: number; length: number }) =>
    `Line ${line} has ${length} characters, and a CPC takes at most 255.`,
  'listing.tooManyTokens': ({ line }: { line: number }) => `Line ${line} is too long for a CPC once it is tokenised.`,
  'listing.noRoom': ({ bytes, room }: { bytes: number; room: number }) =>
    `The program takes ${bytes} bytes, and a CPC has room for ${room}.`,
};

export const badListing = badFilesOf(LISTING_PROBLEMS);
