import { CodedError, type Message, translate } from '../common/messages.ts';
import { BadFileError } from '../formats/bad-file.ts';
import type { StopReason } from '../machine/cpc.ts';
import { en } from './messages/en/index.ts';
import type { Messages, Phrase } from './messages/messages.ts';

type ErrorTable = Readonly<Record<string, (...values: never[]) => string>>;

/** An error of the page's own, whose sentence is in the catalogue under `code`. */
export class PageError extends Error {
  readonly code: string;
  readonly phrase: Phrase;

  constructor(code: string, phrase: Phrase) {
    super(phrase(en));
    this.code = code;
    this.phrase = phrase;
  }
}

/** Makes the errors of one area, given where a catalogue has its sentences. */
export function errorMaker<Table extends ErrorTable>(tableOf: (t: Messages) => Table) {
  return <Code extends keyof Table & string>(code: Code, ...values: Parameters<Table[Code]>): PageError =>
    new PageError(code, (t) => tableOf(t)[code](...values));
}

export const pageError = errorMaker((t) => t.errors);

/** As Chromium, Firefox and Safari each put it: they give such a failure no code. */
const CHUNK_FAILURE = /dynamically imported module|module script failed|preload CSS/;

export function describeError(error: unknown, t: Messages): string {
  if (error instanceof PageError) return error.phrase(t);
  if (error instanceof CodedError) {
    const sentence = translate(error, t.problems);
    const files = error instanceof BadFileError ? error.files : [];
    return sentence === undefined
      ? error.message
      : files.reduceRight((text, name) => t.common.about(name, text), sentence);
  }
  const message = error instanceof Error ? error.message : String(error);
  return CHUNK_FAILURE.test(message) ? t.errors.partNotFetched() : t.errors.unexpected(message);
}

/** Something that the core has to say. It comes with its English, and may have a code. */
export function describeMessage(
  { code, values = {}, message }: Partial<Message> & { message: string },
  t: Messages,
): string {
  return translate({ code, values }, t.problems) ?? message;
}

/** Why the machine has stopped by itself. */
export function describeStop(reason: StopReason, t: Messages): string {
  return reason.kind === 'fault' ? t.errors.emulatorFailed(reason.message) : describeMessage(reason, t);
}
