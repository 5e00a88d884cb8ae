import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Debugger } from '../debugger/debugger.ts';
import type { Services } from '../services.ts';
import { DisputeBar, OfferBar, PartsBar, SourceStepBar, StepBar } from './bars.tsx';
import { commandOfKey } from './bench-keys.ts';
import { browserTools } from './browser-tools.ts';
import { BenchContext } from './context.ts';
import { Drawer } from './drawer.tsx';
import { createEditor } from './editor/editor.ts';
import { DoubtCard } from './scan/doubt-card.tsx';
import { ReadingBar } from './scan/reading-bar.tsx';
import { ScanView } from './scan/scan-view.tsx';
import { Toolbar } from './toolbar.tsx';
import { Workbench } from './workbench.ts';
import './workbench.css';
import './editor/editor.css';
import './panes/panes.css';
import './scan/scan.css';

export function createWorkbench(services: Services, debug: Debugger): Promise<Workbench> {
  return Workbench.open(services, browserTools(), debug);
}

/** They are caught on their way down, before the CPC's keyboard or the browser has them. */
function useFunctionKeys(workbench: Workbench): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const isOnScreen = event.target instanceof Element && event.target.matches('#screen-keys');
      const command = commandOfKey(workbench, event, isOnScreen);
      if (!command) return;
      event.preventDefault();
      void workbench.services.notices.attempt(command);
    };
    addEventListener('keydown', onKey, { capture: true });
    return () => removeEventListener('keydown', onKey, { capture: true });
  }, [workbench]);
}

export function WorkbenchPanel({ workbench }: { workbench: Workbench }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const editor = useMemo(() => createEditor(workbench), [workbench]);
  useLayoutEffect(() => holder.current?.append(editor.dom), [editor]);
  useFunctionKeys(workbench);
  return (
    <BenchContext.Provider value={workbench}>
      <div class="workbench">
        <Toolbar editor={editor} />
        <StepBar />
        <SourceStepBar />
        <DisputeBar />
        <OfferBar />
        <PartsBar />
        <ReadingBar />
        <div class="bench-desk">
          <ScanView />
          <div class="bench-text">
            <div class="bench-editor" ref={holder} />
            <DoubtCard />
          </div>
        </div>
        <Drawer />
      </div>
    </BenchContext.Provider>
  );
}
