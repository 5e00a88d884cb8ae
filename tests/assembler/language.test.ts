import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { assemble } from '../../src/assembler/assemble.ts';
import { describeProblem } from '../../src/assembler/program.ts';
import { build, bytesOf, problemsOf } from './support.ts';

const assemblesAs = (cases) => test.each(cases)('%j', (source, bytes) => expect(bytesOf(source)).toBe(bytes));

describe('values', () => {
  assemblesAs([
    ['db &1f,#1F,$1f,0x1f,1fh,&h1f,31', '1f'.repeat(7)],
    ['db %101,&x101,0b101,101b,0bh', '050505050b'],
    [`db 'A',"B"+1,"a;b:c,",'"',"'"`, '4143613b623a632c2227'],
    [String.raw`db "\",1,"a\"b\n"`, '5c016122620a'],
    ['db 1+2*3,(1+2)*3,7/2,-7/2,7 mod 4,7%4,1<<4,&ff&&0f and 6', '070903fd03031006'],
    ['db &f0 & &3c,&f0 or 1,5 xor 1,not 0,~1,!0', '30f104fffe01'],
    ['db hi(&1234),lo(&1234),high &1234,low &1234', '12341234'],
    ['db sin(30)*100,cos(1*180/3)*10,2.5*3,floor(7/2)', '32050803'],
    ['nop:dw $,$+1', '0001400240'],
  ]);

  test('any expression has the value that JavaScript gives it', () => {
    const { expression } = fc.letrec((tie) => ({
      expression: fc.oneof(
        { maxDepth: 3 },
        fc.nat(9).map(String),
        fc.tuple(tie('expression'), fc.constantFrom(...'+-*&|^'), tie('expression')).map((parts) => parts.join(' ')),
        tie('expression').map((inner) => `(${inner})`),
      ),
    }));
    const agrees = (text) => build(`x equ ${text}:nop`).symbols.get('x') === new Function(`return ${text}`)();
    fc.assert(fc.property(expression, agrees), { seed: 1, numRuns: 300 });
  });
});

describe('labels', () => {
  assemblesAs([
    ['\nloop: djnz LOOP\nagain jr again\n  third\n jr third', '10fe18fe18fe'],
    ['\n.start ld a,1\n.again jr again:jp start', '3e0118fec30040'],
    ['\none\n.l jr .l\ntwo\n.l jr .l:dw one.l,two.l', '18fe18fe00400240'],
    ['\nsize: equ last-first\nfirst db size\nlast', '01'],
    ['\na1 equ b1+1\nb1 equ c1+1\nc1 equ 1\n db a1', '03'],
    ['let n=1:n=n+1:db n:n+=3:db n\nm defl 4\nm set m+1\n db m', '020505'],
    ['\nprint: ld hl,text:jp code\ntext db "a"\ncode\n call print\nend\n dw end', '210640c3074061cd00400a40'],
    ['ret:ret:nop', 'c9c900'],
    ['nop // one\n/* two\nthree */ ret ; four', '00c9'],
  ]);
});

describe('directives', () => {
  assemblesAs([
    ['defb 1:defw &203:defs 2:ds 2,7:dm "a":str "ab"', '010302000007076161e2'],
    ['db 1:align 4:db 2:align 2,9', '010000000209'],
    ['nop:org &4003:ret', '000000c9'],
    ['nop:org &8000,&4001\nhere jp here', '00c30080'],
    ['nocode:ds 2\nv ds 1:code:org &4000:dw v', '0240'],
    ['nop:end\nthis is a note', '00'],
    ['if 1>2:db 1:elseif 2>1:if 0:db 2:else:db 3:endif:else:db 4:endif', '03'],
    ['ifdef x:db 1:endif\nx equ 1\n ifdef x:db 2:endif:ifndef y:db 3:endif:ifnot 0:db 4:endif', '020304'],
    ['if 0\n this is not source\n endif:nop', '00'],
    ['repeat 2,i:repeat 2:db i:rend:rend', '01010202'],
    ['rept 2,i:db i:endm', '0001'],
    ['n=0:while n<3:db n:n=n+1:wend:repeat:n=n-1:db n:until n==1', '0001020201'],
    ['repeat 2,i\nrow{i} nop\n rend:dw row2', '00000140'],
    ['macro put x,y\n db x,"x",y\n mend\n put 1,&2', '017802'],
    ['\nwait macro n\n local l\n ld b,n\nl djnz l\n endm\n wait 1:wait 2', '060110fe060210fe'],
    ['macro put a:ld a,{a}:@l:jr @l:mend:put 5:put 6', '3e0518fe3e0618fe'],
    ['macro down n:if n:db n:down n-1:endif:mend:down 3', '030201'],
    ['macro two:nop:nop:mend:two:two (void)', '00000000'],
  ]);

  test('files are included, whole or in part, and one that guards itself may include itself', () => {
    const files = { 'b.asm': ' ifndef b1\nb1 db 1\n read "b.asm"\n endif', 'c.bin': Uint8Array.of(2, 3, 4) };
    expect(bytesOf('include "b.asm":incbin "c.bin":incbin "c.bin",1,1', files)).toBe('0102030403');
  });

  test('the entry is what RUN or END says, or else the first instruction', () => {
    const entries = ['db 0:ret', 'run go:nop:nop\ngo ret', 'nop:ret:end &4001'].map((source) => build(source).entry);
    expect(entries).toEqual([0x4001, 0x4002, 0x4001]);
  });

  test("each statement has its bytes and time, and a macro's are at the row that uses it", () => {
    const { lines } = build('macro m\n ldir\n mend\n m:db 1');
    expect(lines).toEqual([
      { file: 'a.asm', row: 4, address: 0x4000, bytes: [0xed, 0xb0], microseconds: 5, microsecondsIfTaken: 6 },
      { file: 'a.asm', row: 4, address: 0x4002, bytes: [1] },
    ]);
  });

  test('a source gives the same code however it was saved', () => {
    const text = ' org &4000 ; début\n db "é"\n ret\n';
    const saved = [
      Buffer.from(`\ufeff${text}`),
      Buffer.from(`\ufeff${text}`, 'utf16le'),
      Buffer.from(text.replaceAll('\n', '\r\n'), 'latin1'),
      Buffer.from(`${text.replaceAll('\n', '\r')}\x1a`),
    ];
    for (const content of saved) expect([...assemble({ name: 'a', content }).bytes]).toEqual([0xe9, 0xc9]);
  });
});

describe('bad source', () => {
  test('every error is told, with its file and row', () => {
    const source = 'ld a,300\n lda 5\n ld b,(&4000)\n jp nowhere\nx nop\nx nop\n jr $+200\n include "b.asm"';
    expect(build(source, { 'b.asm': '\n db 1/0,"open' }).problems.map(describeProblem)).toEqual([
      'a.asm:1: 300 is out of range: it must be from -256 to 255.',
      'a.asm:2: lda is not an instruction, a directive or a macro.',
      'a.asm:3: The Z80 has no instruction ld b,(&4000).',
      'a.asm:4: nowhere is not defined.',
      'a.asm:6: x is already defined, at a.asm:5.',
      'a.asm:7: The jump is 198 bytes, and a relative jump reaches from -128 to 127. Use JP.',
      'b.asm:2: Division by zero.',
      'b.asm:2: The string has no closing quote.',
    ]);
  });

  test.each([
    ['include "b.asm"', '1 asm.includeLoop'],
    ['macro m\n m\n m\n mend\n m', '2 asm.macroLoop'],
    ['macro m x\n m x+x+x\n mend\n m 1', '2 asm.tooLong'],
    ['while 1:wend', '1 asm.tooLong'],
    ['repeat 60000:repeat 60000:rend:rend', '1 asm.tooLong'],
    ['macro m\n nop', '1 asm.unclosed'],
    ['if 1\n nop', '1 asm.unclosed'],
    ['nop\n endif', '2 asm.unopened'],
    ['macro m x:nop:mend\n m 1,2', '2 asm.macroArguments'],
    ['\nx equ x+1\n nop', '2 asm.unsettled'],
    ['\nx equ y\ny equ x\n nop', '2 asm.unsettled'],
    ['org &ffff:dw 1', '1 asm.pastLimit'],
    ['incbin "none"', '1 asm.noFile'],
    ['assert $>&8000', '1 asm.assert'],
    ['bank 5', '1 asm.banks'],
    ['db "€"', '1 asm.character'],
    ['ld a,(ix+128)', '1 asm.range'],
    ['', '1 asm.empty'],
  ])('%j is refused', (source, problem) => {
    expect(problemsOf(source, { 'b.asm': ' include "b.asm"' })).toEqual([problem]);
  });

  test.each([
    ['nop\n rett', '2 asm.loneWord'],
    ['nop:org &4000:ret', '1 asm.overlap'],
    ['nolist:db 1+2*3,2*3+1', '1 asm.leftToRight'],
    ['buildsna:db 7/2,8/2', '1 asm.rounding'],
  ])('%j assembles, with a warning', (source, problem) => {
    expect([problemsOf(source), build(source).problems[0].severity]).toEqual([[problem], 'warning']);
  });

  test('any jumble of words gives problems, and never an exception', () => {
    const words =
      'ld a hl ( ) , : \n \n " \' x .y @z { } if else endif macro mend repeat rend 2 -1 & % = equ db ds org end $ /* constructor';
    const jumble = fc.array(fc.constantFrom(...words.split(' ')), { maxLength: 30 });
    const staysInMemory = (parts) => build(parts.join(' ')).bytes.length <= 0x10000;
    fc.assert(fc.property(jumble, staysInMemory), { seed: 1, numRuns: 1000 });
  });
});
