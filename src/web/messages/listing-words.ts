// Words what the listing tools report. They give a code and values, and their own English.
import { describe, type Problem } from '../../listing/check/finding.ts';
import { fillIn, type MessageKey, REASONS, type Reason } from '../../listing/check/messages.ts';

/** `{0}` and so on stand for the values. A test sees that no code is left out. */
export interface ListingTables {
  readonly findings: Partial<Record<MessageKey, string>>;
  /** What the grammar may expect. A keyword needs no translation. */
  readonly expected: Readonly<Record<string, string>>;
  readonly or: string;
  readonly reasons: Partial<Record<Reason, string>>;
}

export interface ListingWords {
  finding(problem: Problem): string;
  reason(reason: Reason): string;
}

/** With no tables, it speaks English. */
export function listingWords(tables?: ListingTables): ListingWords {
  return {
    finding(problem) {
      const template = tables?.findings[problem.message];
      if (!tables || !template) return describe(problem);
      if (!problem.message.startsWith('expected')) return fillIn(template, problem.values);
      const [wanted, ...others] = problem.values;
      return fillIn(template, [tables.expected[wanted] ?? String(wanted).replace(' or ', ` ${tables.or} `), ...others]);
    },
    reason: (reason) => tables?.reasons[reason] ?? REASONS[reason],
  };
}
