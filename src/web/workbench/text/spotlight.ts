// The statement where the program stopped or failed. The light goes out when the statement is edited.
import { StateEffect, StateField } from '@codemirror/state';
import type { Range } from '../../../listing/layout/rows.ts';
import type { Phrase } from '../../messages/messages.ts';
import type { TextBuffer } from './text-buffer.ts';

export interface Spotlight extends Range {
  /** What went wrong there. Without it, this is the next statement to run. */
  readonly caption?: Phrase;
}

const setSpotlight = StateEffect.define<Spotlight | undefined>();

export const spotlight = StateField.define<Spotlight | undefined>({
  create: () => undefined,
  update(lit, { effects, changes, docChanged }) {
    const given = effects.find((effect) => effect.is(setSpotlight));
    if (given) return given.value;
    if (!lit || !docChanged) return lit;
    if (changes.touchesRange(lit.from, lit.to)) return undefined;
    return { ...lit, from: changes.mapPos(lit.from), to: changes.mapPos(lit.to) };
  },
});

export function light(buffer: TextBuffer, { from, to }: Range, caption?: Phrase): void {
  buffer.dispatch({ effects: setSpotlight.of({ from, to, caption }) });
  buffer.reveal({ from, to: from }, false);
}

export function putOutLight(buffer: TextBuffer): void {
  if (buffer.state.field(spotlight)) buffer.dispatch({ effects: setSpotlight.of(undefined) });
}
