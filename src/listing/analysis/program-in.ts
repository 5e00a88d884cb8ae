import type { BasicVersion } from '../../basic/tokens/table.ts';
import type { SourceLine } from '../layout/layout.ts';
import type { AnalysedLine } from './line.ts';
import { AnalysisCache, numberOf, Program, statementsOf } from './program.ts';

/** A program for the 464 may use the keywords of BASIC 1.1 as names, so it is read in the BASIC that suits it best. */
export function programIn(sourceLines: readonly SourceLine[]): Program {
  const sources = sourceLines.filter((line) => numberOf(line) !== undefined);
  const analyse = (version: BasicVersion): AnalysedLine[] =>
    new AnalysisCache().analyse(sources.map(statementsOf), version);
  const countFaulty = (lines: readonly AnalysedLine[]): number =>
    lines.filter(({ statements }) => statements.some(({ fault }) => fault)).length;
  const newer = analyse('1.1');
  const older = countFaulty(newer) > 0 ? analyse('1.0') : newer;
  return new Program(sources, countFaulty(older) < countFaulty(newer) ? older : newer);
}
