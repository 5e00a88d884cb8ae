// Curly quotes and guillemets usually stand for BASIC's own quote. Inside a string, they are part of its text.

/** Each line, with any rows that continue it. */
const LINE = /[^\n]+(?:\n(?![ \t]*\d+ )[^\n]*){0,8}/g;
const FANCY_QUOTE = /[“”„‟″«»]/g;
const GUILLEMET = /[«»]/g;

/** In `"a “b” c"` and `"3” disc"` the marks are text. In `"a”;b;“c"` they end one string and start another. */
function areText(marks: readonly string[]): boolean {
  return marks.length % 2 === 1 || marks[0] !== '”';
}

/** The offsets of the fancy quotation marks that lie inside a string. */
export function innerQuotesOf(text: string): Set<number> {
  const offsets = new Set<number>();
  if (text.search(FANCY_QUOTE) < 0) return offsets;
  for (const { 0: line, index: lineStart } of text.matchAll(LINE)) {
    const straightQuotes = line.split('"').length - 1;
    const fancyQuotes = line.match(FANCY_QUOTE)?.length ?? 0;
    const isStraight = straightQuotes > 0 && straightQuotes % 2 === 0;
    for (const { 0: string, index } of line.matchAll(isStraight ? /"[^"]*"/g : /["“”][^"“”]*["“”]/g)) {
      const marks = [...string.matchAll(isStraight ? FANCY_QUOTE : GUILLEMET)];
      // One mark in a string and one outside it are more likely a recogniser's mixture of the two kinds.
      const isMixture = isStraight && marks.length % 2 === 1 && fancyQuotes % 2 === 0 && !/[«»″]/.test(string);
      if (isMixture || !areText(marks.map(([mark]) => mark))) continue;
      for (const mark of marks) offsets.add(lineStart + index + mark.index);
    }
  }
  return offsets;
}
