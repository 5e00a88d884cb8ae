import type { Messages } from '../messages/messages.ts';
import type { Item } from './item.ts';

/** Why a version was kept, if there was a reason. The first release stored the sentence itself, as the name. */
export function labelOfVersion({ details, name }: Item, t: Messages): string {
  const reasons: Readonly<Record<string, string>> = t.versions;
  const reason = String(details?.reason);
  return Object.hasOwn(reasons, reason) ? reasons[reason] : name;
}
