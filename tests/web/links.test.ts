import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readLink, writeLink } from '../../src/web/links.ts';

const PAGE = 'https://example.org/cpc/';

describe('links', () => {
  it('carry any listing, name and keys unchanged', () => {
    const text = fc.string({ unit: 'binary' });
    const property = fc.property(text, text, text, (listing, name, input) => {
      expect(readLink(writeLink({ listing, name, input, model: '464' }, PAGE))).toMatchObject({
        listing,
        name,
        input,
        model: '464',
      });
    });
    fc.assert(property, { seed: 1 });
  });

  it('keep a listing out of what the server sees, and drop the page’s old parameters', () => {
    expect(writeLink({ listing: '10 END' }, `${PAGE}?program=darts`)).toMatch(
      /^https:\/\/example.org\/cpc\/#listing=1\.[\w-]+$/,
    );
    expect(writeLink({ program: 'darts' }, `${PAGE}#listing=1.x`)).toBe(`${PAGE}?program=darts`);
  });

  it('of the first release still open', () => {
    const address = readFileSync(new URL('../fixtures/web/link-v1.txt', import.meta.url), 'utf8').trim();
    expect(readLink(address)).toMatchObject({ listing: '10 PRINT "été"\n20 GOTO 10\n', name: 'Été', model: '464' });
  });

  it('take files beside the page or anywhere on the web, from the query or the fragment', () => {
    const link = readLink(`${PAGE}?file=a.dsk&file=http://example.net/b.zip&embed#model=CPC664&autorun=0`);
    expect(link).toMatchObject({
      files: [`${PAGE}a.dsk`, 'http://example.net/b.zip'],
      model: '664',
      embed: true,
      autorun: false,
    });
  });

  it('in the manual are all understood', () => {
    const manual = readFileSync(new URL('../../docs/links.md', import.meta.url), 'utf8');
    expect(Array.from(manual.matchAll(/^ {4}([?#].*)/gm), ([, example]) => readLink(PAGE + example))).toMatchObject([
      { program: 'phrase-cachee' },
      { files: ['https://example.org/discs/game.zip'], model: '464' },
      { input: 'BORDER 6\n' },
      { listing: '10 PRINT "HELLO"\n' },
    ]);
  });

  it('ask nothing with parameters that are not ours', () => {
    expect(readLink(`${PAGE}?utm_source=forum#top`)).toBeUndefined();
  });

  it.each([
    ['?file=javascript:alert(1)', /http or https/],
    ['?file=data:,10 END', /http or https/],
    ['?model=520', /464, 664, 6128/],
    ['#listing=2.AAAA', /later Patatrac/],
    ['#listing=1.', /damaged/],
    [writeLink({ listing: '10 PRINT "A LONGER LINE OF BASIC"' }, PAGE).slice(PAGE.length, -9), /cut short/],
    [`#listing=1.${Buffer.from(deflateSync(new Uint8Array(20e6))).toString('base64url')}`, /damaged/],
  ])('refuse what is wrong with a sentence (%#)', (parameters, message) => {
    expect(() => readLink(PAGE + parameters)).toThrow(message);
  });

  it('never fail otherwise on a damaged listing', () => {
    const property = fc.property(fc.uint8Array({ maxLength: 200 }), (bytes) => {
      try {
        expect(readLink(`${PAGE}#listing=1.${Buffer.from(bytes).toString('base64url')}`).listing).toBeTypeOf('string');
      } catch (error) {
        expect(error.code).toBe('linkDamaged');
      }
    });
    fc.assert(property, { seed: 1 });
  });
});
