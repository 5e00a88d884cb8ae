// A listing that a message or a Markdown page quotes, with ">" before each row.
const QUOTE_MARKS = /^[ \t]*>(?: ?>)* ?/gm;
const QUOTED_LINE = /^[ \t]*>[> ]*\d+ /gm;
const PLAIN_LINE = /^[ \t]*\d+ /gm;

/** A wrapped line may go on with ">" too, but then most lines have none. */
export const isQuoted = (text: string): boolean =>
  (text.match(QUOTED_LINE)?.length ?? 0) > (text.match(PLAIN_LINE)?.length ?? 0);

export const withoutQuoteMarks = (text: string): string => text.replace(QUOTE_MARKS, '');
