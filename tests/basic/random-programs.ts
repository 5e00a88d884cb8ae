// Random loops of everything that turbo translates, with values that often overflow, warn or fail.
import fc from 'fast-check';

const join = (...parts) =>
  fc
    .tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)))
    .map((texts) => texts.join(''));
const oneOf = (words) => fc.constantFrom(...words.split('|'));

const { statement } = fc.letrec((tie) => {
  const [number, text] = [tie('number'), tie('text')];
  const depth = { maxDepth: 3, depthIdentifier: 'expression' };
  const small = fc.oneof(oneOf('0|1|2|3|j%|n MOD 9|RND*4|LEN(b$)'), join('(', number, ') AND 7'));
  const simple = fc.oneof(
    join(oneOf('a|b|i%|j%|v(i% AND 3)|m%(1,j% AND 1)|v(j%)'), '=', number),
    join(oneOf('a$|b$|s$(i% AND 1)'), '=', text),
    join(oneOf('MID$(a$,|MID$(s$(1),'), small, oneOf(')=|,2)='), text),
    join('POKE ', oneOf('30000|&C000+n MOD 999|@b'), ',', small),
    join('ON ', small, oneOf(' GOSUB 900,910| GOSUB 920,900,930| GOTO 800')),
    join(oneOf('PLOT |DRAW |LOCATE |PRINT '), small, ',', small),
    oneOf('GOSUB 900|GOSUB 910|GOSUB 920|GOSUB 930|i%=i%+1|a=a*1.5+0.1|REM|DEG|RAD|READ a,b$|READ i%|RESTORE'),
  );
  return {
    number: fc.oneof(
      depth,
      oneOf('a|b|n|i%|j%|v(1)|m%(1,1)|0|1|2|7|256|300|32767|&8000|70000|0.1|2.5|1E30|1E-30|RND|PI|PEEK(30000)'),
      join(number, oneOf('+|-|*|+|-|*|/|\\| MOD | AND | OR | XOR |<|<=|=|<>|>|>=|^'), number),
      join(oneOf('(|-(|NOT (|ABS(|SGN(|INT(|FIX(|CINT(|ROUND(|v(|RND(|FNf(|FNw%('), number, ')'),
      join(oneOf('SQR(|SIN(|COS(|TAN(|ATN(|LOG(|LOG10(|EXP(|unset+('), number, ')'),
      join('(', number, oneOf(')^2|)^3|)^6')),
      join(oneOf('MAX(|MIN(|m%(|FNg('), number, ',', number, ')'),
      join(oneOf('LEN(|ASC(|VAL('), text, ')'),
      join(oneOf('INSTR(|INSTR(2,'), text, ',', text, ')'),
      join('(', text, oneOf('<|=|>='), text, ')'),
    ),
    text: fc.oneof(
      depth,
      oneOf('a$|b$|s$(1)|""|"abc"|"12.5"|"Some longer text"'),
      join(text, '+', text),
      join(oneOf('LEFT$(|RIGHT$(|MID$(|FNr$('), text, ',', small, ')'),
      join('MID$(', text, ',2,', small, ')'),
      join(oneOf('UPPER$(|LOWER$(|FNs$(|STRING$(9,|unset$+('), text, ')'),
      join(oneOf('CHR$(|STR$(|SPACE$('), fc.oneof(small, number), ')'),
    ),
    statement: fc.oneof(
      simple,
      simple,
      simple,
      join('IF ', number, ' THEN ', simple),
      join('IF ', number, ' THEN ', simple, ' ELSE ', simple),
      join(
        oneOf('FOR k=|FOR k%='),
        oneOf('1|3|j%|32766|FNf(3)'),
        oneOf(' TO 2| TO 32767 AND 5'),
        oneOf('| STEP 0.7| STEP -1| STEP 256'),
        ':',
        simple,
        ':NEXT',
      ),
      join('FOR k=1 TO 2:FOR k%=j% TO 2:', simple, ':NEXT k%,k'),
      join('w=0:WHILE w<2:w=w+1:', simple, ':WEND'),
      oneOf('FOR k=1 TO 3:IF k=2 THEN 800 ELSE NEXT|WHILE n AND 1:GOTO 800:WEND'),
    ),
  };
});

export const statements = fc.array(
  statement.filter((text) => text.length < 160 && !(text.includes('32766') && text.includes('STEP -1'))),
  { minLength: 4, maxLength: 9 },
);

/** Errors are trapped, and added up. The little room for strings has their garbage collected often. */
export function loopOf(lines, rounds = 1e9) {
  return [
    '10 MEMORY 9000:DIM v(3),m%(1,1),s$(1):a=1.5:b=-2:i%=1:j%=2:a$="hello":b$="x"',
    '12 DEF FNf(x)=x/3:DEF FNg(x,y%)=FNf(x+y%)-x*b:DEF FNw%(x)=x*2',
    '14 DEF FNs$(x$)=x$:DEF FNr$(x$,x)=RIGHT$(x$,x)+FNs$(b$)',
    '20 ON ERROR GOTO 990',
    `30 n=n+1:IF n>${rounds} THEN END`,
    ...lines.map((text, index) => `${100 + index} ${text}`),
    '800 GOTO 30',
    '900 b=b+n:RETURN',
    '910 j%=(j%+1) MOD 5:GOSUB 900:RETURN',
    '920 FOR q%=1 TO 2:WHILE 1:RETURN:WEND:NEXT',
    '930 FOR q=1 TO 2:FOR q%=1 TO 3:IF q%<2 THEN NEXT q%',
    '940 NEXT q:RETURN',
    '950 DATA 1.5,"two",&FF, 4 ,-5E2,six,70000',
    '990 e=e+ERR+ERL:RESUME NEXT',
  ].join('\n');
}
