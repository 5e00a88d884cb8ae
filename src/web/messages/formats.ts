import type { Wording } from '../../common/messages.ts';

export interface Formats {
  date(milliseconds: number): string;
  size(bytes: number): string;
}

export function formatsOf(locale: string, kilobytes: string): Formats {
  return {
    date: (time) => new Date(time).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' }),
    size: (bytes) => `${Math.ceil(bytes / 1024).toLocaleString(locale)}\u00a0${kilobytes}`,
  };
}

/** One table from all those that some modules export. */
export function joinTables(modules: Record<string, Record<string, Wording>>): Wording {
  return Object.assign({}, ...Object.values(modules).flatMap((exported) => Object.values(exported)));
}
