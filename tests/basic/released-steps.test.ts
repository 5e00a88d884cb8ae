// A saved state holds the index of the step that comes next, so a step must keep its index in every release. Each row
// of the fixture is the number of steps in BASIC 1.0 and 1.1, and then a statement or a routine. A new step may go only
// at the end: check that it does before changing a row.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Compiler } from '../../src/basic/compiler/compiler.ts';
import { parseStatement } from '../../src/basic/grammar/parse.ts';
import { tokeniseLine } from '../../src/basic/tokens/tokenise.ts';
import { boot } from '../support/machine.ts';

const LINE = 0x170;
const TOKENS = LINE + 4;

/** How many steps a statement has, or one of BASIC's routines if the text is "routine NAME". */
function countSteps(runtime, text) {
  const compiler = new Compiler(runtime, { routine: 0, line: LINE, anchor: TOKENS - 1 });
  const [, routine] = /^routine (.*)/.exec(text) ?? [];
  if (routine) {
    runtime.code.library.routines[routine](compiler);
  } else {
    runtime.ram.set(tokeniseLine(text, runtime.version).tokens, TOKENS);
    compiler.compile(parseStatement(runtime.ram, TOKENS, runtime.version));
  }
  return compiler.steps.length;
}

test('statements and routines have the steps that they were released with', () => {
  const runtimes = ['464', '6128'].map((model) => boot({ model, discDrive: false }).basic.runtime);
  const released = readFileSync('tests/fixtures/released-steps.txt', 'utf8').trimEnd().split('\n');
  const today = released.map((row) => {
    const text = row.replace(/^\d+ \d+ /, '');
    return [...runtimes.map((runtime) => countSteps(runtime, text)), text].join(' ');
  });
  expect(today).toEqual(released);
});
