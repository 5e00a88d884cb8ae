// How unlikely a line is, given the rest of its program. The costs are in nats, as those of the readings are.
import { keywordOfText } from '../../basic/tokens/keywords.ts';
import { AnalysedLine, type Columns } from '../../listing/analysis/line.ts';
import { numberOf, type Program } from '../../listing/analysis/program.ts';
import { mismatchesOf, outOfRangeOf } from '../../listing/analysis/values.ts';
import { checksumProblemsOf, dataProblemsOf } from '../../listing/check/data.ts';
import { regionsOf } from '../../listing/regions.ts';

import { shareOf, sum } from '../statistics.ts';

/** Something that the checker would report. */
export interface Fault extends Columns {
  readonly cost: number;
}

export interface Verdict {
  readonly faults: readonly Fault[];
  /** Of the faults, and of all that is merely unusual. */
  readonly cost: number;
}

const COST = {
  syntax: 9,
  /** Times the share of the statement that the grammar did not reach, so that mending the first of two slips pays. */
  unread: 4,
  mismatch: 8,
  hexPrefix: 12,
  sum: 9,
  data: 6,
  missingLine: 5,
  outOfRange: 4,
  neverSet: 2.5,
  /** A name that no other line has. One that others have costs less, the more often they have it. */
  newName: 4,
  newSpelling: 1.5,
  newWord: 1.2,
  /** For each change between capitals, small letters and digits inside a word. */
  mixture: 1.2,
  openString: 5,
  rareSign: 3,
  /** LIST prints keywords in capitals, and typists seldom mix the two. */
  mixedKeyword: 10,
  /** For each sign that differs from the last, in a run such as a row of stars. */
  brokenRun: 0.8,
} as const;

const WORD = /[\p{L}\d]{2,}/gu;
const MIXTURE = /\p{Ll}(?=\p{Lu})|\p{Lu}{2}(?=\p{Ll})|\p{L}(?=\d+\p{L})|\d(?=[OolI])|[OolI](?=\d)/gu;

/** What stands for the & of VAL("&"+a$), by which loaders read hex. */
export const HEX_PREFIX = /(?<=VAL ?\(")[^&".0-](?=" ?\+)/gi;
const LIKE_A_QUOTE = /['`*°]$/;
const RUN_OF_SIGNS = /[^\w\s",:;()$]{4,}/g;
/** A French CPC prints these for the signs that BASIC knows. */
const FRENCH_SIGNS: Readonly<Record<string, string>> = { à: '@', ù: '|', ç: '\\', '£': '#' };

/** Outside strings, comments and DATA, any other accent becomes a sign that the grammar refuses. */
export const forGrammar = (text: string): string =>
  text
    .trimEnd()
    .replace(/"[^"]*"?|(?:'|\bREM\b|\bDATA\b).*|([^ -~])/gi, (all, sign) => (sign ? (FRENCH_SIGNS[sign] ?? '~') : all));

const mixturesIn = (word: string): number => word.match(MIXTURE)?.length ?? 0;

/** The words of its strings and comments. */
function wordsOf({ text, tokenised }: AnalysedLine): string[] {
  const regions = regionsOf(text, tokenised);
  return [...text.matchAll(WORD)]
    .filter(({ index }) => regions[index] === 'string' || regions[index] === 'comment')
    .map(([word]) => word);
}

function endsInString({ text, tokenised }: AnalysedLine): boolean {
  return text.split('"').length % 2 === 0 && regionsOf(text, tokenised).at(-1) === 'string';
}

/** Items such as `4C` in a row of decimal numbers, or `Af12` in a row of hex, whose items have one length. */
function strayItemsOf({ data }: AnalysedLine): Columns[] {
  const hex = data.filter(({ text }) => /^&?[\dA-F]+$/.test(text));
  if (data.length >= 4 && hex.length >= data.length * 0.7 && hex.filter(({ text }) => /[A-F]/.test(text)).length >= 2)
    return data.filter((item) => !hex.includes(item) && item.text.length === hex[1].text.length);
  const numbers = data.filter(({ text }) => /^-?\d+$/.test(text));
  const isDecimal =
    numbers.length >= data.length * 0.75 && numbers.some(({ text }) => text.length === 1 && text !== '0');
  return isDecimal ? data.filter(({ text }) => /^(?=.*\d)(?=.*[a-z])\w{2,3}$/i.test(text)) : [];
}

function mixedKeywordsOf({ text, tokenised }: AnalysedLine): Columns[] {
  const isMixed = (word: string): boolean => /[a-z][A-Z]|[A-Z]{2}[a-z]/.test(word) && keywordOfText(word) !== undefined;
  return [...text.matchAll(/[a-z]{2,}\$?/gi)]
    .filter(({ 0: word, index }) => isMixed(word) && regionsOf(text, tokenised)[index] === 'code')
    .map(({ 0: word, index }) => ({ start: index, end: index + word.length }));
}

export class Judge {
  private readonly program: Program;
  private readonly words = new Map<string, number>();
  private readonly lowest: number;
  private readonly highest: number;
  /** Matches the characters that this program hardly has. */
  private readonly rareSigns: RegExp;
  private readonly closesStrings: boolean;

  constructor(program: Program) {
    const numbers = program.sources.flatMap((source) => numberOf(source) ?? []);
    this.program = program;
    this.lowest = Math.min(...numbers);
    this.highest = Math.max(...numbers);
    this.rareSigns =
      shareOf(program.lines, ({ text }) => /[éèàçñ]/.test(text)) > 0.03 ? /[`{}~\ufffd]/g : /[^ -_a-z|]/g;
    this.closesStrings =
      shareOf(
        program.lines.filter(({ text }) => text.includes('"')),
        (line) => endsInString(line) && !LIKE_A_QUOTE.test(line.text),
      ) < 0.15;
    for (const line of program.lines) this.countWords(line, 1);
  }

  /** Gives `choose` a judge of other readings of a line, which is meanwhile left out of the program's names and words. */
  reconsider<Result>(
    index: number,
    sum: number | undefined,
    choose: (judge: (text: string) => Verdict) => Result,
  ): Result {
    const line = this.program.lines[index];
    this.program.names.count(line, -1);
    this.countWords(line, -1);
    const result = choose((text) => this.verdictOn(new AnalysedLine(forGrammar(text), line.version), index, sum));
    this.program.names.count(line, 1);
    this.countWords(line, 1);
    return result;
  }

  private countWords(line: AnalysedLine, by: number): void {
    for (const word of wordsOf(line))
      this.words.set(word.toLowerCase(), (this.words.get(word.toLowerCase()) ?? 0) + by);
  }

  private faultsOf(line: AnalysedLine, index: number, checksum: number | undefined): Fault[] {
    const { program } = this;
    const expectations = { ...program.expectations[index], checksum };
    const costing =
      (cost: number) =>
      ({ start, end }: Columns): Fault => ({ start, end, cost });
    const syntax = line.statements.flatMap((statement) => {
      if (!statement.fault) return [];
      const [whole, at] = [line.columnsOf(statement), line.tokenAt(statement.fault.position)];
      const unread = Math.max(0, whole.end - at.start) / Math.max(1, whole.end - whole.start);
      return [{ ...whole, cost: COST.syntax + COST.unread * unread }];
    });
    // Lines beyond those that were scanned may be on another page.
    const isMissing = ({ number }: { number: number }): boolean =>
      number > this.lowest && number < this.highest && !program.numbers.has(number);
    return [
      ...syntax,
      ...(this.closesStrings && endsInString(line)
        ? [{ start: line.text.lastIndexOf('"'), end: line.text.length, cost: COST.openString }]
        : []),
      ...mismatchesOf(line, program.names).map(costing(COST.mismatch)),
      ...outOfRangeOf(line).map(costing(COST.outOfRange)),
      ...line.jumps.filter(isMissing).map(costing(COST.missingLine)),
      ...dataProblemsOf(line, program, expectations).map(costing(COST.data)),
      ...strayItemsOf(line).map(costing(COST.data)),
      ...[...line.text.matchAll(HEX_PREFIX)].map(({ index }) =>
        costing(COST.hexPrefix)({ start: index, end: index + 1 }),
      ),
      ...mixedKeywordsOf(line).map(costing(COST.mixedKeyword)),
      ...checksumProblemsOf(line, expectations).map(costing(COST.sum)),
    ];
  }

  private costOfNames(line: AnalysedLine): number {
    const { names } = this.program;
    const seen = new Set<string>();
    return sum(
      line.names.map((use) => {
        if (seen.has(use.spelling)) return 0.5;
        seen.add(use.spelling);
        const record = names.recordOf(use);
        const isSet =
          (record?.sets ?? 0) > 0 ||
          use.family === 'RSX' ||
          line.names.some(({ spelling, role }) => spelling === use.spelling && role !== 'read');
        const isOutOfStyle =
          use.family !== 'RSX' &&
          (names.areLowerCase ? /[A-Z]/ : names.areUpperCase ? /[a-z]/ : /^$/).test(use.spelling);
        const spelt = record?.spellings.get(use.spelling) ?? 0;
        const known = record ? COST.newName / (2 + spelt) + (spelt === 0 ? COST.newSpelling : 0) : COST.newName;
        return (
          known +
          (isSet ? 0 : COST.neverSet) +
          (spelt < 3 ? (mixturesIn(use.spelling) + Number(isOutOfStyle)) * COST.mixture : 0)
        );
      }),
    );
  }

  private verdictOn(line: AnalysedLine, index: number, checksum: number | undefined): Verdict {
    const faults = this.faultsOf(line, index, checksum);
    const words = wordsOf(line).map(
      (word) => mixturesIn(word) * COST.mixture + (this.words.get(word.toLowerCase()) ? 0 : COST.newWord),
    );
    const signs = (line.text.match(this.rareSigns)?.length ?? 0) * COST.rareSign;
    const runs = (line.text.match(RUN_OF_SIGNS) ?? []).map(
      (run) => (run.match(/(.)\1*/g)?.length ?? 0) * COST.brokenRun,
    );
    const cost = sum([...faults.map((fault) => fault.cost), this.costOfNames(line), ...words, signs, ...runs]);
    return { faults, cost };
  }
}
