// Checking and repair from start to end, with the loader's own verdict, for the hosts that want it all in one call.
import type { BasicVersion } from '../basic/tokens/table.ts';
import { checkListing } from '../listing/check/check.ts';
import type { Finding } from '../listing/check/finding.ts';
import type { Range } from '../listing/layout/rows.ts';
import { findGluedBlock, partedText } from '../listing/repair/columns.ts';
import {
  applyReplacements,
  type Change,
  proposeRepairs,
  type Question,
  type Replacement,
} from '../listing/repair/repair.ts';
import { judgeLoader } from './loader-judge.ts';

/** A change that was made. `from` is its place in the text as it was given. */
export interface MadeChange {
  readonly from: number;
  readonly reason: Change['reason'] | 'loader';
  readonly removed: string;
  readonly inserted: string;
  /** The rest of the word, on each side. */
  readonly before: string;
  readonly after: string;
}

export interface Repaired {
  readonly text: string;
  readonly changes: readonly MadeChange[];
  /** Their places are in the repaired text. */
  readonly questions: readonly Question[];
}

/** Each page of glued columns takes a pass, and a third column another. */
const MOST_BLOCKS = 100;
const LONGEST_WORD = 40;

const overlap = (one: Range, other: Range): boolean => one.from <= other.to && other.from <= one.to;

/** All that is wrong with a listing, in the order of the text. */
export function checkWithLoader(text: string, version?: BasicVersion): Finding[] {
  const { findings } = checkListing(text, version);
  const rejected = judgeLoader(text)?.findings ?? [];
  // A row that the checker can say more about is reported once.
  const isExplained = (row: Range): boolean =>
    findings.some((each) => /^(not|rowSum)/.test(each.message) && overlap(each, row));
  const fromLoader = rejected
    .filter((row) => !isExplained(row))
    .map(({ choices, ...finding }): Finding => ({ ...finding, fixes: () => [...choices] }));
  return [...findings, ...fromLoader].sort((a, b) => a.from - b.from);
}

/** A text under repair, which knows where each of its characters first stood. */
class Draft {
  text: string;
  readonly changes: MadeChange[] = [];
  private origins: number[];

  constructor(text: string) {
    this.text = text;
    this.origins = Array.from({ length: text.length + 1 }, (_, offset) => offset);
  }

  apply(changes: readonly (Replacement & Pick<MadeChange, 'reason'>)[]): void {
    const pieces: number[][] = [];
    let at = 0;
    for (const change of changes) {
      this.record(change);
      pieces.push(this.origins.slice(at, change.from), new Array(change.insert.length).fill(this.origins[change.from]));
      at = change.to;
    }
    this.origins = [...pieces, this.origins.slice(at)].flat();
    this.text = applyReplacements(this.text, changes);
  }

  partColumns(): boolean {
    const block = findGluedBlock(this.text);
    if (!block) return false;
    const { from, to, pieces } = block;
    const change = { from, to, insert: partedText(this.text, block), reason: 'columns' } as const;
    this.record(change);
    const moved = pieces.flatMap((piece) => this.origins.slice(piece.from, piece.to + 1)).slice(0, -1);
    this.origins = this.origins.slice(0, from).concat(moved, this.origins.slice(to));
    this.text = applyReplacements(this.text, [change]);
    return true;
  }

  private record({ from, to, insert, reason }: Replacement & Pick<MadeChange, 'reason'>): void {
    const { text } = this;
    // A quote or a space that stands between signs needs more of its surroundings to be found.
    const wordBefore = /\w/.test(text.slice(from - 1, to + 1)) ? /[\w$%&|.]*$/ : /\S{0,12}$/;
    const before = wordBefore.exec(text.slice(Math.max(0, from - LONGEST_WORD), from))?.[0] ?? '';
    const after = /^[\w$%&|.]*/.exec(text.slice(to, to + LONGEST_WORD))?.[0] ?? '';
    this.changes.push({
      from: this.origins[from],
      reason,
      removed: text.slice(from, to),
      inserted: insert,
      before,
      after,
    });
  }
}

/** Makes every change that has no rival, and returns the rest as questions. */
export function repairAll(text: string): Repaired {
  const draft = new Draft(text);
  for (let blocks = 0; blocks < MOST_BLOCKS && draft.partColumns(); ) blocks++;
  const wasScanned = draft.changes.length > 0;
  const first = proposeRepairs(draft.text, wasScanned);
  draft.apply(first.changes);
  const mends = judgeLoader(draft.text)?.findings.filter(({ choices }) => choices.length === 1) ?? [];
  draft.apply(mends.flatMap(({ choices }) => choices[0].replacements.map((each) => ({ ...each, reason: 'loader' }))));
  const { questions } = draft.changes.length === 0 ? first : proposeRepairs(draft.text, wasScanned || first.isMisread);
  return { text: draft.text, changes: draft.changes.sort((a, b) => a.from - b.from), questions };
}
