import type { ComponentType, JSX } from 'preact';
import { Icon, type IconName } from '../ui/icon.tsx';
import { useBench, useWords } from './context.ts';
import { Characters } from './panes/characters.tsx';
import { Export } from './panes/export.tsx';
import { History } from './panes/history.tsx';
import { Lines } from './panes/lines.tsx';
import { Problems } from './panes/problems.tsx';
import { Repairs } from './panes/repairs.tsx';
import { Variables } from './panes/variables.tsx';
import { SourceExport, SourceProblems } from './source/panes.tsx';
import { type PaneName, SOURCE_PANES } from './workbench.ts';

/** In the order of their tabs. */
const PANES: Readonly<Record<PaneName, readonly [IconName, ComponentType]>> = {
  problems: ['warning', Problems],
  repairs: ['spanner', Repairs],
  variables: ['bug', Variables],
  characters: ['face', Characters],
  lines: ['lines', Lines],
  history: ['undo', History],
  export: ['download', Export],
};

const FOR_SOURCE: Partial<Record<PaneName, ComponentType>> = { problems: SourceProblems, export: SourceExport };

function Badge({ name }: { name: PaneName }): JSX.Element | null {
  const { buffer, repairs, loader, source } = useBench();
  const badge = (count: number, tone: string): JSX.Element | null =>
    count > 0 ? <small class={tone}>{count}</small> : null;
  if (name === 'repairs') return badge(repairs.changes.value.length + repairs.questions.value.length, 'offer');
  if (name !== 'problems') return null;
  const findings = [
    ...buffer.checked.value.findings,
    ...(loader.verdict.value?.findings ?? []),
    ...(buffer.settledText.value.trim() === '' ? [] : (source.assembled.value?.problems ?? [])),
  ];
  return badge(findings.length, findings.some(({ severity }) => severity === 'error') ? 'error' : 'warning');
}

/** The tabs under the editor, and the pane that is open. A second press on its tab closes it. */
export function Drawer(): JSX.Element {
  const { pane, buffer } = useBench();
  const isSource = buffer.isSource.value;
  const names = (Object.keys(PANES) as PaneName[]).filter((name) => !isSource || SOURCE_PANES.includes(name));
  const { panes } = useWords();
  const open = pane.value;
  const Pane = open && ((isSource && FOR_SOURCE[open]) || PANES[open][1]);
  return (
    <div class="drawer">
      <div class="drawer-tabs">
        {names.map((name) => {
          const choose = (): void => {
            pane.value = open === name ? undefined : name;
          };
          return (
            <button key={name} type="button" aria-label={panes[name]} aria-expanded={open === name} onClick={choose}>
              <Icon name={PANES[name][0]} />
              <span>{panes[name]}</span>
              <Badge name={name} />
            </button>
          );
        })}
      </div>
      {Pane && (
        <section key={open} class={`pane ${open}-pane`} aria-label={panes[open]}>
          <Pane />
        </section>
      )}
    </div>
  );
}
