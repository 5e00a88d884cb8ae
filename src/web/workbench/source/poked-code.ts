// Finds the machine code that a listing pokes, by running it unseen. Each POKE and CALL is made to report to the printer.
import type { Block } from '../../../assembler/program.ts';
import type { Statement } from '../../../basic/grammar/tree.ts';
import { joinProgram } from '../../../basic/tokens/program.ts';
import { Emulator } from '../../../emulator/emulator.ts';
import { textOfBytes } from '../../../formats/byte-text.ts';
import { AnalysedLine } from '../../../listing/analysis/line.ts';
import { numberOf } from '../../../listing/analysis/program.ts';
import { programIn } from '../../../listing/analysis/program-in.ts';
import { layOut, type SourceLine } from '../../../listing/layout/layout.ts';
import { partsOf } from '../../../listing/layout/parts.ts';
import { keptLines } from '../../../listing/listing.ts';
import { applyEdits, type Edit } from '../../../listing/repair/slips.ts';

export interface PokedCode {
  readonly blocks: readonly Block[];
  /** The addresses that it calls, in order. */
  readonly calls: readonly number[];
}

/** These could stop the run, and bring no bytes of the listing's own. */
const LEFT_OUT = /^(RSX|LOAD|SAVE|CAT|OUT|WAIT|SOUND|INPUT|LINE INPUT|NEW)$/;
const SCREEN_START = 0xc000;
/** Fewer bytes together than this are a variable or a patch. */
const SHORTEST_BLOCK = 4;
const MOST_SECONDS = 30;
/** A loader that has gone quiet may be waiting for a key. It is given up after the last. */
const KEYS_TO_TRY = ['{SPACE}', '\n'];

function editsOf(line: AnalysedLine, statement: Statement): Edit[] {
  const columns = line.columnsOf(statement);
  const name = statement.kind === 'command' ? statement.name : statement.kind;
  if (statement.fault) return [];
  if (LEFT_OUT.test(name)) return [{ ...columns, text: '' }];
  if (statement.kind !== 'command' || (name !== 'POKE' && name !== 'CALL')) return [];
  const [address, byte] = statement.args.map((value) => value && line.textOf(line.columnsOf(value)));
  const text = name === 'CALL' ? `WRITE#8,${address}` : `WRITE#8,${address},${byte}:${line.textOf(columns)}`;
  return [{ ...columns, text }];
}

function reportsOf(part: readonly SourceLine[]): number[][] {
  const { lines, sources } = programIn(keptLines(part));
  const reporting = lines.map((line, index) => {
    const edits = line.statements.flatMap((statement) => editsOf(line, statement));
    const { tokens } = new AnalysedLine(applyEdits(line.text, edits), line.version).tokenised;
    return { number: numberOf(sources[index]) ?? 0, tokens };
  });
  const emulator = new Emulator({ turbo: true });
  const { printer } = emulator.cpc;
  printer.connected = true;
  emulator.runToPrompt();
  emulator.loadProgram(joinProgram(reporting));
  emulator.type('RUN\n');
  const keys = [...KEYS_TO_TRY];
  for (let second = 0; second < MOST_SECONDS; second++) {
    const before = printer.length;
    if (emulator.runUntilReady(1) || emulator.stopped || (printer.length === before && keys.length === 0)) break;
    if (printer.length === before) emulator.type(keys.shift() ?? '');
  }
  const rows = textOfBytes(printer.output).match(/^-?[\d.]+(?:,-?[\d.]+)?(?=\r)/gm) ?? [];
  return rows.map((row) => row.split(',').map((number) => Math.round(Number(number)) & 0xffff));
}

/** Of the first part of the text that pokes any. */
export function pokedCodeOf(text: string): PokedCode | undefined {
  for (const part of partsOf(layOut(text).lines)) {
    if (!part.some((line) => /poke/i.test(line.text))) continue;
    const reports = reportsOf(part);
    const poked = new Map(reports.flatMap(([address, byte]) => (byte === undefined ? [] : [[address, byte] as const])));
    const runs: { address: number; bytes: number[] }[] = [];
    for (const [address, byte] of [...poked].sort(([a], [b]) => a - b)) {
      if (!poked.has(address - 1)) runs.push({ address, bytes: [] });
      runs.at(-1)?.bytes.push(byte);
    }
    const blocks = runs
      .filter(({ address, bytes }) => address < SCREEN_START && bytes.length >= SHORTEST_BLOCK)
      .map(({ address, bytes }) => ({ address, bytes: Uint8Array.from(bytes) }));
    if (blocks.length > 0) return { blocks, calls: reports.flatMap((report) => (report.length === 1 ? report : [])) };
  }
  return undefined;
}
