// The fixes that the check offers for a finding.
import type { Finding, Fix } from '../../../listing/check/finding.ts';
import type { TextBuffer } from './text-buffer.ts';

const found = new WeakMap<Finding, readonly Fix[]>();

export function fixesOf(finding: Finding): readonly Fix[] {
  const fixes = found.get(finding) ?? finding.fixes();
  found.set(finding, fixes);
  return fixes;
}

/** The text may have changed since the fix was offered, so it is looked for again, and lapses if it has moved. */
export function applyFix(buffer: TextBuffer, offered: Finding, { label }: Fix): void {
  const finding = buffer
    .checkNow()
    .findings.find(
      ({ from, to, message }) => from === offered.from && to === offered.to && message === offered.message,
    );
  const fix = finding && fixesOf(finding).find((each) => each.label === label);
  if (!fix) return;
  buffer.replace(fix.replacements);
  buffer.checkNow();
}

/** Applies the first fix on offer at the cursor, or else in its row. */
export function fixAtCursor(buffer: TextBuffer): void {
  const { head } = buffer.state.selection.main;
  const row = buffer.state.doc.lineAt(head);
  const inRow = buffer.checkNow().findings.filter(({ from, to }) => from <= row.to && to >= row.from);
  const fixable = inRow.filter((finding) => fixesOf(finding).length > 0);
  const finding = fixable.find(({ from, to }) => from <= head && head <= to) ?? fixable[0];
  if (finding) applyFix(buffer, finding, fixesOf(finding)[0]);
}
