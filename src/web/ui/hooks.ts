import { useEffect, useState } from 'preact/hooks';
import { describeError } from '../errors.ts';
import { useText } from './context.ts';

/** Draws the component again at this interval, for what it reads straight from the running machine. */
export function useTicker(milliseconds: number): void {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), milliseconds);
    return () => clearInterval(timer);
  }, [milliseconds]);
}

export interface Loaded<T> {
  readonly value?: T;
  readonly problem?: string;
}

/** The outcome of `load`, which runs again when `key` changes. Empty until the first one comes. */
export function useLoaded<T>(load: () => Promise<T>, key: unknown): Loaded<T> {
  const t = useText();
  const [{ value, error }, setLoaded] = useState<{ value?: T; error?: unknown }>({});
  useEffect(() => {
    let isWanted = true;
    load().then(
      (found) => isWanted && setLoaded({ value: found }),
      (failure) => isWanted && setLoaded({ error: failure }),
    );
    return () => {
      isWanted = false;
    };
  }, [key]);
  return { value, problem: error === undefined ? undefined : describeError(error, t) };
}
