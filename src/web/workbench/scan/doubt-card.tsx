// Under the text: the doubt in hand, large, with its choices; and the offer to settle its twins.
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useText } from '../../ui/context.ts';
import { Button } from '../../ui/controls.tsx';
import { useBench, useWords } from '../context.ts';
import { drawPatch } from './draw-patch.ts';
import { type Doubt, partOf } from './print.ts';

const MOST_TWINS_SHOWN = 8;

/** A doubt's print, with so many characters' width on each side. */
function Lens({ doubt, context }: { doubt: Doubt; context: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const sheet = useBench().scans.sheets.find(doubt.sheet);
  const own = Math.max(1, doubt.to - doubt.from);
  useEffect(() => {
    const corners = partOf(doubt.corners, -context / own, 1 + context / own, 0.08);
    if (canvas.current && sheet) drawPatch(canvas.current, sheet, corners).catch(() => undefined);
  }, [doubt.corners, sheet]);
  const percent = (columns: number): string => `${(100 * columns) / (own + 2 * context)}%`;
  return (
    <span class="lens">
      <canvas ref={canvas} />
      <i style={{ left: percent(context), width: percent(own) }} />
    </span>
  );
}

function Choices({ doubt }: { doubt: Doubt }): JSX.Element {
  const { proof } = useBench().scans;
  const words = useWords().scan;
  return (
    <div class="doubt-choices">
      <Lens doubt={doubt} context={3} />
      <div>
        <p>{words.reasons[doubt.reason]}</p>
        <div class="choices">
          {doubt.choices.map((choice, index) => (
            <button
              key={choice}
              type="button"
              aria-current={index === proof.highlighted.value}
              onClick={() => proof.settle(choice)}
            >
              <b>{choice.replaceAll(' ', '␣')}</b>
              <small>{words.kindOf(choice)}</small>
            </button>
          ))}
        </div>
        <p class="hint">{words.choosingHint}</p>
      </div>
    </div>
  );
}

export function DoubtCard(): JSX.Element | null {
  const { proof } = useBench().scans;
  const [t, words] = [useText(), useWords().scan];
  const [doubt, twins] = [proof.current.value, proof.twins.value];
  if (!doubt && !twins) return null;
  return (
    <section class="doubt-card" aria-label={words.doubt}>
      {twins && (
        <div class="twins">
          <span>
            {twins.doubts.slice(0, MOST_TWINS_SHOWN).map((twin) => (
              <Lens key={twin.from} doubt={twin} context={1} />
            ))}
          </span>
          <Button
            icon="tick"
            label={words.settleTwins(twins.doubts.length, twins.choice)}
            onPress={() => proof.settleTwins()}
          />
          <Button bare icon="close" label={t.common.dismiss} onPress={() => proof.declineTwins()} />
        </div>
      )}
      {doubt && <Choices doubt={doubt} />}
    </section>
  );
}
