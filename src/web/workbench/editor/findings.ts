// Underlines what the check found, with its fixes a click away.
import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import { CodedError } from '../../../common/messages.ts';
import type { Finding, Fix } from '../../../listing/check/finding.ts';
import { describeError } from '../../errors.ts';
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

function sourceDiagnostics({ source, buffer, services }: Workbench): Diagnostic[] {
  const assembled = source.assembled.peek();
  if (assembled?.text !== buffer.text || buffer.text.trim() === '') return [];
  return assembled.problems.slice(0, MOST_UNDERLINED).flatMap((problem) => {
    const range = source.rangeOf(problem);
    const message = describeError(new CodedError(problem), services.settings.text.peek());
    return range && range.from <= range.to ? { ...range, severity: problem.severity, message } : [];
  });
}

export function underlineFindings(bench: Workbench): void {
  const { buffer } = bench;
  if (buffer.settledText.peek() !== buffer.text) return;
  const findings = buffer.checked.peek().findings.slice(0, MOST_UNDERLINED);
  const diagnostics = findings.map((finding) => diagnosticOf(bench, finding));
  buffer.dispatch(setDiagnostics(buffer.state, [...diagnostics, ...sourceDiagnostics(bench)]));
}
