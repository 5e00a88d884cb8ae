// Statements that between them charge the costs of BASIC and of the disc ROM.
import { MARK_PORT, type Trial } from './stopwatch.ts';

const MARK = `OUT &${MARK_PORT.toString(16)},0`;
const VARIABLES = 'a=1.7:b=23:c=0:i%=3:j%=700:k%=0:a$="hello":b$="the quick brown fox":c$="":DIM v(9),m%(3,3),s$(3)';

/**
 * A trial is written "statements", "preparation => statements", or either with more lines below it, from 100 on. It is
 * timed twice, since names and lines are looked up only the first time. One that ends in ">" goes back to the prompt.
 */
function trialOf(text: string, withInterrupts = false): Trial {
  const [first, ...rest] = text.split('\n');
  const [statements, preparation = 'REM'] = first.replace(/ >$/, '').split(' => ').reverse();
  const endsAtPrompt = first.endsWith(' >');
  const lines = [`10 ${VARIABLES}`, `20 ${preparation}`, `30 ${MARK}:${statements}`, `40 ${MARK}:GOTO 30`, ...rest];
  return (watch) => {
    const [once, , again] = watch.laps(lines.join('\n'), { endsAtPrompt, withInterrupts });
    return endsAtPrompt
      ? [[first, once]]
      : [
          [first, once],
          [`${first} (again)`, again],
        ];
  };
}

/** Items are parted by " | ". */
const each = (list: string, make = (item: string): string => item): string[] =>
  list
    .trim()
    .split(/\s+\|\s+/)
    .map(make);
const lines = (count: number, text: string, from = 100): string =>
  Array.from({ length: count }, (_, index) => `\n${from + index} ${text}`).join('');
const LONG = 'x'.repeat(60);
const SAMPLE_LINES = [
  'REM',
  `PRINT "${LONG}"`,
  'a=a+1.5:b=SIN(a)',
  'IF i%>300 THEN GOTO 10 ELSE CLS:BORDER 1',
  `REM ${LONG}`,
];

const EXPRESSIONS = [
  ...each(
    `0 | 7 | 300 | &FF | i% | j% | -i% | NOT i% | (i%) | ((i%)) | i%+j% | j%-i% | i%+1+2 | i%*i% | j%*40 | 100*200 | j%\\i%
    | j%\\300 | 30000\\1 | j% MOD 7 | i% AND j% | i% OR 4 XOR 1 | i%<j% | i%=3 | a<b | a=1.7 | b>i% | a$=b$ | b$=b$ | a$<"help"
    | a | b | m%(1,2) | m%(i%,a) | ABS(i%) | SGN(j%) | MAX(i%,j%) | MIN(i%,j%,5) | CINT(a) | INT(a) | FIX(b) | ROUND(a)
    | UNT(40000) | LEN(a$) | LEN(a$+b$) | ASC(b$) | INSTR(b$,"t") | INSTR(b$,"fox") | INSTR(5,b$,"z") | PEEK(j%) | INP(&F500)
    | VAL("7") | VAL("12345") | VAL("&FF") | VAL("&X10101010") | POS(#0) | VPOS(#0) | XPOS | INKEY(47) | JOY(0) | SQ(1)
    | TEST(10,20) | TESTR(i%,i%) | REMAIN(0) | ERR | a AND b | b MOD 5`,
    (value) => `k%=${value}`,
  ),
  ...each(
    `0 | 1.5 | 100000 | a | i% | -a | (a) | a+b | a-b | a+1 | a+0.1 | b+b+b | a*b | b*2 | a*a | 2*a*b+a | a/b | b/2 | i%/j% | a^2
    | v(1) | v(i%) | v(b-20) | v(i%+1) | ABS(a) | INT(a*b) | MAX(a,b) | ROUND(a,2) | CREAL(i%) | SIN(a) | SQR(b) | PI | RND
    | RND(1) | TIME | HIMEM | FRE(0) | @a | @v(1) | VAL("1.5") | VAL("3.14159") | unset`,
    (value) => `c=${value}`,
  ),
  ...each(
    `"" | "x" | "${LONG}" | a$ | s$(1) | a$+"x" | a$+b$ | b$+b$+b$+b$ | CHR$(65) | SPACE$(5) | SPACE$(200) | STRING$(40,"*")
    | LEFT$(b$,2) | RIGHT$(b$,15) | MID$(b$,i%) | MID$(b$,i%,1) | UPPER$(a$) | LOWER$(b$) | STR$(i%) | STR$(12345) | STR$(a)
    | STR$(b) | HEX$(i%) | HEX$(j%,4) | BIN$(j%) | BIN$(i%,16) | INKEY$`,
    (value) => `c$=${value}`,
  ),
];

const STATEMENTS = [
  ...each(
    `REM | REM ${LONG} | :: | k%=1:k%=1:k%=1 | k%   =   1 | averylongname%=1 | v(1)=a | m%(1,2)=3 | s$(1)=a$ | fresh=1
    | DIM z(2000) => fresh=1 | d$=a$+"x" => c$=d$ | d$=SPACE$(200) => c$=d$ | b$=b$+"" => MID$(b$,2,3)=a$
    | DIM z(5):ERASE z | DIM z%(500):ERASE z% | DIM z(9,9):ERASE z | DEFINT q | DEFINT q,r,x-z | DEG | RANDOMIZE 5
    | q1=1:q2=1:q3=1:q4=1:q5=1:q6=1:q7=1:q8=1 => c=q1 | q1=1:q2=1:q3=1:q4=1:q5=1:q6=1:q7=1:q8=1 => c=q8
    | IF i% THEN k%=1 | IF k% THEN k%=1 | IF k% THEN k%=1:c=a+b*2:PRINT "${LONG}" | IF k% THEN c=1 ELSE c=2
    | IF i% THEN c=1 ELSE c=a+b+1 | IF a<b THEN 40 | GOTO 40 | ON i% GOTO 40,40,40 | ON 1 GOTO 40,40,40,40,40 | ON 9 GOTO 40,40
    | FOR k%=1 TO 1:NEXT | FOR k%=1 TO 10:NEXT | FOR k%=1 TO 10:NEXT k% | FOR k%=9 TO 1 STEP -2:NEXT | FOR c=1 TO 1:NEXT
    | FOR c=1 TO 10:NEXT | FOR c=0 TO 1 STEP 0.1:NEXT c | FOR k%=2 TO 1:c=a+b:c=1:c=2:PRINT "${LONG}":NEXT
    | FOR k%=2 TO 1:::::::::NEXT | WHILE k%:WEND | k%=0:WHILE k%<1:k%=k%+1:WEND | k%=0:WHILE k%<9:k%=k%+1:WEND
    | DEF FNf=1 => c=FNf | DEF FNf(x)=x => c=FNf(a) | DEF FNf(x,y)=x*y+x => c=FNf(a,b) | DEF FNf$(x$)=x$+"!" => c$=FNf$(a$)
    | DEF FNg(x)=x | POKE 30000,1 | POKE &8000,i% | POKE 30000,201 => CALL 30000 | POKE 30000,201 => CALL 30000,1,2,i%
    | MEMORY 30000 | FOR k%=0 TO 3:s$(k%)=SPACE$(200):NEXT:DIM t$(50) => MEMORY 30000+c:c=1 | c=FRE("")`,
  ),
  ...[
    [5, 1, 0],
    [30, 1, 0],
    [30, 100, 0],
    [10, 10, 90],
    [10, 200, 0],
  ].map(
    ([count, length, empty]) =>
      `DIM t$(${count + empty}):FOR k%=1 TO ${count}:t$(k%)=SPACE$(${length}):t$(k%)=t$(k%)+"":NEXT => c=FRE("")`,
  ),
  `GOSUB 100${lines(1, 'RETURN')}`,
  `GOSUB 140${lines(41, 'RETURN')}`,
  `GOSUB 100${lines(20, 'k%=1')}\n200 RETURN`,
  `ON i% GOSUB 100,100,100${lines(1, 'RETURN')}`,
  `ON ERROR GOTO 100 => ERROR 5${lines(1, 'RESUME 40')}`,
  `ON SQ(1) GOSUB 100:k%=1${lines(1, 'RETURN')}`,
  `AFTER 500 GOSUB 100${lines(1, 'RETURN')}`,
  ...SAMPLE_LINES.map((line) => `DIM z(1):ERASE z${lines(10, line)}`),
];

const INPUT_AND_OUTPUT = [
  ...each(
    `"" | "x"; | a$; | b$; | b$;b$ | a$;a$;a$; | a$,a$; | 0; | c; | i%; | j%; | 32000; | a; | b; | 1/3; | #1,a$; | #0,i%; | TAB(5);"x"
    | SPC(3);"x" | USING "###";i% | USING "####.##";a;b | USING "Total: ## and no more";i% | USING "&";a$ | USING "\\  \\";b$
    | #8,a$ | #8,b$;b$`,
    (items) => `PRINT ${items}`,
  ),
  ...each(
    `PRINT | WRITE i% | WRITE a$,a,b$ | ZONE 9 | WIDTH 80 | LOCATE 3,4 | LOCATE #1,i%,i% | PEN 2 | PAPER #1,0 | INK 1,2 | INK 1,2,3
    | BORDER 1 | BORDER 1,2 | WINDOW 1,40,1,25 | TAGOFF | MOVE 9,9 | MOVER i%,i% | PLOT j%,9 | PLOT 9,9,1 | DRAW a,b | DRAWR 9,0,2
    | ORIGIN 0,0 | SYMBOL 250,1 | SYMBOL 250,1,2,3,4,5,6,7,8 | KEY DEF 1,1 | KEY DEF 1,1,65,66,67 | SPEED KEY 9,9 | SOUND 1,99
    | SOUND 1,99,9,9,0,0,0 | ENV 1 | ENV 1,1,1,1 | ENV 1,1,1,1,2,2,2,3,3,3 | ENT 1,1,1,1,2,2,2`,
  ),
  ...each('k%:1 | k%:12345 | k%:&FF | k%:&X101010 | c:7 | c:2.5 | c:3.14159 | c$:x | c$:"some more text"', (item) => {
    const [variable, data] = item.split(':');
    return `READ ${variable}\n100 DATA ${data},${data}`;
  }),
  'READ k%,k%,k%,k%\n100 DATA 1,2,3,4,5,6,7,8',
  ...each('RESTORE | RESTORE 100 | RESTORE:READ k% | DATA 1,2,3,4,5,6,7,8', (text) => `${text}\n100 DATA 1`),
  ...SAMPLE_LINES.flatMap((line) => [
    `RESTORE:READ k%${lines(10, line)}\n200 DATA 1`,
    `LIST 100-,#8 >${lines(5, line)}`,
    `RENUM >${lines(10, line)}`,
  ]),
];

const ONLY_IN_1_1 = each('c$=COPYCHR$(#0) | c$=DEC$(a,"##.##") | MASK 255 | GRAPHICS PEN 1 | CURSOR 0 | CLEAR INPUT');

export const basicTrials = (version: string): Trial[] =>
  [...EXPRESSIONS, ...STATEMENTS, ...INPUT_AND_OUTPUT, ...(version === '1.1' ? ONLY_IN_1_1 : [])].map((text) =>
    trialOf(text),
  );

/** These leave the motor running, so that its start is not timed. */
const WRITE_FILE = 'OPENOUT "d":FOR k%=1 TO 9:WRITE #9,k%*111,b$:NEXT:CLOSEOUT';
const FILL_DISC = 'SAVE "x",B,0,60000:SAVE "y",B,0,60000';
const WRITE_FILES = 'FOR k%=1 TO 6:OPENOUT CHR$(70+k%):PRINT #9,k%:CLOSEOUT:NEXT';

/**
 * The disc ROM's steps run on a clock of their own, which interrupts do not slow. So its costs must include their
 * share, and the trials that work the drive are timed with them.
 */
export const FILE_TRIALS: readonly Trial[] = [
  ...each(
    'k%=EOF | INPUT #9,k%,c$ | LINE INPUT #9,c$ | INPUT #9,c,c$,c,c$',
    (text) => `${WRITE_FILE}:OPENIN "d" => ${text}`,
  ),
  ...each('PRINT #9,a$ | PRINT #9,b$;b$;b$ | WRITE #9,i%,a$', (text) => `OPENOUT "d" => ${text}`),
  ...each(
    `OPENIN "d":CLOSEIN | OPENOUT "e":CLOSEOUT | SAVE "e",B,0,9 | SAVE "e",B,0,4000 | SAVE "e",B,0,9000 | SAVE "e",B,0,30000 | SAVE "e" | SAVE "e",P | CAT`,
    (text) => `${WRITE_FILE} => ${text}:END >`,
  ),
  ...each(
    'OPENIN "G":CLOSEIN | OPENIN "L":CLOSEIN | SAVE "e",B,0,9 | CAT',
    (text) => `${WRITE_FILES} => ${text}:END >`,
  ),
  // These move the head a long way, and fill many blocks.
  ...each('OPENIN "d":CLOSEIN | SAVE "e",B,0,9 | CAT', (text) => `${FILL_DISC}:${WRITE_FILE} => ${text}:END >`),
  ...[9, 9000, 30000].map((length) => `MEMORY 9999:SAVE "e",B,0,${length} => LOAD "e",10000:END >`),
  ...SAMPLE_LINES.slice(1, 4).map((line) => `SAVE "e" => MERGE "e" >${lines(20, line)}`),
  ...each(`10 REM | 10 REM ${LONG} | 10 a=a+1:PRINT a:GOTO 10`, (line) => {
    return `OPENOUT "e":FOR k%=1 TO 20:PRINT #9,"${line}":NEXT:CLOSEOUT => LOAD "e" >`;
  }),
].map((text) => trialOf(text, text.includes(':END >')));
