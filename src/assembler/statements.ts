// Cuts source text into statements, and a statement into its label, its word and its operands.
import { NAME } from './expressions.ts';
import { MNEMONICS, standsAlone } from './instructions.ts';
import { mistake } from './problems.ts';
import { STRING } from './strings.ts';

export interface Place {
  readonly file: string;
  /** From 1. */
  readonly row: number;
}

/** What stands between two colons, or the ends of a row. */
export interface Piece extends Place {
  readonly text: string;
  readonly isIndented: boolean;
  /** Whether a colon follows at once, as it does a label. */
  readonly hasColon: boolean;
}

export interface Statement {
  readonly label?: string;
  /** The instruction, directive or macro, in small letters and without a leading dot. Empty after a label alone. */
  readonly word: string;
  readonly operands: readonly string[];
}

/** What the parser must know of a word to tell it from a label. */
export type WordKind = 'takes-operands' | 'may-stand-alone' | undefined;

export interface Words {
  /** For a directive or a macro. */
  kindOf(word: string): WordKind;
  /** Whether some expression names it. */
  isUsedAsName(word: string): boolean;
}

const LONGEST_STATEMENT = 20_000;
const PIECE_END = new RegExp(`\\baf'|${STRING.source}|;|//|/\\*|:`, 'gi');
const OPERAND_END = new RegExp(`\\baf'|${STRING.source}|[(),]`, 'gi');
// A name may have a value in braces in it, which rasm's repeats use to number their labels.
const FIRST_WORD = new RegExp(`^(${NAME.source}(?:\\{[^}]*\\}[\\w.]*)*|#\\w+)(.*)$`, 'su');
const ASSIGNMENT = /^([-+*/|&]?)=(?!=)(.*)$/s;
const OPERAND_START = /^(?!(?:and|x?or|mod|sh[lr])\b)(?:[\w"'#$.@(]|[&%]\w)/i;
const NEEDS_ITS_LABEL = /^(?:\.?(?:equ|defl)\b|=|macro$)/i;

export function splitIntoPieces(file: string, source: string): Piece[] {
  const pieces: Piece[] = [];
  let inComment = false;
  for (const [index, line] of source.split(/\r\n?|\n/).entries()) {
    let start = 0;
    const cut = (end: number): void => {
      const text = line.slice(start, end);
      const hasColon = line[end] === ':' && text === text.trimEnd();
      const isIndented = start > 0 || text !== text.trimStart();
      const before = pieces.at(-1);
      if (before?.row === index + 1 && NEEDS_ITS_LABEL.test(text.trim()) && !/\s/.test(before.text)) {
        pieces[pieces.length - 1] = { ...before, text: `${before.text} ${text.trim()}`, hasColon };
      } else if (text.trim() !== '') {
        pieces.push({ file, row: index + 1, text: text.trim(), isIndented, hasColon });
      }
    };
    PIECE_END.lastIndex = 0;
    for (;;) {
      if (inComment) {
        const end = line.indexOf('*/', start);
        if (end < 0) break;
        [inComment, start, PIECE_END.lastIndex] = [false, end + 2, end + 2];
      }
      const found = PIECE_END.exec(line);
      if (found && /["']$/.test(found[0])) continue;
      cut(found?.index ?? line.length);
      if (found?.[0] !== ':' && found?.[0] !== '/*') break;
      [inComment, start] = [found[0] === '/*', PIECE_END.lastIndex];
    }
  }
  return pieces;
}

export function splitOperands(text: string): string[] {
  const operands: string[] = [];
  let [start, depth] = [0, 0];
  for (const { 0: found, index } of text.matchAll(OPERAND_END)) {
    if (found === '(') depth++;
    else if (found === ')') depth--;
    else if (found === ',' && depth <= 0) {
      operands.push(text.slice(start, index).trim());
      start = index + 1;
    }
  }
  operands.push(text.slice(start).trim());
  // WinAPE lets a comma stand before the first operand or after the last.
  return operands.filter((operand, index) => operand !== '' || (index > 0 && index < operands.length - 1));
}

function firstWord(text: string): [word: string, rest: string] {
  const [, word = '', rest = text] = FIRST_WORD.exec(text) ?? [];
  return [word, rest.trim()];
}

function plain(word: string): string {
  return word.toLowerCase().replace(/^[.#]/, '');
}

/**
 * A label needs no colon and no column of its own, so it is whatever is not a known word. A known word can be a label
 * too, as in `print: ld a,(hl)` or `text db "A"`, wherever the word itself would make no sense.
 */
export function parseStatement(piece: Piece, words: Words): Statement {
  if (piece.text.length > LONGEST_STATEMENT) throw mistake('asm.tooLong');
  const [first, rest] = firstWord(piece.text);
  if (first === '') throw mistake('asm.unknown', { name: piece.text });
  const [, operator, value] = ASSIGNMENT.exec(rest) ?? [];
  if (value !== undefined) {
    return { label: first, word: '=', operands: [operator ? `${first}${operator}(${value})` : value] };
  }

  const [second, afterSecond] = firstWord(rest);
  const labelled: Statement = { label: first, word: plain(second), operands: splitOperands(afterSecond) };
  const unlabelled: Statement = { word: plain(first), operands: splitOperands(rest) };
  const [firstKind, secondKind] = [kindOf(first, words), kindOf(second, words)];
  const looksLikeLabel = !piece.isIndented || piece.hasColon;

  if (rest === '') {
    const isLabel = firstKind === 'may-stand-alone' ? looksLikeLabel && words.isUsedAsName(first) : looksLikeLabel;
    return isLabel || !firstKind ? labelled : unlabelled;
  }
  if (!firstKind) {
    if (secondKind) return labelled;
    const isFirstWrong = piece.isIndented || second === '' || afterSecond[0] === ',';
    throw mistake('asm.unknown', { name: isFirstWrong ? first : second });
  }
  // In `db text,0` the second word is a label, and in `text db 0` the first is. An operand cannot follow an operand.
  const operandFollows = OPERAND_START.test(afterSecond);
  const standsAsLabel = looksLikeLabel && afterSecond === '' && words.isUsedAsName(first);
  return secondKind && unlabelled.word !== 'macro' && (operandFollows || standsAsLabel) ? labelled : unlabelled;
}

function kindOf(word: string, words: Words): WordKind {
  if (!MNEMONICS.has(word.toLowerCase())) return words.kindOf(plain(word));
  return standsAlone(word.toLowerCase()) ? 'may-stand-alone' : 'takes-operands';
}
