import type { ComponentType, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { PANEL_NAMES, type PanelName } from '../navigation.ts';
import { ShelfPanel } from '../panels/shelf.tsx';
import { type PageParts, usePage, useText } from './context.ts';
import { Icon, type IconName } from './icon.tsx';
import { focusScreen, SIDE_ID } from './layout.ts';
import { Lazy } from './lazy.tsx';

interface Tab {
  readonly icon: IconName;
  readonly load: (page: PageParts) => Promise<ComponentType>;
}

const TABS: Readonly<Record<PanelName, Tab>> = {
  shelf: { icon: 'shelf', load: async () => ShelfPanel },
  game: { icon: 'joystick', load: async () => (await import('../panels/game.tsx')).GamePanel },
  library: { icon: 'box', load: async () => (await import('../panels/library.tsx')).LibraryPanel },
  drives: { icon: 'disc', load: async () => (await import('../panels/drives.tsx')).DrivesPanel },
  states: { icon: 'flag', load: async () => (await import('../panels/states.tsx')).StatesPanel },
  workbench: { icon: 'pencil', load: (page) => page.loadWorkbench() },
  debugger: { icon: 'bug', load: (page) => page.loadDebugger() },
  settings: { icon: 'sliders', load: async () => (await import('../panels/settings.tsx')).SettingsPanel },
};

/** Whether the panel is beside the monitor, or has been scrolled up to the top of a narrow window. */
function isPanelInView(): boolean {
  const side = document.getElementById(SIDE_ID)?.getBoundingClientRect();
  return side !== undefined && side.top < innerHeight / 3;
}

function choose({ navigation }: PageParts, name: PanelName, event: MouseEvent): void {
  const { panel } = navigation;
  const isByKeyboard = event.detail === 0;
  const isClosing = panel.value === name && isPanelInView();
  if (isClosing) panel.value = 'none';
  else navigation.showPanel(name);
  if (!isByKeyboard) focusScreen();
  else if (!isClosing)
    requestAnimationFrame(() => document.querySelector<HTMLElement>('.panel:not([hidden])')?.focus());
}

export function Tabs(): JSX.Element {
  const page = usePage();
  const { panel } = page.navigation;
  const t = useText();
  return (
    <nav class="tabs" aria-label={t.page.panels}>
      {PANEL_NAMES.map((name) => (
        <button
          key={name}
          type="button"
          aria-expanded={panel.value === name}
          aria-controls={SIDE_ID}
          onClick={(event) => choose(page, name, event)}
        >
          <Icon name={TABS[name].icon} />
          {t.panels[name]}
        </button>
      ))}
    </nav>
  );
}

/** After a pointer has worked a control, Space and the arrows are meant for the CPC again, not for that control. */
function useFocusReturn(): Record<string, (event: Event) => void> {
  const isPointing = useRef(false);
  const note = ({ type }: Event): void => {
    isPointing.current = type === 'pointerdown';
  };
  const after = (selector: string) => (event: Event) => {
    const target = event.target as Element;
    if (isPointing.current && target.closest(selector) && !target.closest('.workbench-panel')) focusScreen();
  };
  return {
    onPointerDown: note,
    onKeyDown: note,
    onClick: after('button, input:is([type=radio], [type=checkbox], [type=range])'),
    onChange: after('select'),
  };
}

/** The open panel. The workbench stays alive once opened, to keep its undo history and follow the CPC. */
export function Side(): JSX.Element {
  const page = usePage();
  const { panel } = page.navigation;
  const t = useText();
  const hasWorkbench = useRef(false);
  useEffect(() => {
    hasWorkbench.current ||= panel.value === 'workbench';
  });
  const alive = PANEL_NAMES.filter((name) => name === panel.value || (name === 'workbench' && hasWorkbench.current));
  return (
    <div id={SIDE_ID} class="side" hidden={panel.value === 'none'} {...useFocusReturn()}>
      {alive.map((name) => (
        <section
          key={name}
          class={`panel ${name}-panel`}
          aria-label={t.panels[name]}
          tabIndex={-1}
          hidden={name !== panel.value}
        >
          <Lazy load={() => TABS[name].load(page)} />
        </section>
      ))}
    </div>
  );
}
