import { Fragment, type JSX } from 'preact';
import { useText } from '../ui/context.ts';

/** Where the CPC's own keys, and the page's, are on the visitor's keyboard. */
export function KeyGuide(): JSX.Element {
  const { hostKeys: key, keyboard, deck } = useText();
  const guide: readonly (readonly [string, readonly string[]])[] = [
    ['ESC', [key.escape, key.home]],
    ['COPY', [key.end, key.insert]],
    ['CLR', [key.delete]],
    ['DEL', [key.backspace]],
    ['f1 … f9, f0', ['F1 … F10', key.numberPad]],
    [keyboard.fire, ['X']],
    [keyboard.secondFire, ['Z', key.rightShift]],
    [deck.rewind, [key.pageUp]],
    [keyboard.fastForward, [key.pageDown]],
    [deck.pause, [deck.pause]],
    [keyboard.paste, ['Ctrl V']],
    [keyboard.leave, [key.shiftTab]],
  ];
  return (
    <dl class="key-guide">
      {guide.map(([action, keys]) => (
        <Fragment key={action}>
          <dt>{action}</dt>
          <dd>
            {keys.map((name) => (
              <kbd key={name}>{name}</kbd>
            ))}
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}
