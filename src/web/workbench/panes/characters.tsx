import type { JSX } from 'preact';
import { characterOf } from '../../../listing/characters.ts';
import { useBench, useWords } from '../context.ts';
import { nameOfCode, pathOfGlyph } from '../glyph.ts';

const codesFrom = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** What a host's keyboard makes hard, or a French CPC draws otherwise; then the graphics. */
const PRINTABLE = [0x40, 0x5c, 0x5e, 0x7b, 0x7c, 0x7d, ...codesFrom(0x7f, 0xff)];
/** A zero would end the line. */
const CONTROLS = codesFrom(1, 0x1f);

function Palette({ title, codes }: { title: string; codes: readonly number[] }): JSX.Element {
  const { buffer } = useBench();
  const words = useWords();
  const characterSet = buffer.characterSet.value;
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <div class="glyph-palette">
        {codes.map((code) => (
          <button
            key={code}
            type="button"
            class={code < 0x20 ? 'control' : ''}
            title={nameOfCode(code, words)}
            aria-label={nameOfCode(code, words)}
            onClick={() => buffer.insert(characterOf(code, characterSet), 'input')}
          >
            <svg viewBox="0 0 8 8" aria-hidden="true">
              <path d={pathOfGlyph(code, characterSet)} />
            </svg>
          </button>
        ))}
      </div>
    </section>
  );
}

export function Characters(): JSX.Element {
  const words = useWords();
  return (
    <>
      <Palette title={words.graphics} codes={PRINTABLE} />
      <Palette title={words.controls} codes={CONTROLS} />
    </>
  );
}
