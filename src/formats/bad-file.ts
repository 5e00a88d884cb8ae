import { CodedError, type FromCode, messagesOf, type Wording } from '../common/messages.ts';

/** A file that cannot be used. The message is one clear sentence, fit to show to the user. */
export class BadFileError extends CodedError {
  override readonly name = 'BadFileError';
  /** The names that stand in front of the sentence, each with a colon: an archive, and then the file inside it. */
  readonly files: string[] = [];
}

/** Makes the errors of one area from its table of English sentences. */
export function badFilesOf<Table extends Wording>(english: Table): FromCode<Table, BadFileError> {
  const messageOf = messagesOf(english);
  return (code, ...values) => new BadFileError(messageOf(code, ...values));
}

/** Puts the name of the file in front of the error, if it is a BadFileError. */
export function withFileName(name: string, error: unknown): unknown {
  if (!(error instanceof BadFileError)) return error;
  const named = new BadFileError({ code: error.code, values: error.values, message: `${name}: ${error.message}` });
  named.files.push(name, ...error.files);
  return named;
}

/** Puts the name of the file in front of whatever `read` finds wrong with it. */
export function namingFile<Result>(name: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw withFileName(name, error);
  }
}
