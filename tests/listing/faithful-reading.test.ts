import { describe, expect, it } from 'vitest';
import { Cpc } from '../../src/api/index.ts';
import { joinProgram } from '../../src/basic/tokens/program.ts';
import { tokeniseLine } from '../../src/basic/tokens/tokenise.ts';
import { Emulator } from '../../src/emulator/emulator.ts';
import { identify } from '../../src/emulator/media.ts';
import { open } from '../../src/emulator/open.ts';
import { buildDisc } from '../../src/formats/amsdos/index.ts';
import { writeDsk } from '../../src/formats/dsk/index.ts';
import { checkListing } from '../../src/listing/check/check.ts';
import { basicFileOf, cpcFileOf } from '../../src/listing/export.ts';
import { describeNote, notesOf, notesOnText } from '../../src/listing/notes.ts';
import { listingScore, looksLikeListing, readListing } from '../../src/listing/read.ts';
import { textOfProgram } from '../../src/listing/tokenised.ts';
import { eachLine, programIn, utf8, wrapped } from './sample.ts';

const bytesOf = (file) => (typeof file === 'string' ? utf8(file) : file);
const listed = (file) => textOfProgram(programIn(file));
const codesOf = (notes) => notes.map(({ row, code }) => `${row} ${code}`);
const notesIn = (file) => codesOf(notesOf(readListing(bytesOf(file))));

async function screenOf(name, bytes) {
  const emulator = new Emulator({ turbo: true });
  await open(emulator, identify(name, bytes));
  emulator.runUntilReady(10);
  return emulator.screenText().map((row) => row.trim());
}

describe('what ends a line is program, unless it is shown to be a checksum', () => {
  it.each([
    '10 a$="one":GOSUB 20000\n20 a$="two":GOSUB 20000\n30 a$="three":GOSUB 20000\n40 END\n20000 PRINT a$:RETURN\n',
    '10 PRINT "rent", 12000\n20 PRINT "food", 20000\n30 PRINT "fuel", 40000\n',
    '10 CALL 32000\n20 MEMORY 16384\n30 DATA 12800\n40 REM 49152\n50 PRINT a 20000\n',
    '10 a=b[1000]\n20 c=b[2000]\n30 d=b[3000]\n',
    '10 REM {on}\n20 REM {up}\n30 DATA {no}\n',
  ])('%#', (text) => {
    expect([listed(text), notesIn(text)]).toEqual([text, []]);
  });

  it('keeps the number of a line that lacks its sum', () => {
    expect(listed('10 PRINT "HELLO" 32032\n20 GOTO 10 36928\n30 GOSUB 20000\n40 MODE 1 24736\n')).toBe(
      '10 PRINT "HELLO"\n20 GOTO 10\n30 GOSUB 20000\n40 MODE 1\n',
    );
  });
});

describe('a listing in a document', () => {
  const PLAIN = '10 MODE 1:a=3\n20 IF a<b AND a>&1 THEN PRINT "small  & <P> fine"\n30 PRINT 7\\2;"{"\n40 PRINT "end"\n';
  const ESCAPED = PLAIN.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  const RTF = PLAIN.replace(/[\\{}]/g, '\\$&');
  const FONTS = '{\\fonttbl{\\f0\\fmodern{\\*\\panose 0207}Courier New;}}';

  it.each(
    Object.entries({
      'forum tags on the first and last lines': `[code]${PLAIN.trimEnd()}[/code]`,
      'a forum post': `Try this: [code=basic]${PLAIN}[/code] and tell me.\n2 people like this\n`,
      'a fence that closes on the last line': `\`\`\`${PLAIN.trimEnd()}\`\`\`\n`,
      'lines on both sides of a fence': `\`\`\`\n${PLAIN.replace('40 ', '```\nAnd then:\n40 ')}`,
      'escaped HTML': `<pre>${ESCAPED}</pre>\n`,
      'HTML that was not escaped': `<pre><code class="basic">${PLAIN.trimEnd()}</code></pre>`,
      'entities alone': ESCAPED,
      'rows that end in <br>': eachLine(ESCAPED, '$&<br />'),
      'a paragraph to a line': eachLine(ESCAPED.replaceAll('  ', '&nbsp; '), '<p>$&</p>'),
      'a whole web page': `<!DOCTYPE html><title>5 games</title><script>\n1 < 2\n</script><p>12 replies<pre>${ESCAPED.replaceAll('PRINT', '<b>PRINT</b>')}</pre><footer>1987 edition</footer>`,
      WordPad: `{\\rtf1\\ansi\\deff0${FONTS}\r\n\\pard\\f0\\fs20 ${RTF.replaceAll('\n', '\\par\r\n')}}\r\n\0`,
      TextEdit: `{\\rtf1\\ansi\\cocoartf2639\n{\\fonttbl\\f0 Menlo;}\n\\cf0 ${RTF.replaceAll('\n', '\\\n')}}`,
      Word: `{\\rtf1\\uc1${FONTS}{\\stylesheet{\\s0 Normal;}}{\\info{\\title Game}}${eachLine(RTF, '{\\f0 $&\\par }')
        .replace('"end"', "\\u8220\\'93end\\rdblquote ")
        .replace('MODE', 'MO\r\nDE')}}`,
    }),
  )('%s', (_, file) => {
    expect(listed(file)).toBe(PLAIN);
    expect(looksLikeListing(utf8(file))).toBe(true);
    expect(notesIn(file)).not.toEqual([]);
  });

  it('leaves tags that a program prints', () => {
    const text = '10 PRINT#9,"<pre>&lt;[code]"\n20 REM <br>\n30 PRINT#9,"</pre>"\n40 REM [/code]\n';
    expect([listed(text), notesIn(text)]).toEqual([text, []]);
  });

  it('tells a program from numbered instructions, and from a page with none', () => {
    expect([PLAIN, 'Instructions\n1 Load the game\n2 Run it\n'].map((text) => listingScore(utf8(text)))).toEqual([
      4, 0,
    ]);
    expect(looksLikeListing(utf8('<html><h1>404 Not found</h1></html>'))).toBe(false);
  });
});

describe('what is set aside is reported, with its place', () => {
  const TEXT = '10 CLS\n20 PRINT "a"\n30 END\n';

  it.each([
    [TEXT.replace('30', '\n20\n\n30'), ['4 pageNumber']],
    [TEXT.replace('30', '20 AMSTRAD MONTHLY, May 1986\n30'), ['3 notBasic']],
    [`Lunar post\nby A. Reader\n${TEXT}RETURN\n`, ['1 rowsNotBasic', '6 unnumbered']],
    [`20 STOP\n${TEXT}`, ['1 replacedLine']],
    [TEXT.replace('"a"', '“a”'), ['2 respelt', '2 respelt']],
    [eachLine(TEXT, '[7C] $&'), ['1 checksums']],
    [TEXT, []],
  ])('%j', (text, notes) => {
    expect([listed(text), notesIn(text)]).toEqual([TEXT, notes]);
  });

  it('refuses a statement with no number among the lines', () => {
    expect(() => programIn('10 PRINT "a"\nGOSUB 100\nEND\n100 PRINT "b"\nRETURN\n')).toThrow(/Row 2 .*: GOSUB 100/);
  });

  it('says that a CPC drops a graphics character from bare DATA', () => {
    expect(notesOf(readListing(utf8('10 DATA £5,"£5"'))).map(describeNote)).toEqual([
      'A CPC keeps £ only between quotes or in a comment, so it is left out.',
    ]);
  });
});

describe('blank rows inside a line', () => {
  it.each([
    [
      '10 MODE 1:x=5:y=6:LOCATE 10,10:PRINT x+y\n\n:GOSUB 100\n',
      '10 MODE 1:x=5:y=6:LOCATE 10,10:PRINT x+y:GOSUB 100\n',
    ],
    ['10 PRINT "Choose how hard it is, from :\n\n0 (easy)"\n', '10 PRINT "Choose how hard it is, from : 0 (easy)"\n'],
    ['10 PRINT "Hello\n\nworld"\n', '10 PRINT "Hello world"\n'],
    ['10 IF a=1 THEN\n\nPRINT a;b\n', '10 IF a=1 THEN PRINT a;b\n'],
  ])('%j', (text, line) => {
    expect(listed(`${text}20 END\n`)).toBe(`${line}20 END\n`);
  });

  it('reads a wrapped listing with a blank row after every row', () => {
    const text =
      '10 REM a comment that is long enough to be wrapped\n20 DATA 100,200,300,400,500,600,700,800,900\n30 END\n';
    expect(listed(wrapped(text).replaceAll('\n', '\n\n'))).toBe(text);
  });
});

describe('characters', () => {
  it('reads German alike from UTF-8 and Windows-1252, and warns', () => {
    const text = '10 PRINT "Größe: Übung für Bären"\r\n';
    for (const file of [utf8(text), Buffer.from(text, 'latin1')]) {
      expect(listed(file)).toBe('10 PRINT "Grosse: Ubung fur Baren"\n');
      expect(notesOf(readListing(file)).map(({ severity, values }) => `${severity} ${values[0]}`)).toContain(
        'warning ö',
      );
    }
  });

  it.each([
    ['"Tapez “oui” ou “non”"', `"Tapez 'oui' ou 'non'"`],
    ['"Tapez «oui»"', `"Tapez 'oui'"`],
    ['“Tapez «oui»”', `"Tapez 'oui'"`],
    ['"a 3” disc"', `"a 3' disc"`],
    ['"a”;b;“c"', '"a";b;"c"'],
    ['"a”', '"a"'],
  ])('reads the quotes of %s', (typed, stored) => {
    expect(listed(`10 PRINT ${typed}`)).toBe(`10 PRINT ${stored}\n`);
  });

  it.each(['␚␁␂', 'a␍b', 'a␊b'])('writes a file that a CPC loads, with %s in a string', async (string) => {
    const bytes = cpcFileOf(readListing(utf8(`10 w$="${string}":PRINT LEN(w$)\n20 PRINT "second line"\n`)), 'a.bas');
    const screen = await screenOf('a.dsk', writeDsk(buildDisc([{ name: 'A.BAS', bytes }])));
    expect(screen.join('\n')).toContain('3\nsecond line');
  });
});

describe('programs that defeat LIST', () => {
  const TEXT = '10 REM hidden\n20 PRINT "it runs"\n';
  const patched = (at, ...bytes) => {
    const program = programIn(TEXT);
    program.set(bytes, at);
    return basicFileOf(program, 'a.bas');
  };

  it.each([255, 2573, 2, 29, 0xffff])('lists and runs one whose first length is %i', async (length) => {
    const file = patched(0, length & 0xff, length >> 8);
    const listing = readListing(file);
    expect([listing.text, codesOf(notesOnText(listing))]).toEqual([TEXT, ['1 falseLength']]);
    expect(await screenOf('a.bas', file)).toContain('it runs');
  });

  it('carries line 0 through text and back', () => {
    const file = patched(2, 0, 0);
    const { text } = readListing(file);
    expect(basicFileOf(programIn(text), 'a.bas')).toEqual(file);
    expect(checkListing(text).findings).toEqual([]);
    expect(listed('0 CLS\n0 MODE 1\n10 END\n0 REM\n')).toBe('0 CLS\n0 MODE 1\n10 END\n0 REM\n');
  });

  it('says what the text does not hold', () => {
    const comment = Uint8Array.of(0xc5, 0x21, 0, 0x40, 0xc9, 0);
    const program = joinProgram([
      { number: 10, tokens: comment },
      { number: 5, tokens: tokeniseLine('END').tokens },
    ]);
    const listing = readListing(basicFileOf(Uint8Array.of(...program, 0xf3, 0xc9), 'a.bas'));
    expect(codesOf(notesOnText(listing))).toEqual(['1 unlistable', '2 lineOrder', '2 trailingBytes']);
  });

  it('does not take text for a program because one follows it in the last record', () => {
    expect(listed(Uint8Array.of(...utf8("10 '***\r\n20 CLS\r\n\x1a\0"), ...programIn(TEXT)))).toBe("10 '***\n20 CLS\n");
  });

  it('takes the program out of a snapshot', async () => {
    const cpc = new Cpc();
    await cpc.open('10 PRINT "in a snapshot":GOSUB 30\n20 END\n30 a=1:RETURN\n');
    cpc.run(2);
    expect(readListing(cpc.saveSnapshot()).text).toBe(cpc.listing());
    expect(cpc.listing()).toContain('GOSUB 30');
    expect(looksLikeListing(cpc.saveSnapshot())).toBe(false);
  });
});

it('reads a listing that a message quotes, but not a wrapped line that goes on with ">"', () => {
  expect(listed('Ann wrote:\n> > 10 PRINT 2>1\n>> 20 END\n')).toBe('10 PRINT 2>1\n20 END\n');
  expect(readListing(utf8('10 IF a\n>1 THEN END\n20 END\n')).text).toContain('>1 THEN');
});

it.each([
  ['DOS', '10 PRINT "d\x82j\x85"', ['1 graphicInWord']],
  ['an old Mac', '10 PRINT "arriv\x8e"', ['1 graphicInWord']],
  ['a CPC, in a frame', '10 PRINT "\x96\x9a\x9a SCORE \x9a\x9c"', []],
  ['a CPC, which defines them', '10 SYMBOL 130,1:PRINT "d\x82ja"', []],
])('warns where graphics may be accents: %s', (_, text, notes) => {
  expect(notesIn(Buffer.from(text, 'latin1'))).toEqual(notes);
});
