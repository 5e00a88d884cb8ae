// Underlines what the check found, with its fixes a click away.
import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import type { Finding, Fix } from '../../../listing/check/finding.ts';
import { applyFix, fixesOf } from '../text/fixes.ts';
import type { Workbench } from '../workbench.ts';
import { button, element } from './element.ts';

const MOST_UNDERLINED = 2000;

function diagnosticOf({ buffer, words }: Workbench, finding: Finding): Diagnostic {
  const { from, to, severity } = finding;
  const message = words.finding(finding);
  const offer = (fix: Fix): HTMLElement =>
    button('fix', fix.label, () => {
      applyFix(buffer, finding, fix);
      buffer.focus();
    });
  return {
    from,
    to,
    severity,
    message,
    renderMessage: () => element('span', 'finding', message, ...fixesOf(finding).map(offer)),
  };
}

export function underlineFindings(bench: Workbench): void {
  const { buffer } = bench;
  if (buffer.settledText.peek() !== buffer.text) return;
  const findings = buffer.checked.peek().findings.slice(0, MOST_UNDERLINED);
  const diagnostics = findings.map((finding) => diagnosticOf(bench, finding));
  buffer.dispatch(setDiagnostics(buffer.state, diagnostics));
}
