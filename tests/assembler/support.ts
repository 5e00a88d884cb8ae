import { assemble } from '../../src/assembler/assemble.ts';
import { describeProblem } from '../../src/assembler/program.ts';

/** Assembles the source after an ORG &4000 on its first row. `files` are those that it may include. */
export function build(source, files = {}) {
  const findFile = (name) => (name in files ? { name, content: files[name] } : undefined);
  return assemble({ name: 'a.asm', content: ` org &4000:${source}` }, { findFile });
}

export function bytesOf(source, files) {
  const { bytes, problems } = build(source, files);
  if (problems.length > 0) throw new Error(problems.map(describeProblem).join('\n'));
  return Buffer.from(bytes).toString('hex');
}

/** The row and code of each problem. */
export const problemsOf = (source, files) => build(source, files).problems.map(({ row, code }) => `${row} ${code}`);
