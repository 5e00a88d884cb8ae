// From a tokenised program to text.
import { listLine } from '../basic/tokens/list.ts';
import { PROGRAM_START } from '../basic/tokens/program.ts';
import type { Language } from '../machine/models.ts';
import { characterOf } from './characters.ts';
import { regionsOf } from './regions.ts';
import { type FoundLine, findLines } from './stored-lines.ts';

/** CPC text as Unicode. National letters show only in strings, comments and DATA, so that `|ERA,@a$` reads as itself. */
export function textOfLine(line: string, language: Language): string {
  const regions = language === 'en' ? undefined : regionsOf(line);
  let text = '';
  for (let column = 0; column < line.length; column++) {
    text += characterOf(line.charCodeAt(column), regions?.[column] === 'code' ? 'en' : language);
  }
  return text;
}

export interface ListedProgramLine extends FoundLine {
  /** The statements, as CPC text. */
  readonly text: string;
  /** False if a byte that is no token cut the text short. */
  readonly complete: boolean;
}

export function listProgram(program: Uint8Array): ListedProgramLine[] {
  const { lines } = findLines(program);
  const numberAfter = new Map(lines.map(({ offset, number }) => [PROGRAM_START + offset - 1, number]));
  const lineAt = (address: number): number => numberAfter.get(address) ?? 0;
  return lines.map((line) => ({ ...line, ...listLine(line.tokens, 0, { lineAt, intact: true }) }));
}

/** The statements of each line of a program, as CPC text, by line number. */
export function linesOfProgram(program: Uint8Array): Map<number, string> {
  return new Map(listProgram(program).map(({ number, text }) => [number, text]));
}

/** The listing of the bytes that BASIC holds from &170, with an LF after each line. */
export function textOfProgram(program: Uint8Array, language: Language = 'en'): string {
  return listProgram(program)
    .map(({ number, text }) => `${number} ${textOfLine(text, language)}\n`)
    .join('');
}
