import { type ComponentType, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Messages } from '../messages/messages.ts';
import type { Services } from '../services.ts';
import type { Speaker } from '../sound/speaker.ts';
import type { Layout } from './layout.ts';

export interface PageParts extends Services {
  readonly layout: Layout;
  readonly speaker: Speaker;
  /** Each fetches and builds its part the first time that it is asked for, and gives its panel. */
  loadWorkbench(): Promise<ComponentType>;
  loadDebugger(): Promise<ComponentType>;
}

export const PageContext = createContext<PageParts | undefined>(undefined);

/** What main.tsx built. */
export function usePage(): PageParts {
  return useContext(PageContext) as PageParts;
}

/** The catalogue. A component that uses it is drawn again when the language changes. */
export function useText(): Messages {
  return usePage().settings.text.value;
}
