// The page's words. Each language has a folder, with a file to an area; English gives the others their type.
import type { Wording } from '../../common/messages.ts';
import type { NoteCode } from '../../listing/notes.ts';
import { en } from './en/index.ts';

export const PAGE_LANGUAGES = ['en', 'fr', 'es'] as const;

export type PageLanguage = (typeof PAGE_LANGUAGES)[number];

export type Messages = Omit<typeof en, 'language' | 'problems' | 'notes'> & {
  readonly language: PageLanguage;
  /** The core's errors, by code. They come with their English, so that table is empty. */
  readonly problems: Wording;
  /** The same goes for what the reader says of a listing. */
  readonly notes: Readonly<Partial<Record<NoteCode, string>>>;
};

/** Something to say, in whichever language the page has when it is shown. */
export type Phrase = (t: Messages) => string;

export async function loadMessages(language: PageLanguage): Promise<Messages> {
  if (language === 'fr') return (await import('./fr/index.ts')).fr;
  if (language === 'es') return (await import('./es/index.ts')).es;
  return en;
}
