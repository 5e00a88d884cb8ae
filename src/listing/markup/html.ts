// The text of a web page, or of a piece of one that was copied with its tags.
import { Parser } from 'htmlparser2';

const FIRST_LINE = /^[ \t]*\d+[ \t]/m;
const OPENING_TAG = /<(?:!doctype|html|body|pre|code|textarea|tt|div|p|span|font)[\s>]/i;
const ENDS_IN_BREAK = /^[ \t]*\d+ .*<br ?\/?>/gim;
/** Outside strings, comments and DATA, no program has an entity. */
const ESCAPED_SIGN = /^[ \t]*\d+ (?:(?!REM|DATA)[^"'\n]){0,255}&(?:lt|gt|amp|quot|nbsp);/im;
const TAG = /^<([a-z][\w-]*)(?:\s+[\w:-]+(?:=(?:"[^"]*"|'[^']*'|[^\s"'>]+)|(?=\s*>|\s+[\w:-]+=["'])))*\s*\/?>/i;
const NEVER_CLOSED = /^(?:br|hr|img|meta|link|input|wbr|source|html|body)$/;
const HIDDEN = /^(?:script|style|title|noscript|template)$/;
const KEEPS_ROWS = /^(?:pre|code|textarea|tt)$/;
const STARTS_ROW = /^(?:p|div|li|tr|pre|textarea|h[1-6]|hr|blockquote|dd|dt|table|section|article|nav|header|footer)$/;
const LONGEST_TAG = 2000;
const FENCE = '```';

/** A program may print tags, so they count only if they come before its first line, or end most of its rows. */
export function isHtml(text: string): boolean {
  const opening = text.slice(0, FIRST_LINE.exec(text)?.index);
  const breaks = text
    .match(ENDS_IN_BREAK)
    ?.filter((row) => row.split('"').length % 2 === 1 && !/REM|DATA|'/i.test(row));
  const numberedRows = text.match(new RegExp(FIRST_LINE, 'gm'))?.length ?? 0;
  return OPENING_TAG.test(opening) || (breaks?.length ?? 0) * 2 > numberedRows || ESCAPED_SIGN.test(text);
}

/** People put listings between `<pre>` tags without escaping them, and `a<b` or `"<SPACE>"` must not be taken for tags. */
function withBareSignsEscaped(html: string): string {
  const closed = new Set(Array.from(html.matchAll(/<\/([a-z][\w-]*)\s*>/gi), ([, name]) => name.toLowerCase()));
  const isEscaped = html.includes('&lt;');
  return html.replace(/<(?=[a-z?])/gi, (sign: string, at: number) => {
    const name = TAG.exec(html.slice(at, at + LONGEST_TAG))?.[1].toLowerCase() ?? '';
    const opensRow = STARTS_ROW.test(name) && /(^|[\n>])\s*$/.test(html.slice(Math.max(0, at - 20), at));
    return isEscaped || opensRow || closed.has(name) || NEVER_CLOSED.test(name) ? sign : '&lt;';
  });
}

interface Piece {
  text: string;
  readonly isCode: boolean;
}

function piecesOf(html: string): Piece[] {
  const pieces: Piece[] = [{ text: '', isCode: false }];
  let [hiddenDepth, codeDepth] = [0, 0];
  let isAtRowStart = true;
  const add = (text: string): void => {
    pieces[pieces.length - 1].text += text;
    if (text !== '') isAtRowStart = text.endsWith('\n');
  };
  const pass = (name: string, depthChange: 1 | -1): void => {
    if (STARTS_ROW.test(name) && !isAtRowStart) add('\n');
    if (name === 'td' && !isAtRowStart) add(' ');
    if (HIDDEN.test(name)) hiddenDepth += depthChange;
    if (!KEEPS_ROWS.test(name)) return;
    codeDepth += depthChange;
    if (codeDepth === (depthChange > 0 ? 1 : 0)) pieces.push({ text: '', isCode: codeDepth > 0 });
  };
  let followsBreak = false;
  new Parser({
    onopentag(name) {
      followsBreak = name === 'br';
      if (followsBreak) add('\n');
      pass(name, 1);
    },
    onclosetag: (name) => pass(name, -1),
    ontext(text) {
      // A browser would close up spaces and row ends outside <pre>, but those of a listing are part of it.
      const startsAfresh = followsBreak || (isAtRowStart && codeDepth === 0);
      if (hiddenDepth === 0) add(startsAfresh ? text.replace(/^[ \t]*\n\s*/, '') : text);
      followsBreak = false;
    },
  }).end(withBareSignsEscaped(html));
  return pieces;
}

/** Where a page has prose as well, its blocks of BASIC are fenced, as in Markdown, to tell them from it. */
export function textOfHtml(html: string): string {
  const pieces = piecesOf(html);
  const isListing = ({ text, isCode }: Piece): boolean => isCode && FIRST_LINE.test(text) && /\S\s*\n\s*\S/.test(text);
  const hasProse = pieces.some((piece) => !isListing(piece) && piece.text.trim() !== '');
  return pieces
    .map((piece) => (hasProse && isListing(piece) ? `\n${FENCE}\n${piece.text.trimEnd()}\n${FENCE}\n` : piece.text))
    .join('');
}
