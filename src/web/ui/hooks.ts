import { useEffect, useState } from 'preact/hooks';
import { describeError } from '../errors.ts';
import { usePage, useText } from './context.ts';

/** Gives a function that has `work` done after a delay, once for all the calls that come meanwhile. */
export function delayed(work: () => void, milliseconds: number): () => void {
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      work();
    }, milliseconds);
  };
}

/**
 * Draws the component again at this interval, for what it reads straight from the running machine. A machine that
 * stands still changes only when the visitor works a control, so there is no timer then.
 */
export function useTicker(milliseconds: number): void {
  const { session } = usePage();
  const [, setTicks] = useState(0);
  useEffect(() => {
    const tickSoon = delayed(() => setTicks((ticks) => ticks + 1), milliseconds);
    const listening = new AbortController();
    for (const type of ['click', 'change', 'keyup'])
      addEventListener(type, tickSoon, { capture: true, signal: listening.signal });
    const stopFollowing = session.onShown(tickSoon);
    return () => {
      listening.abort();
      stopFollowing();
    };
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
