import { assemble as assembleText } from '../../src/assembler/assemble.ts';
import type { Line, Section, Source } from './source.ts';

export interface Assembly {
  readonly code: Map<Section, number[]>;
  /** Every line that makes bytes, with their place in the ROM. */
  readonly listing: (Line & { readonly address: number; readonly size: number })[];
}

/** The assembler does not tell capitals from small letters, but KL_EVENT is an entry in RAM and kl_event its routine. */
function withValuesOf(constants: Source['constants'], text: string): string {
  return text.replace(/"[^"]*"|'.'|\$?\w+/g, (word) => String(constants.get(word) ?? word));
}

/** Assembles every section at its address, or at 0 while it has none. */
export function assemble({ sections, constants }: Source): Assembly {
  // Sections overlap until they are placed. So the warnings of that are ignored, and the bytes are taken from the lines.
  const lines: (Line & { section?: Section })[] = [];
  for (const section of sections) {
    const { copy, place, address = 0 } = section;
    if (copy) lines.push({ text: `${copy.label} equ ${address}`, place });
    lines.push({ text: ` org ${copy?.runsAt ?? address}`, place });
    for (const line of section.lines) lines.push({ ...line, section });
  }

  const result = assembleText({
    name: 'rom',
    content: lines.map(({ text }) => withValuesOf(constants, text)).join('\n'),
  });
  const errors = result.problems
    .filter(({ severity }) => severity === 'error')
    .map(({ row, message }) => `${lines[row - 1].place}: ${message}`);
  const code = new Map(sections.map((section): [Section, number[]] => [section, []]));
  const listing: Assembly['listing'] = [];
  for (const { row, address, bytes: made } of result.lines) {
    const { text, place, routine, section } = lines[row - 1];
    if (section === undefined) continue;
    const bytes = code.get(section) ?? [];
    const offset = address - (section.copy?.runsAt ?? section.address ?? 0);
    if (offset < bytes.length)
      errors.push(`${place}: the code before this runs ${bytes.length - offset} bytes into it`);
    while (bytes.length < offset) bytes.push(0);
    bytes.push(...made);
    listing.push({ text, place, routine, address: (section.address ?? 0) + offset, size: made.length });
  }
  if (errors.length > 0) throw new Error(errors.join('\n'));
  return { code, listing };
}
