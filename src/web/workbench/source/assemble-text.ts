import { assemble } from '../../../assembler/assemble.ts';
import type { Assembly } from '../../../assembler/program.ts';
import type { SourceFile } from '../../../assembler/sources.ts';

/** The library has no folders, and calls every source .asm. */
function keyOfFile(name: string): string {
  return name.replace(/^.*[/\\]/, '').toLowerCase();
}

/** `files` are what the source may include. */
export function assembleText(source: SourceFile, files: readonly SourceFile[]): Assembly {
  const named = (key: string): SourceFile | undefined => files.find(({ name }) => keyOfFile(name) === key);
  return assemble(source, {
    findFile: (name) => named(keyOfFile(name)) ?? named(keyOfFile(name).replace(/\.(?:z80|s|inc|src)$/, '.asm')),
  });
}
