import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { useText } from '../ui/context.ts';
import { type Words, wordsOf } from './words.ts';
import type { Workbench } from './workbench.ts';

export const BenchContext = createContext<Workbench | undefined>(undefined);

export function useBench(): Workbench {
  return useContext(BenchContext) as Workbench;
}

export function useWords(): Words {
  return wordsOf(useText());
}
