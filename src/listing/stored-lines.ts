// Finds the lines of a tokenised program as a running CPC does: from the end of one line's tokens to the next. LIST
// goes by each line's stated length instead, which is why a false length hides a program that still runs.
import { parseLine } from '../basic/grammar/parse.ts';
import { SPACE } from '../basic/tokens/characters.ts';
import { LINE_HEADER_LENGTH, type StoredLine } from '../basic/tokens/program.ts';
import { MARK } from '../basic/tokens/table.ts';
import { skipToken } from '../basic/tokens/walk.ts';

export interface FoundLine extends StoredLine {
  /** The length that the line states, which should be that of its header and tokens. */
  readonly statedLength: number;
  /** The bytes after its closing zero that its stated length covers, such as machine code kept in a comment. */
  readonly hiddenBytes: number;
}

export interface FoundProgram {
  readonly lines: readonly FoundLine[];
  /** The offset after the program, and after the zero length that ends it if there is one. */
  readonly end: number;
  readonly hasEndMark: boolean;
}

const END_MARK_LENGTH = 2;
const CARRIAGE_RETURN = 0x0d;

const wordAt = (bytes: Uint8Array, offset: number): number => (bytes[offset] ?? 0) | ((bytes[offset + 1] ?? 0) << 8);
const lengthOf = ({ tokens }: StoredLine): number => LINE_HEADER_LENGTH + tokens.length;

export const hasFalseLength = (line: FoundLine): boolean => line.statedLength !== lengthOf(line) + line.hiddenBytes;

function lineAt(bytes: Uint8Array, offset: number): FoundLine | undefined {
  const start = offset + LINE_HEADER_LENGTH;
  const statedLength = wordAt(bytes, offset);
  if (start >= bytes.length || statedLength === 0) return undefined;
  let end = start;
  while (end < bytes.length && bytes[end] !== MARK.END_OF_LINE) end = skipToken(bytes, end);
  const tokens = bytes.subarray(start, end + 1);
  return { offset, number: wordAt(bytes, offset + 2), tokens, statedLength, hiddenBytes: 0 };
}

function hasTrueLength(line: FoundLine | undefined): boolean {
  return line !== undefined && !hasFalseLength(line) && line.tokens.at(-1) === MARK.END_OF_LINE;
}

/** Whether a line with a false length is a line all the same, and not machine code or noise. */
function isBelievable(bytes: Uint8Array, line: FoundLine): boolean {
  // A text file may be followed by what was left in a CPC's buffer, lines of a program included.
  const isText =
    line.tokens.includes(CARRIAGE_RETURN) && line.tokens.subarray(0, 4).every((byte) => byte >= SPACE && byte < 0x7f);
  if (!isText && hasTrueLength(lineAt(bytes, line.offset + lengthOf(line)))) return true;
  const [first] = parseLine(line.tokens, '1.1');
  return first !== undefined && !first.fault;
}

/** The line with the bytes that its stated length covers, if that length leads on better than its tokens do. */
function withHiddenBytes(bytes: Uint8Array, line: FoundLine): FoundLine | undefined {
  const hiddenBytes = line.statedLength - lengthOf(line);
  const next = line.offset + line.statedLength;
  if (hiddenBytes <= 0 || next > bytes.length || hasTrueLength(lineAt(bytes, line.offset + lengthOf(line))))
    return undefined;
  const endsTheFile = next + END_MARK_LENGTH >= bytes.length && wordAt(bytes, next) === 0;
  const following = lineAt(bytes, line.offset + lengthOf(line));
  const leadsOn = hasTrueLength(lineAt(bytes, next)) || (endsTheFile && !(following && isBelievable(bytes, following)));
  return leadsOn && bytes[next - 1] === MARK.END_OF_LINE ? { ...line, hiddenBytes } : undefined;
}

export function findLines(bytes: Uint8Array): FoundProgram {
  const lines: FoundLine[] = [];
  let offset = 0;
  for (;;) {
    let line = lineAt(bytes, offset);
    if (line && !hasTrueLength(line))
      line = withHiddenBytes(bytes, line) ?? (isBelievable(bytes, line) ? line : undefined);
    if (!line) break;
    lines.push(line);
    offset += lengthOf(line) + line.hiddenBytes;
  }
  const hasEndMark = wordAt(bytes, offset) === 0;
  return { lines, end: Math.min(bytes.length, offset + (hasEndMark ? END_MARK_LENGTH : 0)), hasEndMark };
}

/** Whether bytes that have no header to say so are a program: a chain of lines that ends as a program does. */
export function isTokenisedProgram(bytes: Uint8Array): boolean {
  const { lines, hasEndMark } = findLines(bytes);
  const trueLines = lines.filter((line) => !hasFalseLength(line) && line.tokens.at(-1) === MARK.END_OF_LINE);
  if (!hasEndMark || trueLines.length === 0 || trueLines.length * 2 < lines.length) return false;
  return !hasFalseLength(lines[0]) || parseLine(lines[0].tokens, '1.1').every(({ fault }) => !fault);
}
