import { mistake } from './problems.ts';

/**
 * A string in either kind of quotes. Maxam has no escapes, so a backslash before a quote is an escape only if the string
 * is closed later on, before any comment: `"\"` is a backslash, and `"a\"b"` has a quote in it.
 */
export const STRING = /"(?:\\\\|\\"(?=(?:\\.|[^";\\])*"\s*(?:[,;:)+-]|$))|[^"])*"|'[^']*'/;

const WHOLE_STRING = new RegExp(`^(?:${STRING.source})$`);
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t', '\\': '\\', '"': '"' };

export function isString(text: string): boolean {
  return WHOLE_STRING.test(text);
}

/** A file's name is taken as it stands, because it may have a backslash in it. */
export function unquoted(text: string): string {
  return isString(text) ? text.slice(1, -1) : text;
}

export function codesOfString(text: string): number[] {
  const inner = text.slice(1, -1);
  const plain = text[0] === '"' ? inner.replace(/\\([nrt\\"])/g, (_, letter) => ESCAPES[letter]) : inner;
  return Array.from(plain, (character) => {
    const code = character.codePointAt(0) ?? 0;
    if (code > 0xff) throw mistake('asm.character', { text: character });
    return code;
  });
}
