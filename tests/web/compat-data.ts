// What the oldest supported browsers lack, by MDN's data.
import { createRequire } from 'node:module';
import { OLDEST_BROWSERS } from '../../scripts/browsers.ts';

const { api, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

const isNoLater = (version, limit) => version.replace('≤', '').localeCompare(limit, 'en', { numeric: true }) <= 0;

function isEverywhere({ __compat }) {
  return Object.entries(OLDEST_BROWSERS).every(([browser, oldest]) =>
    [__compat.support[browser] ?? []]
      .flat()
      .some(
        ({ version_added: added, prefix, alternative_name: alias, flags, version_removed: removed }) =>
          typeof added === 'string' &&
          isNoLater(added, oldest) &&
          !prefix &&
          !alias &&
          !flags &&
          !(removed && isNoLater(removed, oldest)),
      ),
  );
}

/** Every global and every member of one, as { owner, member, isLanguage, isSupported }. A global has no member. */
export const FEATURES = [api, javascript.builtins].flatMap((group) =>
  Object.entries(group).flatMap(([owner, feature]) =>
    [[undefined, feature], ...Object.entries(feature)]
      .filter(([member, data]) => data.__compat && !/_(?!static$)|@/.test(member ?? ''))
      .map(([member, data]) => ({
        owner,
        member: member?.replace('_static', ''),
        isLanguage: group !== api,
        isSupported: isEverywhere(data),
      })),
  ),
);
