// Finds the IF in which a loader compares what it has added up with the sum in its DATA, whatever its rule for adding.
import type { Binary, Expression, Statement, StatementOf, Variable } from '../../basic/grammar/tree.ts';
import { partsOf } from './operands.ts';
import { numberOf, type Program } from './program.ts';

export interface SumCheck {
  /** The index of its line. */
  readonly index: number;
  readonly statement: StatementOf<'IF'> & Statement;
  /** Whether the condition is true for a bad row, as `sum<>s` is, and not for a good one. */
  readonly isTrueWhenBad: boolean;
  /** The two sides, if one is simply the variable that holds the loader's sum. */
  readonly sides: { readonly sum: Variable; readonly stated: Expression } | undefined;
}

/** How many statements after the IF are searched for its complaint. */
const REACH = 6;
const COMPLAINT = /err|check|wrong|bad|typ|mistake|oops|data|line|lign|faute|v.rif|linea|fallo|mal|fehler|zeile/i;

function within(expression: Expression | undefined): Expression[] {
  return expression ? [expression, ...partsOf(expression).flatMap(([part]) => within(part))] : [];
}

const namesIn = (expression: Expression): string[] =>
  within(expression).flatMap((each) => (each.kind === 'variable' ? [each.name] : []));

/** The variables whose values come from DATA, and those among them that are added to again and again. */
function traceData({ lines }: Program): { fromData: Set<string>; sums: Set<string> } {
  const statements = lines.flatMap((line) => line.statements);
  const fromData = new Set(
    statements.flatMap((each) => (each.kind === 'READ' ? each.variables.map(({ name }) => name) : [])),
  );
  const sums = new Set<string>();
  const assignments = statements.flatMap((each) =>
    each.kind === 'LET' && each.target
      ? [{ target: each.target.name, sources: namesIn(each.value), value: each.value }]
      : [],
  );
  // A loader's sum is a few assignments from its READ at the most.
  for (let round = 0; round < 3 && fromData.size > 0; round++) {
    for (const { target, sources, value } of assignments) {
      const peeks = within(value).some((each) => each.kind === 'function' && each.name === 'PEEK');
      if (!peeks && !sources.some((name) => name !== target && fromData.has(name))) continue;
      fromData.add(target);
      if (sources.includes(target) || sources.some((name) => sums.has(name))) sums.add(target);
    }
  }
  return { fromData, sums };
}

/** Whether the statements from one on soon stop the program, or print a message about an error. */
function complains(program: Program, index: number, first: number, reach = REACH): boolean {
  const line = program.lines[index];
  if (!line || reach <= 0) return false;
  const statement = line.statements[first];
  if (!statement || statement.kind === 'ELSE') return complains(program, index + 1, 0, reach - 1);
  if (statement.kind === 'READ' || statement.kind === 'NEXT') return false;
  if (statement.kind === 'EDIT' || statement.kind === 'LIST') return true;
  if (statement.kind === 'command' && /^(STOP|END|ERROR)$/.test(statement.name)) return true;
  if (statement.kind === 'PRINT' && COMPLAINT.test(line.textOf(line.columnsOf(statement)))) return true;
  if (statement.kind !== 'GOTO' && statement.kind !== 'GOSUB') return complains(program, index, first + 1, reach - 1);
  const target = program.sources.findIndex((source) => numberOf(source) === statement.target?.value);
  return complains(program, target, 0, reach - 1);
}

export function sumChecksOf(program: Program): SumCheck[] {
  const { fromData, sums } = traceData(program);
  if (sums.size === 0) return [];
  const isSum = (side: Expression): boolean => namesIn(side).some((name) => sums.has(name));
  // The sum that is stated comes from DATA, or is written into the loader.
  const isStated = (side: Expression): boolean => namesIn(side).every((name) => fromData.has(name));
  const comparesSum = (each: Expression): each is Binary =>
    each.kind === 'binary' &&
    ['=', '<>', '-', 'XOR'].includes(each.operator) &&
    ((isSum(each.left) && isStated(each.right)) || (isSum(each.right) && isStated(each.left)));

  return program.lines.flatMap(({ statements }, index) =>
    statements.flatMap((statement, at): SumCheck[] => {
      if (statement.kind !== 'IF' || statement.fault || !isSum(statement.condition)) return [];
      const { condition } = statement;
      const comparison = within(condition).find(comparesSum);
      const isBareValue = !within(condition).some((each) => each.kind === 'binary' && /[<=>]/.test(each.operator));
      if (!isBareValue && comparison?.operator !== '=' && comparison?.operator !== '<>') return [];
      const isTrueWhenBad =
        (comparison?.operator !== '=') !== (condition.kind === 'unary' && condition.operator === 'NOT');
      const otherwise = statements.findIndex(({ kind }, later) => later > at && kind === 'ELSE');
      const branch = isTrueWhenBad ? at + 1 : otherwise >= 0 ? otherwise + 1 : statements.length;
      if (!complains(program, index, branch)) return [];
      const pair =
        comparison &&
        (isSum(comparison.left) ? [comparison.left, comparison.right] : [comparison.right, comparison.left]);
      const [sum, stated] = pair ?? [];
      const isPlain = sum?.kind === 'variable' && sum.suffix !== 'string' && stated !== undefined;
      return [{ index, statement, isTrueWhenBad, sides: isPlain ? { sum, stated } : undefined }];
    }),
  );
}

/** Whether the program checks its own DATA, so that running it unseen could find a bad row. */
export function hasLoader(program: Program): boolean {
  return sumChecksOf(program).length > 0;
}
