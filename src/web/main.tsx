// Builds the page's parts, once, and hands them down.
import { effect } from '@preact/signals';
import { render } from 'preact';
import { useCompiledLoops } from '../machine/inner-loop/compiled-loops.ts';
import { createBrowserHost } from './browser-host.ts';
import { workOffline } from './offline.ts';
import { runInWindow } from './run-in-window.ts';
import { createServices } from './services.ts';
import { Speaker } from './sound/speaker.ts';
import './styles/index.css';
import { PageContext, type PageParts } from './ui/context.ts';
import { Layout } from './ui/layout.ts';
import { Page } from './ui/page.tsx';

/** Long enough for the first view to have the network to itself. */
const HEAD_START_MS = 4000;

/** It is tried again if it fails, as when its code cannot be fetched. */
function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () => {
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

async function main(): Promise<void> {
  const otherTabs = new BroadcastChannel('patatrac.library');
  const services = createServices(createBrowserHost(otherTabs));
  const { host, settings, notices, library, session } = services;
  otherTabs.onmessage = () => library.refresh();

  // The two panels share it, with its labels and breakpoints.
  const loadDebuggerModel = once(async () => new (await import('./debugger/debugger.ts')).Debugger(services));
  const parts: PageParts = {
    ...services,
    layout: new Layout(host.isEmbedded),
    speaker: new Speaker(settings, notices),
    loadWorkbench: once(async () => {
      const { createWorkbench, WorkbenchPanel } = await import('./workbench/workbench-panel.tsx');
      const workbench = await createWorkbench(services, await loadDebuggerModel());
      return () => <WorkbenchPanel workbench={workbench} />;
    }),
    loadDebugger: once(async () => {
      const { DebuggerPanel } = await import('./debugger/debugger-panel.tsx');
      const model = await loadDebuggerModel();
      return () => <DebuggerPanel model={model} />;
    }),
  };

  await notices.attempt(() => settings.speak(settings.pageLanguage.peek()));
  effect(() => {
    const title = session.title.value;
    document.documentElement.lang = settings.text.value.language;
    document.title = title ? `${title} · Patatrac` : 'Patatrac';
  });
  render(
    <PageContext.Provider value={parts}>
      <Page />
    </PageContext.Provider>,
    document.getElementById('app') as HTMLElement,
  );
  await runInWindow(services, parts.speaker);
  await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
  if (!host.isEmbedded) workOffline();
  // Until it comes, and if it does not, the machine is the same but slower.
  const compiled = await import('../generated/compiled-loops.ts').catch(() => undefined);
  if (compiled) useCompiledLoops(compiled.COMPILED_LOOPS);
}

void main();
