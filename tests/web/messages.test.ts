import { describe, expect, it } from 'vitest';
import { identify } from '../../src/emulator/media.ts';
import { describeError, pageError } from '../../src/web/errors.ts';
import { en } from '../../src/web/messages/en/index.ts';
import { loadMessages } from '../../src/web/messages/messages.ts';
import { Notices } from '../../src/web/notices.ts';
import { Settings } from '../../src/web/settings.ts';
import { discOf } from '../browser/samples.ts';

/** Every message, by its path, with a mark in place of each value. */
function sentencesOf({ format, language, problems, notes, ...areas }, path = '') {
  return Object.entries(areas).flatMap(([name, value]) => {
    if (typeof value === 'object') return sentencesOf(value, `${path}${name}.`);
    return [[path + name, typeof value === 'function' ? value('<1>', '<2>', '<3>', '<4>') : value]];
  });
}

function failureOf(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
}

describe.each(['fr', 'es'])('the catalogue in %s', (language) => {
  it('uses every value that English does, and leaves no sentence in English', async () => {
    const translated = new Map(sentencesOf(await loadMessages(language)));
    const marksOf = (text) => [...new Set(text.match(/<\d>/g))].sort().join();
    const wrong = sentencesOf(en).filter(([path, english]) => {
      const text = translated.get(path);
      return marksOf(text) !== marksOf(english) || (text === english && /[a-z]{2} [a-z]+ [a-z]{2}/i.test(english));
    });
    expect(wrong).toEqual([]);
  });

  it('words the core’s errors and the page’s own, after the name of the file', async () => {
    const t = await loadMessages(language);
    const errors = [
      failureOf(() => identify('cut.dsk', discOf({ A: 'AAA' }).slice(0, 100))),
      pageError('notBasic', 'cut.dsk'),
    ];
    for (const error of errors) {
      expect(describeError(error, t)).toMatch(/^cut\.dsk/);
      expect(describeError(error, t)).not.toContain(describeError(error, en).slice(-12));
    }
  });
});

it('the page starts in the browser’s language, and a notice follows a change of it', async () => {
  const settings = new Settings(() => undefined, ['de-DE', 'es-MX', 'fr']);
  const notices = new Notices();
  const { text } = notices.warn((t) => t.states.saved);
  await settings.speak(settings.pageLanguage.value);
  expect(text(settings.text.value)).toBe('El estado está guardado.');
});

it('news never pushes out a question', () => {
  const notices = new Notices();
  for (const [method, text] of [
    ['ask', 'Well?'],
    ['warn', 'Bad.'],
    ['tell', 'One.'],
    ['tell', 'Two.'],
    ['tell', 'Two.'],
  ])
    notices[method](() => text);
  expect(notices.shown.value.map(({ text }) => text(en))).toEqual(['Well?', 'Bad.', 'Two.']);
});
