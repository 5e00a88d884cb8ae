import type { JSX } from 'preact';
import { LAST_LINE_NUMBER } from '../../../basic/tokens/program.ts';
import { numberOf } from '../../../listing/analysis/program.ts';
import { bound, Switch } from '../../ui/controls.tsx';
import { useBench, useWords } from '../context.ts';
import { onNumbers } from '../forms.ts';
import { callersOf, goToLine, lineAt } from '../text/jumps.ts';

function NumberField({ label, name, initial }: { label: string; name: string; initial?: number }): JSX.Element {
  return (
    <label>
      {label}
      <input type="number" name={name} min={1} max={LAST_LINE_NUMBER} required defaultValue={initial} />
    </label>
  );
}

function Callers(): JSX.Element | null {
  const { buffer } = useBench();
  const words = useWords();
  const { lines } = buffer.checked.value.layout;
  const line = lineAt(lines, buffer.cursor.value);
  const number = line && numberOf(line);
  if (!number) return null;
  const callers = callersOf(lines, number);
  return (
    <p class="finding">
      {callers.length > 0 ? words.lineIsReachedFrom(number) : words.nothingJumpsTo(number)}
      {callers.map((caller) => (
        <button key={caller.from} type="button" class="fix" onClick={() => buffer.reveal(caller)}>
          {numberOf(caller.line)}
        </button>
      ))}
    </p>
  );
}

export function Lines(): JSX.Element {
  const bench = useBench();
  const words = useWords().lines;
  const renumber = onNumbers((field) =>
    bench.renumber({ first: field('first'), step: field('step'), fromLine: field('from') }),
  );
  return (
    <div class="line-tools">
      <form class="go-to" onSubmit={onNumbers((field) => goToLine(bench.buffer, field('line')))}>
        <NumberField label={words.goToLine} name="line" />
        <button type="submit" class="button">
          {words.go}
        </button>
        <Callers />
      </form>
      <form onSubmit={renumber}>
        <NumberField label={words.fromLine} name="from" initial={1} />
        <NumberField label={words.startAt} name="first" initial={10} />
        <NumberField label={words.step} name="step" initial={10} />
        <button type="submit" class="button">
          {words.renumber}
        </button>
      </form>
      <Switch label={words.numberNewLines} {...bound(bench.numbersLines)} />
      <Switch label={words.showSums} {...bound(bench.showsSums)} />
      <Switch label={words.wrapAt40} {...bound(bench.wrapsAt40)} />
    </div>
  );
}
