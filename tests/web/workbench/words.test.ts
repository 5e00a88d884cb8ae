import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { MESSAGES, REASONS } from '../../../src/listing/check/messages.ts';
import { NOTES } from '../../../src/listing/notes.ts';
import { TOPICS } from '../../../src/listing/reference/index.ts';
import { LISTING_TABLES as spanish } from '../../../src/web/messages/es/listing-tables.ts';
import { LISTING_TABLES as french } from '../../../src/web/messages/fr/listing-tables.ts';
import { loadMessages } from '../../../src/web/messages/messages.ts';
import { wordsOf } from '../../../src/web/workbench/words.ts';

const GRAMMAR = new URL('../../../src/basic/grammar/', import.meta.url);

/** Each code with the values that its sentence uses. */
const shapeOf = (table) =>
  Object.fromEntries(Object.entries(table).map(([code, text]) => [code, [...new Set(text.match(/\{\d\}/g))].sort()]));

describe.each([
  ['fr', french, 'Il manque une virgule après 1.'],
  ['es', spanish, 'Falta una coma después de 1.'],
])('in %s', (language, tables, lacksComma) => {
  it('has every finding, reason and note, with the same values as the English', async () => {
    expect(shapeOf(tables.findings)).toEqual(shapeOf(MESSAGES));
    expect(shapeOf(tables.reasons)).toEqual(shapeOf(REASONS));
    expect(shapeOf((await loadMessages(language)).notes)).toEqual(shapeOf(NOTES));
  });

  it('has everything that the grammar can expect', async () => {
    const source = readdirSync(GRAMMAR).map((name) => readFileSync(new URL(name, GRAMMAR), 'utf8'));
    const phrases = source.join('').match(/(?<=')(?:an?|the|letters) [a-z ]+(?=')/g);
    expect(Object.keys(tables.expected).sort()).toEqual([...new Set(phrases)].sort());
    const { finding } = wordsOf(await loadMessages(language));
    expect(finding({ message: 'expectedAtEnd', values: ['a comma', '1'] })).toBe(lacksComma);
  });

  it('explains every keyword', async () => {
    const { keywordSummary } = wordsOf(await loadMessages(language));
    const entries = TOPICS.flatMap((topic) => topic.entries);
    expect(entries.filter(({ keyword, en }) => (keywordSummary(keyword) ?? en) === en)).toEqual([]);
  });
});
