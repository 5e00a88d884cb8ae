// Changes that were worked out for the text as it was, and must follow it as it is edited.
import type { ChangeDesc } from '@codemirror/state';
import type { Fix } from '../../../listing/check/finding.ts';
import type { Range } from '../../../listing/layout/rows.ts';

export function moved<Placed extends Range>(placed: Placed, changes: ChangeDesc): Placed {
  const from = changes.mapPos(placed.from, 1);
  return { ...placed, from, to: Math.max(from, changes.mapPos(placed.to, -1)) };
}

/** Those that an edit has touched lapse. */
export function movedWithChoices<Offer extends Range & { readonly choices: readonly Fix[] }>(
  offers: readonly Offer[],
  changes: ChangeDesc,
): Offer[] {
  const isUntouched = ({ from, to }: Range): boolean => !changes.touchesRange(from, to);
  const movedFix = (fix: Fix): Fix => ({ ...fix, replacements: fix.replacements.map((each) => moved(each, changes)) });
  return offers
    .filter((offer) => isUntouched(offer) && offer.choices.every((fix) => fix.replacements.every(isUntouched)))
    .map((offer) => ({ ...moved(offer, changes), choices: offer.choices.map(movedFix) }));
}
