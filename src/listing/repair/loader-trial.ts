// A loader rewritten to be run unseen: it gives its verdict on each row and carries on, and touches nothing else.
import type { Statement } from '../../basic/grammar/tree.ts';
import { joinProgram, LINE_HEADER_LENGTH, PROGRAM_START } from '../../basic/tokens/program.ts';
import type { DataItem } from '../analysis/data-items.ts';
import { AnalysedLine } from '../analysis/line.ts';
import { numberOf, type Program } from '../analysis/program.ts';
import type { SumCheck } from '../analysis/sum-checks.ts';
import { keptLines } from '../listing.ts';
import { readingsInData } from '../look-alikes.ts';
import { applyEdits, type Edit } from './slips.ts';

/** Where the rewritten loader leaves 1 for a bad row and 0 for a good one: the last byte of the restarts, which is spare. */
export const VERDICT_ADDRESS = 0x3f;

/** An item of DATA, and where it lies in the memory of the CPC that runs the trial. */
export interface PlacedItem {
  /** The index of its line in the program. */
  readonly index: number;
  readonly item: DataItem;
  readonly address: number;
}

export interface LoaderTrial {
  readonly bytes: Uint8Array;
  /** The statement after each verdict. */
  readonly pauses: readonly { readonly line: number; readonly offset: number }[];
  /** In the order of memory. */
  readonly items: readonly PlacedItem[];
}

/** One character of an item, read as another. */
export interface Substitution {
  readonly index: number;
  readonly edit: Edit;
  readonly address: number;
  readonly cost: number;
}

/** Machine code, files, sound and questions have no bearing on the sums, and could stop the run. */
const LEFT_OUT = /^(CALL|RSX|LOAD|SAVE|CAT|OPENOUT|CLOSEOUT|OUT|WAIT|SOUND|FRAME|INPUT|LINE INPUT)$/;
/** A name that no program has, to find the statement after a verdict by. */
const PAUSE = 'pause.after.verdict';

const isLeftOut = (statement: Statement): boolean =>
  LEFT_OUT.test(statement.kind === 'command' ? statement.name : statement.kind) && !statement.fault;

/**
 * `IF sum<>s THEN` becomes `POKE verdict,…:pause=0:sum=…:IF 0 THEN`. After a bad row the sum takes the stated value, or a
 * sum that runs on from row to row would reject all the rest.
 */
function editsForCheck(line: AnalysedLine, { statement, isTrueWhenBad, sides }: SumCheck): Edit[] {
  const { start } = line.columnsOf(statement);
  const condition = line.columnsOf(statement.condition);
  const verdict = `POKE ${VERDICT_ADDRESS},-((${line.textOf(condition)})${isTrueWhenBad ? '<>' : '='}0):${PAUSE}=0:`;
  const [sum, stated] = sides ? [sides.sum, sides.stated].map((side) => line.textOf(line.columnsOf(side))) : [];
  const realign = sides ? `${sum}=${sum}*(1-PEEK(${VERDICT_ADDRESS}))+(${stated})*PEEK(${VERDICT_ADDRESS}):` : '';
  return [{ start, end: condition.end, text: `${verdict}${realign}IF ${isTrueWhenBad ? 0 : 1} ` }];
}

export function trialOf(program: Program, checks: readonly SumCheck[]): LoaderTrial {
  const indices = new Map(program.sources.map((source, index) => [source, index]));
  const pauses: LoaderTrial['pauses'][number][] = [];
  const items: PlacedItem[] = [];
  let address = PROGRAM_START;
  const lines = keptLines(program.sources).map((source) => {
    const index = indices.get(source) ?? 0;
    const [line, number] = [program.lines[index], numberOf(source) ?? 0];
    const edits = [
      ...line.statements.filter(isLeftOut).map((statement) => ({ ...line.columnsOf(statement), text: '' })),
      ...checks.filter((check) => check.index === index).flatMap((check) => editsForCheck(line, check)),
    ].sort((a, b) => a.start - b.start);
    const rewritten = edits.length > 0 ? new AnalysedLine(applyEdits(line.text, edits), line.version) : line;
    const { tokens, columns } = rewritten.tokenised;
    for (const { spelling, start } of rewritten.names)
      if (spelling === PAUSE) pauses.push({ line: number, offset: columns.indexOf(start) });
    for (const [at, { start }] of rewritten.data.entries())
      items.push({ index, item: line.data[at], address: address + LINE_HEADER_LENGTH + columns.indexOf(start) });
    address += LINE_HEADER_LENGTH + tokens.length;
    return { number, tokens };
  });
  return { bytes: joinProgram(lines), pauses, items };
}

/** Every look-alike of every character of some items, the likeliest first. */
export function substitutionsIn(items: readonly PlacedItem[], program: Program): Substitution[] {
  const texts = items.map(({ item }) => item.text).join();
  const isLowerCase = /[a-f]/.test(texts) && !/[A-F]/.test(texts);
  return items
    .flatMap(({ index, item, address }) => {
      const isHex = program.itemUses.has('hex') || program.itemUses.has('text') || item.text.startsWith('&');
      return [...item.text].flatMap((seen, at) =>
        readingsInData(seen, isHex, isLowerCase).map(({ meant, cost }) => ({
          index,
          edit: { start: item.start + at, end: item.start + at + 1, text: meant },
          address: address + at,
          cost,
        })),
      );
    })
    .sort((a, b) => a.cost - b.cost);
}
