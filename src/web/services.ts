import type { Host } from './host.ts';
import { Database } from './library/database.ts';
import { Library } from './library/library.ts';
import { Navigation } from './navigation.ts';
import { type NoticeAction, Notices } from './notices.ts';
import { isAutomatic } from './session/last-moment.ts';
import { Session } from './session/session.ts';
import { Settings } from './settings.ts';

const MOST_NAMED = 8;

/** The page without its face. Nothing here touches the document, so all of it runs in tests. */
export interface Services {
  readonly host: Host;
  readonly settings: Settings;
  readonly notices: Notices;
  readonly navigation: Navigation;
  readonly library: Library;
  readonly session: Session;
}

export async function downloadLibrary({ host, library, notices }: Omit<Services, 'session'>): Promise<void> {
  const { exportLibrary } = await import('./library/backup.ts');
  const { zip, missing } = await exportLibrary(library);
  host.download('patatrac-library.zip', zip);
  if (missing.length === 0) return;
  const names = new Set(missing.map(({ name, parent = '' }) => library.record(parent)?.name ?? name));
  notices.warn((t) => t.library.leftOutOfBackup(missing.length, [...names].slice(0, MOST_NAMED).join(', ')));
}

export function createServices(host: Host, database = new Database()): Services {
  const settings = new Settings(host.storage, host.languages);
  const notices = new Notices();
  const navigation = new Navigation(settings, host.viewport);
  const rescue: NoticeAction = { label: (t) => t.library.downloadAll, run: () => downloadLibrary(parts) };
  const show: NoticeAction = { label: (t) => t.common.show, run: () => navigation.showPanel('library') };
  const library: Library = new Library(database, {
    notStored: (isFull) => notices.warn((t) => (isFull ? t.library.storageFull : t.library.storageRefused), rescue),
    collided: ({ name }) => notices.warn((t) => t.library.collided(name), show),
    stored: () => host.announceStored(library.items.peek().some((item) => !isAutomatic(item))),
  });
  const parts = { host, settings, notices, navigation, library };
  return { ...parts, session: new Session(parts) };
}
