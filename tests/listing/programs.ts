// Random programs that are valid, and as awkward as valid programs get: names that look like digits, words in DATA,
// five-digit numbers at the ends of lines, and lines just as long as a printed row.
import fc from 'fast-check';

const NUMBERS = ['O', 'l', 'I', 'S', 'B', 'Z', 'o', 'b', 'lO', 'x1', 'xl', 'sc0re', 'FORi', 'aTO3', 'Z1'];
const STRINGS = ['a$', 'S$', 'o$', 'CHRS$'];
const pick = (items) => fc.constantFrom(...items);
const joined = (...parts) =>
  fc.tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part))).map((all) => all.join(''));
const listOf = (item, separator, maxLength) =>
  fc.array(item, { minLength: 1, maxLength }).map((all) => all.join(separator));

/** In either case, as BASIC takes them for one. */
const variable = fc.tuple(pick(NUMBERS), fc.nat(5)).map(([name, lot]) => (lot === 0 ? name.toLowerCase() : name));
const constant = fc.oneof(
  fc.nat(300).map(String),
  fc.integer({ min: 320, max: 1000 }).map((n) => String(n * 32)),
  pick(['1.5', '0.25', '&80', '&B8', '&X101']),
);
const operand = fc.oneof(
  variable,
  constant,
  joined('t(', variable, ')'),
  joined(
    'u[',
    fc.nat(9).map((n) => `100${n}`),
    ']',
  ),
);
const expression = fc.oneof(operand, joined(operand, pick(['+', '*', '-', '<', ' AND ']), operand));
const words = listOf(
  pick([
    ...'MODE O|1O0|lO|20 PRINT a|30 GOTO 10|FORI=1TO3|<br>|&lt;|[code]|```|{KQ}|[0A3F]|32032|:WEND|♥|£|␘|␊|␍|␚|,|;'.split(
      '|',
    ),
  ]),
  ' ',
  5,
);
const string = joined('"', words, '"');
const JUMP = '\0';

const statement = fc.oneof(
  joined(variable, '=', expression),
  joined(pick(STRINGS), '=', string),
  joined('PRINT ', listOf(fc.oneof(expression, string, pick(STRINGS)), ';', 3)),
  joined('PRINT ', string, ', ', constant),
  joined('POKE ', variable, ',', variable),
  joined('CALL ', constant),
  joined(pick(['GOSUB ', 'GOTO ', 'RESTORE ']), JUMP),
  joined('IF ', expression, ' THEN ', JUMP, pick(['', ` ELSE ${JUMP}`])),
  joined('FOR I=1 TO ', expression, ':NEXT'),
  joined('|', pick(['DISC', 'SPRITE', 'lO']), ',', variable),
  pick(['CLS', 'RETURN', 'END']),
);
const ending = fc.oneof(
  fc.constant(''),
  fc.constant(''),
  joined(pick([':REM ', " '"]), words),
  joined(':PRINT "', pick(['a', 'b;c', 'O'])),
);
const code = joined(listOf(statement, ':', 4), ending);
const fullRow = fc.nat(3).map((extra) => `REM ${'x'.repeat(30 + extra)}`);
const data = joined(
  'DATA ',
  listOf(
    joined(
      pick(['Z1', 'S5', 'O', '1O', 'B8', 'lO', '8BB', '1.2', '"a,b"']),
      ',',
      pick(['&80', '880', '1.5', '0', '12800']),
    ),
    ',',
    4,
  ),
);

const OPENING = [
  `DIM t(10),u[1010]:${NUMBERS.map((name) => `${name}=1`).join(':')}:${STRINGS.map((name) => `${name}=""`).join(':')}`,
  'READ a$,l',
];

export const validProgram = fc
  .tuple(
    fc.array(fc.oneof({ arbitrary: code, weight: 5 }, { arbitrary: data, weight: 2 }, fullRow), {
      minLength: 1,
      maxLength: 12,
    }),
    pick([1, 10, 32, 3200]),
    fc.nat(),
  )
  .map(([statements, step, seed]) => {
    const lines = [...statements, ...OPENING].filter((line) => [...line].length < 235);
    let jumps = seed;
    const anyLine = () => String((1 + (jumps++ % lines.length)) * step);
    return lines.map((line, index) => `${(index + 1) * step} ${line.replaceAll(JUMP, anyLine)}\n`).join('');
  });
