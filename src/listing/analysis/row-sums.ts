// Rows of machine code in DATA that end in their own sum. The rule is learnt from the rows, not from the loader.
import type { DataItem } from './data-items.ts';

export interface SumRule {
  /** Of the bytes. In hex they may be run together. */
  readonly radix: 10 | 16;
  readonly sumRadix: 10 | 16;
  /** If not 0, the sum is this many digits at the end of the last item, rather than the whole of it. */
  readonly sumDigits: number;
  /** Whether an address opens the row, outside the sum. */
  readonly skipsFirst: boolean;
  readonly combine: 'add' | 'add bytes' | 'xor' | 'weigh';
}

export interface RowSum {
  readonly stated: number;
  readonly actual: number;
}

const RULES: readonly SumRule[] = (['add', 'add bytes', 'xor', 'weigh'] as const).flatMap((combine) =>
  [false, true].flatMap((skipsFirst) =>
    (
      [
        [16, 16, 0],
        [16, 10, 0],
        [10, 10, 0],
        [16, 16, 2],
        [16, 16, 3],
        [16, 16, 4],
      ] as const
    ).map(([radix, sumRadix, sumDigits]) => ({ radix, sumRadix, sumDigits, skipsFirst, combine })),
  ),
);

const FEWEST_BYTES = 4;
const REACH = 4;

function numberIn(text: string, radix: 10 | 16): number {
  if (/^&[\da-f]+$/i.test(text)) return Number.parseInt(text.slice(1), 16);
  return (radix === 16 ? /^[\da-f]+$/i : /^\d+$/).test(text) ? Number.parseInt(text, radix) : Number.NaN;
}

/** `actual` is NaN if an item is no number. */
export function sumOfRow(data: readonly DataItem[], rule: SumRule): RowSum {
  const items = data.slice(rule.skipsFirst ? 1 : 0).map(({ text }) => text.replaceAll('"', ''));
  const last = items.pop() ?? '';
  if (rule.sumDigits > 0) items.push(last.slice(0, -rule.sumDigits));
  const pieces = items.flatMap((item) => (rule.radix === 16 && item[0] !== '&' ? (item.match(/..?/g) ?? []) : item));
  const bytes = pieces.map((piece) => numberIn(piece, rule.radix));
  const total = bytes.reduce((sum, byte, index) => sum + byte * (rule.combine === 'weigh' ? index + 1 : 1), 0);
  const stated = numberIn(last.slice(-rule.sumDigits), rule.sumRadix);
  if (bytes.length < FEWEST_BYTES || Number.isNaN(total)) return { stated, actual: Number.NaN };
  if (rule.combine === 'xor') return { stated, actual: bytes.reduce((sum, byte) => sum ^ byte) };
  return { stated, actual: rule.combine === 'add bytes' ? total & 0xff : total };
}

export function agreesWith(data: readonly DataItem[], rule: SumRule): boolean {
  const { stated, actual } = sumOfRow(data, rule);
  return stated === actual;
}

const rulesMet = new WeakMap<readonly DataItem[], readonly SumRule[]>();

/** The rules that a row bears out. Rows of one value over and over would fit many by chance. */
function rulesOf(data: readonly DataItem[]): readonly SumRule[] {
  let rules = rulesMet.get(data);
  if (!rules) {
    const text = data.map((item) => item.text).join('');
    const isTelling = /^[\da-f&"]{8,}$/i.test(text) && new Set(text).size > 4;
    rules = isTelling ? RULES.filter((rule) => agreesWith(data, rule)) : [];
    rulesMet.set(data, rules);
  }
  return rules;
}

function areAlike(one: readonly DataItem[], other: readonly DataItem[]): boolean {
  const widthOf = (row: readonly DataItem[]): number => row[row.length - 1].end - row[0].start;
  const slack = one.length > 3 && one.length === other.length ? 0.5 : 0.12;
  return (
    Math.abs(one.length - other.length) <= 2 && Math.abs(widthOf(one) - widthOf(other)) <= widthOf(other) * slack + 1
  );
}

/** For each line, the rule that its DATA should keep, because most of the rows like it and near it do. */
export function sumRulesOf(lines: readonly { readonly data: readonly DataItem[] }[]): (SumRule | undefined)[] {
  const rows = lines.map((line) => line.data).filter((data) => data.length > 0);
  let index = -1;
  return lines.map(({ data }) => {
    if (data.length === 0) return undefined;
    index++;
    const near = rows.slice(Math.max(0, index - REACH), index + REACH + 1).filter((row) => areAlike(data, row));
    const votes = new Map<SumRule, number>();
    for (const rule of near.flatMap(rulesOf)) votes.set(rule, (votes.get(rule) ?? 0) + 1);
    const [rule, count] = [...votes].sort((a, b) => b[1] - a[1])[0] ?? [undefined, 0];
    const needed = rule?.combine === 'add' || rule?.combine === 'weigh' ? 2 : 3;
    return count >= needed && count * 2.5 >= near.length ? rule : undefined;
  });
}
