import { NAME } from './expressions.ts';
import { mistake } from './problems.ts';
import { type Piece, splitOperands } from './statements.ts';
import { STRING } from './strings.ts';

export interface Macro {
  readonly name: string;
  readonly parameters: readonly string[];
  readonly body: readonly Piece[];
}

/** Strings and hexadecimal numbers are matched too, so that a name is not looked for inside them. */
const WORDS = new RegExp(`${STRING.source}|[&#$][\\da-f]+\\b|\\d\\w*|${NAME.source}`, 'giu');
const IN_BRACES = /\{(\w+)\}/g;

/** The body with the values in place. rasm writes a parameter in braces, and the others write its bare name. */
export function expandMacro({ name, parameters, body }: Macro, operands: readonly string[], use: number): Piece[] {
  const values = operands.length === 1 && operands[0].toLowerCase() === '(void)' ? [] : operands;
  if (values.length !== parameters.length) {
    throw mistake('asm.macroArguments', { name, wanted: parameters.length, given: values.length });
  }
  const given = new Map(parameters.map((parameter, index) => [parameter.toLowerCase(), values[index]]));
  const inBraces = ({ text }: Piece): boolean =>
    [...text.matchAll(IN_BRACES)].some(([, word]) => given.has(word.toLowerCase()));
  const bare = new Map(body.some(inBraces) ? [] : given);
  // pasmo declares the labels that are new at each use.
  for (const { text } of body) {
    for (const local of splitOperands(/^local\s+(.*)/is.exec(text)?.[1] ?? ''))
      bare.set(local.toLowerCase(), `@${local}.${use}`);
  }
  return body.map((piece) => ({
    ...piece,
    text: piece.text
      .replace(WORDS, (word) => bare.get(word.toLowerCase()) ?? word)
      .replace(IN_BRACES, (whole, word) => given.get(word.toLowerCase()) ?? whole),
  }));
}
