import { EXTENSION_LENGTH, STEM_LENGTH } from '../../formats/amsdos/names.ts';
import { ERROR } from './errors.ts';

/** A failure's message has the number of its error code. Saved states hold these numbers. */
export const MESSAGE = {
  newLine: 0,
  discMissing: 1,
  writeProtected: 2,
  readFail: 3,
  writeFail: 4,
  question: 5,
  heading: 6,
  free: 7,
  name: 8,
  nameAndSize: 9,
  columnGap: 10,
  noBootSector: 11,
  noSystem: 12,
} as const;

/** In these texts, "|" stands for a new line. */
const TEMPLATES: Readonly<Record<number, string>> = {
  [MESSAGE.newLine]: '|',
  [MESSAGE.discMissing]: '|Drive {drive}: disc missing|',
  [MESSAGE.writeProtected]: '|Drive {drive}: disc is write protected|',
  [MESSAGE.readFail]: '|Drive {drive}: read fail|',
  [MESSAGE.writeFail]: '|Drive {drive}: write fail|',
  [MESSAGE.question]: '|Retry, Ignore or Cancel? ',
  [MESSAGE.heading]: '|Drive {drive}: user{user}|',
  [MESSAGE.free]: '|{size}K free||',
  [MESSAGE.name]: '{name}',
  [MESSAGE.nameAndSize]: '{name}{mark}{size}K',
  [MESSAGE.columnGap]: '   ',
  [MESSAGE.noBootSector]: '|Failed to load boot sector|',
  [MESSAGE.noSystem]: '|Failed to load CP/M|',
  [ERROR.badCommand]: '|Bad command|',
  [ERROR.alreadyExists]: '|{name} already exists|',
  [ERROR.notFound]: '|{name} not found|',
  [ERROR.directoryFull]: '|Drive {drive}: directory full|',
  [ERROR.discFull]: '|Drive {drive}: disc full|',
  [ERROR.discChanged]: '|Drive {drive}: disc changed, closing {name}|',
  [ERROR.readOnly]: '|{name} is read only|',
};

const NEW_LINE = '\r\n';
const MARGIN = 5;
const READ_ONLY_BIT = 0x80;

/**
 * A message as it goes to a window of this width. `name` is eleven stored bytes. `value` is a size, or else a drive in
 * its high byte and a user in its low.
 */
export function textOfMessage(message: number, name: Uint8Array, value: number, width: number): string {
  const characters = String.fromCharCode(...name.map((byte) => byte & 0x7f));
  const fields: Record<string, string> = {
    name: `${characters.slice(0, STEM_LENGTH)}.${characters.slice(-EXTENSION_LENGTH)}`,
    mark: name[STEM_LENGTH] & READ_ONLY_BIT ? '*' : ' ',
    drive: String.fromCharCode(65 + (value >> 8)),
    user: String(value & 0xff).padStart(3),
    size: String(value).padStart(3),
  };
  let column = 0;
  return (TEMPLATES[message] ?? '').replace(/\{(\w+)\}|./g, (piece, field) => {
    // A space near the edge becomes a new line.
    const breaks = piece === '|' || (piece === ' ' && message !== MESSAGE.columnGap && column >= width - MARGIN);
    const text = breaks ? NEW_LINE : field ? fields[field] : piece;
    column = breaks ? 0 : ((column + text.length - 1) % width) + 1;
    return text;
  });
}
