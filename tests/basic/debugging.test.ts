import { describe, expect, it } from 'vitest';
import { readVariables } from '../../src/basic/inspect.ts';
import { isAtPrompt } from '../../src/basic/program-memory.ts';
import { listLine } from '../../src/basic/tokens/list.ts';
import { splitProgram } from '../../src/basic/tokens/program.ts';
import { BadFileError } from '../../src/formats/bad-file.ts';
import { output, withListing } from './support.ts';

const LISTING = '10 a=1:GOSUB 40:a=3\n20 IF a=3 THEN b=1 ELSE b=2\n30 END\n40 a=2:RETURN';

function textAt(emulator, { line, start, end }) {
  const { tokens } = splitProgram(emulator.readProgram()).find(({ number }) => number === line);
  const { text, columns } = listLine(tokens, 0, { lineAt: (address) => emulator.cpc.memory.peekWord(address + 3) });
  return text.slice(columns[start], columns[end]).trim();
}

function nextStop(emulator) {
  emulator.run(1);
  return emulator.stopped && textAt(emulator, emulator.basic.debugger.stoppedAt);
}

function stopAt(breakpoint, turbo = false) {
  const emulator = withListing(LISTING, { turbo });
  emulator.basic.debugger.setBreakpoints([breakpoint]);
  emulator.type('RUN\n');
  return emulator;
}

describe('the debugger', () => {
  it.each([false, true])('stops before a statement, and goes on (turbo %s)', (turbo) => {
    const emulator = stopAt({ line: 40 }, turbo);
    expect(nextStop(emulator)).toBe('a=2');
    expect(emulator.stopped.kind).toBe('basic-breakpoint');
    expect(readVariables(emulator.cpc).variables).toEqual([{ name: 'A', type: 'real', value: 1 }]);
    expect(nextStop(emulator)).toBeUndefined();
    expect(emulator.ready).toBe(true);
  });

  it('stops within a line, even after THEN', () => {
    expect(nextStop(stopAt({ line: 20, offset: 12 }))).toBe('b=1');
  });

  it.each([
    ['into', 10, ['GOSUB 40', 'a=2', 'RETURN', 'a=3', 'IF a=3 THEN', 'b=1']],
    ['over', 10, ['GOSUB 40', 'a=3']],
    ['out', 40, ['a=3']],
  ])('steps %s', (how, line, statements) => {
    const emulator = stopAt({ line });
    nextStop(emulator);
    for (const statement of statements) {
      emulator.basic.debugger.step(how);
      expect(nextStop(emulator)).toBe(statement);
    }
    emulator.basic.debugger.setBreakpoints([]);
    emulator.run(0.5);
  });

  it('knows the statement and the token of the last error', () => {
    const emulator = withListing('10 a=1:b=a+v(11):c=2');
    emulator.type('RUN\n');
    emulator.runUntilReady(1);
    const { lastError } = emulator.basic.debugger;
    expect(lastError).toMatchObject({ code: 9, line: 10, isTrapped: false });
    expect(textAt(emulator, lastError)).toBe('b=a+v(11)');
    expect(textAt(emulator, { ...lastError, start: lastError.position })).toBe('v(11)');
  });
});

describe.each(['464', '6128'])('BASIC seen through RAM, on a %s', (model) => {
  it('shows variables and arrays', () => {
    const emulator = withListing('10 x1.b=0.5:n%=-2:s$="hi":DEF FNa=1:DIM m%(2,1):m%(1,1)=7', { model });
    emulator.type('RUN\n');
    emulator.runUntilReady(1);
    const { variables, arrays } = readVariables(emulator.cpc);
    expect(variables.map(({ name, value }) => [name, value])).toEqual([
      ['X1.B', 0.5],
      ['N', -2],
      ['S', 'hi'],
    ]);
    expect(arrays).toMatchObject([{ name: 'M', type: 'integer', bounds: [2, 1], length: 6 }]);
    expect(arrays[0].at(4)).toBe(7);
  });

  it('tells the prompt from INPUT', () => {
    const emulator = withListing('', { model });
    expect(isAtPrompt(emulator.cpc)).toBe(true);
    emulator.type('INPUT a\n');
    emulator.run(1.5);
    expect(output(emulator).at(-1)).toMatch(/^\?/);
    expect(isAtPrompt(emulator.cpc)).toBe(false);
  });

  it('refuses a program that does not fit, and keeps the old one', () => {
    const emulator = withListing('10 CLS', { model });
    const before = emulator.readProgram();
    expect(() => emulator.loadProgram(new Uint8Array(0xb000))).toThrow(BadFileError);
    expect(emulator.readProgram()).toEqual(before);
  });
});

describe('a Z80 breakpoint on the firmware', () => {
  it.each([
    ['TXT OUTPUT', 0xbb5a, false],
    ['TXT OUTPUT, in turbo', 0xbb5a, true],
    ["TXT OUTPUT's routine", 0x13fe, false],
    ['the TXT OUT ACTION indirection', 0xbdd9, false],
  ])('stops when BASIC prints: %s', (_, address, turbo) => {
    const emulator = withListing('10 PRINT "AB"', { turbo });
    const { cpu, breakpoints } = emulator.cpc;
    const printed = [];
    breakpoints.add(address);
    emulator.type('RUN\n');
    while (!emulator.run(1)) printed.push(cpu.pc === address ? String.fromCharCode(cpu.a) : '?');
    breakpoints.clear();
    // An interrupt may come back to the breakpoint, which then stops a second time.
    expect(printed.join('')).toMatch(/A+B+\r+\n+R+e+a+d+y/);
    expect(output(emulator)).toEqual(['AB']);
  });
});

it('counts NEW as replacing the program, and editing as not', () => {
  const emulator = withListing(LISTING);
  const countsAsReplacing = (keys) => {
    const before = emulator.basic.debugger.programsReplaced;
    emulator.type(keys);
    emulator.runUntilReady(2);
    return emulator.basic.debugger.programsReplaced > before;
  };
  expect(['5 REM\n', 'RENUM\n', 'DELETE 10\n', 'NEW\n'].map(countsAsReplacing)).toEqual([false, false, false, true]);
});
