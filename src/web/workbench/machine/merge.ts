// Brings changes made on the CPC into the text, line by line.
import { listLine } from '../../../basic/tokens/list.ts';
import type { BasicVersion } from '../../../basic/tokens/table.ts';
import { tokeniseLine } from '../../../basic/tokens/tokenise.ts';
import { layOut, type SourceLine } from '../../../listing/layout/layout.ts';
import { applyReplacements, type Replacement } from '../../../listing/repair/repair.ts';
import { textOfLine } from '../../../listing/tokenised.ts';
import type { Language } from '../../../machine/models.ts';

/** The statements of each line as LIST shows them, in CPC text, so that two spellings of one line are equal. */
export type Lines = ReadonlyMap<number, string>;

export function listedForm({ text, start }: SourceLine, version: BasicVersion): string {
  return listLine(tokeniseLine(text.slice(start), version).tokens, 0, { version, intact: true }).text;
}

export function linesOfText(text: string, version: BasicVersion): Lines {
  const lines = layOut(text).lines.filter(
    (line) => line.number !== undefined && line.text.slice(line.start).trim() !== '',
  );
  return new Map(lines.map((line) => [line.number ?? 0, listedForm(line, version)]));
}

/** The numbers of the lines that are not the same in both, in order. */
export function differences(one: Lines, other: Lines): number[] {
  const numbers = new Set([...one.keys(), ...other.keys()]);
  return [...numbers].filter((number) => one.get(number) !== other.get(number)).sort((a, b) => a - b);
}

/** Whether some line has left its number for another, so that numbers no longer pair the lines of the two. */
export function isRenumbered(before: Lines, after: Lines): boolean {
  // Renumbering changes the jumps within a line too.
  const shapeOf = (line: string | undefined): string | undefined => line?.replace(/\d+/g, '');
  const moved = differences(before, after).filter(
    (number) => shapeOf(before.get(number)) !== shapeOf(after.get(number)),
  );
  const arrived = new Set(moved.map((number) => shapeOf(after.get(number))));
  return moved.some((number) => before.has(number) && arrived.has(shapeOf(before.get(number))));
}

/** What makes those lines of `text` as they are in `wanted`, and leaves all else as it was typed. */
export function takeLines(text: string, numbers: readonly number[], wanted: Lines, language: Language): Replacement[] {
  const lines = layOut(text).lines.filter((line) => line.number !== undefined);
  const byNumber = new Map(lines.map((line) => [line.number, line]));
  const body = text.replace(/\n$/, '').length;
  const end = lines.at(-1)?.to ?? body;
  // Each row is taken with the line end after it, so the last needs one.
  const replacements: Replacement[] = end === text.length && text !== '' ? [{ from: end, to: end, insert: '\n' }] : [];
  const afterLines = Math.min(end + 1, text.length);
  let following = 0;
  for (const number of numbers) {
    const statements = wanted.get(number);
    const insert = statements === undefined ? '' : `${number} ${textOfLine(statements, language)}`;
    const line = byNumber.get(number);
    while (following < lines.length && (lines[following].number ?? 0) <= number) following++;
    const place = lines[following]?.from ?? afterLines;
    if (!line) replacements.push({ from: place, to: place, insert: insert && `${insert}\n` });
    else if (insert !== '') replacements.push({ from: line.from, to: line.to, insert });
    else {
      if (line.to === text.length) replacements.shift();
      replacements.push({ from: line.from, to: Math.min(line.to + 1, text.length), insert });
    }
  }
  return replacements.sort((a, b) => a.from - b.from || a.to - b.to);
}

export function textOfLines(lines: Lines, language: Language): string {
  return applyReplacements('', takeLines('', [...lines.keys()], lines, language));
}
