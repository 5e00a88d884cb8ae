import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { joinProgram, splitProgram } from '../../src/basic/tokens/program.ts';
import { tokeniseLine } from '../../src/basic/tokens/tokenise.ts';
import { addHeader, FILE_TYPE } from '../../src/formats/amsdos/index.ts';
import { BadFileError } from '../../src/formats/bad-file.ts';
import { withControlPictures, withRawControls } from '../../src/listing/characters.ts';
import { checksumOf, formatChecksum } from '../../src/listing/checksum.ts';
import { asciiFileOf, looksLikeListing, readListing } from '../../src/listing/read.ts';
import { textOfProgram } from '../../src/listing/tokenised.ts';
import { eachLine, programIn, SAMPLE, utf8, wrapped } from './sample.ts';

const programOfLines = (...lines) =>
  joinProgram(lines.map((text, index) => ({ number: (index + 1) * 10, tokens: tokeniseLine(text).tokens })));
const PROGRAM = programIn(SAMPLE);
const CRLF = SAMPLE.replaceAll('\n', '\r\n');
const latin1 = (text) => new Uint8Array(Buffer.from(text, 'latin1'));
const utf16 = (text) => Buffer.from(text, 'utf16le');
const sumOf = (line) => formatChecksum(checksumOf(line.replace(/^\d+ /, '')));
const headed = (type, content) => addHeader({ name: 'LUNAR.BAS', type, loadAddress: 0x170 }, content);
const wordWrapped = (text) => eachLine(text, (line) => line.replace(/(?=.{45})(.{1,44}) /g, '$1\n'));

describe('every form of a file gives the same program', () => {
  it('lists a clean one as it was typed', () => {
    expect(textOfProgram(PROGRAM)).toBe(SAMPLE);
  });

  it.each(
    Object.entries({
      'CR LF': CRLF,
      CR: SAMPLE.replaceAll('\n', '\r'),
      'mixed ends': CRLF.replace('\r\n', '\n').replace('END\r\n', 'END\r'),
      'no last end': SAMPLE.trimEnd(),
      'a closing &1A and junk': latin1(`${CRLF}\x1a\xe5\xe5"20 CLS\r\n\0\0`),
      'padding of zeros': `${CRLF}${'\0'.repeat(70)}`,
      'a byte-order mark': `\ufeff${SAMPLE}`,
      'UTF-16': utf16(`\ufeff${CRLF}`),
      'UTF-16, big-endian': utf16(`\ufeff${SAMPLE}`).swap16(),
      'UTF-16 with no mark': utf16(SAMPLE),
      'blank rows': `\n\n${SAMPLE.replaceAll('\n', '\n \n')}`,
      'a title and a last word': `LUNAR POST\n==========\nby A. Reader\n\n${SAMPLE}\nType RUN to start.\n`,
      'a title straight above, and a word straight below': `Lunar post (part 1)\n${SAMPLE}Enjoy the game!\nRUN\n`,
      'a title that opens with digits': `3D lunar post\n1987 edition\n${SAMPLE}`,
      'a Markdown fence': `# Lunar\n\n2 files are needed:\n\n\`\`\`basic\n${SAMPLE}\`\`\`\n\n1 more thing: a=1\n`,
      'a page heading among the lines': SAMPLE.replace('100 END', '\nContinued on the next page\n\n100 END'),
      'indented rows': eachLine(SAMPLE, '    $&'),
      'tabs before and after the number': SAMPLE.replace(/^(\d+) /gm, '\t$1\t'),
      'no-break spaces': SAMPLE.replaceAll(' ', '\u00a0'),
      'typographic signs': SAMPLE.replace(/"([^"]*)"/g, '“$1”')
        .replaceAll('-', '–')
        .replace('^', '↑'),
      'curly quotes in Windows-1252': latin1(SAMPLE.replace(/"([^"]*)"/g, '\x93$1\x94').replaceAll('-', '\x97')),
      'the letters of a French CPC': SAMPLE.replaceAll('|', 'ù').replaceAll('@', 'à'),
      'the same in Windows-1252': latin1(SAMPLE.replaceAll('|', 'ù').replaceAll('@', 'à')),
      'the same decomposed': SAMPLE.replaceAll('|', 'ù').normalize('NFD'),
      'rows wrapped at 40': wrapped(SAMPLE),
      'rows wrapped at 32': wrapped(SAMPLE, 32),
      'wrapped rows that lost their last spaces': wrapped(SAMPLE).replace(/ +$/gm, ''),
      'wrapped rows, indented': eachLine(wrapped(SAMPLE), '  $&'),
      'rows wrapped at spaces': wordWrapped(SAMPLE),
      'Type-Writer sums': eachLine(SAMPLE, 'AbCd $&'),
      'Proofreader sums': eachLine(SAMPLE, '[7C] $&'),
      'Explora sums': eachLine(SAMPLE, '$&    [0A3F]'),
      'Checksummer sums': eachLine(SAMPLE, '$& {KQ}'),
      'five-digit sums after': eachLine(SAMPLE, (line) => `${line}  ${sumOf(line)}`),
      'five-digit sums before': eachLine(SAMPLE, (line) => `${sumOf(line)} ${line}`),
      'a table of sums': `${SAMPLE}\nLINE CHSUM\n${eachLine(SAMPLE, (line) => `${Number.parseInt(line, 10)} ${sumOf(line)}`)}`,
      'sums and wrapping': eachLine(SAMPLE, (line) => `[7C] ${wrapped(line)}`),
      'lines out of order, and one typed twice': `100 STOP\n${SAMPLE.split('\n').reverse().join('\n')}`,
      'text with an AMSDOS header': headed(FILE_TYPE.text, utf8(CRLF)),
      tokenised: Buffer.concat([headed(FILE_TYPE.basic, PROGRAM), Buffer.alloc(50, 0x1a)]),
      protected: headed(FILE_TYPE.protectedBasic, PROGRAM),
      'tokenised with no header': PROGRAM,
    }),
  )('%s', (_, file) => {
    expect(textOfProgram(programIn(file))).toBe(SAMPLE);
    expect(looksLikeListing(typeof file === 'string' ? utf8(file) : file)).toBe(true);
  });
});

describe('characters', () => {
  it('chooses the character set by the accents', () => {
    expect(['10 ?"été"', '10 ?"¿Año? Café"', '10 ?"£5"'].map((text) => readListing(utf8(text)).language)).toEqual([
      'fr',
      'es',
      undefined,
    ]);
    expect(programIn('10 ?"éèàçù£ê"')).toEqual(programOfLines('?"{}@\\|\xa3e"'));
  });

  it('shows national letters in strings only', () => {
    expect(textOfProgram(programOfLines('|ERA,@a$:?"d{j@"'), 'fr')).toBe('10 |ERA,@a$:PRINT"déjà"\n');
  });

  it('keeps raw control bytes in strings, even those that end rows and files', () => {
    const line = 'PRINT "\x0f\x02a\x1a\x01\x28\x01\x19b\nc\td"';
    expect(programIn(`10 ${line}\r\n20 CLS\r\n\x1a`)).toEqual(programOfLines(line, 'CLS'));
    expect(programIn('10 PRINT"\n\nHello"\n20 CLS\n')).toEqual(programOfLines('PRINT"\n\nHello"', 'CLS'));
    expect(withControlPictures('\t10 ?"\x18\t"')).toBe('\t10 ?"␘␉"');
  });

  it("tells a CPC's graphics bytes from Windows-1252", () => {
    const line = 'PRINT "\x8f\x8f\xe9 \xf9\x96\x9a\x9c"';
    expect(programIn(latin1(`10 ${line}\r\n\x1a`))).toEqual(programOfLines(line));
    expect(programIn(latin1('10 PRINT "\xe9t\xe9"\r\n\x1a'))).toEqual(programOfLines('PRINT "{t{"'));
  });

  it('carries any byte in a string through text and back', () => {
    const bytes = fc.array(
      fc.integer({ min: 1, max: 255 }).filter((byte) => byte !== 0x22),
      { maxLength: 60 },
    );
    fc.assert(
      fc.property(bytes, (codes) => {
        const program = programOfLines(`PRINT "${String.fromCharCode(...codes)}"`, 'END');
        expect(programIn(textOfProgram(program))).toEqual(program);
        expect(programIn(withRawControls(textOfProgram(program)))).toEqual(program);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe('limits and refusals', () => {
  it.each([
    ['', /empty/],
    ['Dear Sir,\nthank you.\n', /no numbered lines/],
    [`10 CLS\n20 REM ${'x'.repeat(250)}\n`, /Line 20 has 257 characters/],
    ['10 CLS\nl00 PRINT 1\n200 END\n', /Row 2 /],
    ['10 CLS\n70000 END\n', /Row 2 /],
    ['10 DATA 1\n\x1b[32m20 PRINT a;b\x1b[0m\n30 END\n', /Row 2 /],
    ['\x1b[1m10 REM\n20 END\n', /Row 1 /],
    [Array.from({ length: 300 }, (_, index) => `${index + 1} REM ${'x'.repeat(200)}`).join('\n'), /room for/],
    ['10 CLS\n20 REM a\0b\n30 END\n', /Row 2 holds a zero byte/],
    [new Uint8Array(2 << 20), /over 1 MB/],
    ['10 CLS\n'.repeat(20_001), /over 20000 rows/],
    [Uint8Array.from({ length: 400 }, (_, index) => (index < 69 ? 0 : index)), /binary|no numbered/],
  ])('refuses bad file %#', (file, message) => {
    expect(() => programIn(file)).toThrow(message);
  });

  it('does not take five digits of the program for a sum', () => {
    expect(splitProgram(programIn('10 MEMORY 40000\n20 GOTO 10016\n'))[1].tokens).toEqual(
      tokeniseLine('GOTO 10016').tokens,
    );
  });

  it('answers any bytes with a program or a clear refusal', () => {
    const texts = fc.string({ unit: fc.constantFrom(...'0123 \n\r"a:=,|`é\x1a'), maxLength: 200 }).map(utf8);
    fc.assert(
      fc.property(fc.oneof(fc.uint8Array({ maxLength: 300 }), texts), (bytes) => {
        try {
          expect(programIn(bytes).length).toBeGreaterThan(0);
        } catch (error) {
          expect(error).toBeInstanceOf(BadFileError);
        }
      }),
      { seed: 2, numRuns: 1000 },
    );
  });
});

it('writes the text file that a CPC loads', () => {
  expect(asciiFileOf(readListing(utf8('Titre\n20 END\n10 ?"é"\n')))).toEqual(latin1('10 ?"{"\r\n20 END\r\n\x1a'));
});
