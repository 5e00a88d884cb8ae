import { characterOf } from './characters.ts';

/** Makes every line end an LF. An odd CR or LF inside a string is a control code, and becomes its picture. */
export function withPlainLineEnds(text: string): string {
  const ends = /\r{1,2}\n|[\r\n\u0085\u2028\u2029]/g;
  const counts = new Map<string, number>();
  for (const [end] of text.matchAll(ends)) counts.set(end, (counts.get(end) ?? 0) + 1);
  const usual = [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
  let inString = false;
  return text.replace(new RegExp(`"|${ends.source}`, 'g'), (match: string, at: number) => {
    if (match === '"') {
      inString = !inString;
      return match;
    }
    const isControl = inString && match !== usual && (match === '\r' || match === '\n');
    if (isControl && !/^\s*(\d+ |$)/.test(text.slice(at, at + 16))) return characterOf(match.charCodeAt(0), 'en');
    inString = false;
    return '\n';
  });
}
