// What the core has to say to a user carries a code and values, so that a host can say it in another language.

export type Values = Readonly<Record<string, string | number>>;

/** The sentence for each code, in one language. A code starts with its area, as in `zip.damaged`. */
export type Wording = Readonly<Record<string, (values: never) => string>>;

/** A table with the same codes and values as the English one. */
export type Translation<English extends Wording> = { readonly [Code in keyof English]: English[Code] };

export interface Message {
  readonly code: string;
  readonly values: Values;
  /** In English. */
  readonly message: string;
}

/** A function that takes one of the table's codes, and the values that its sentence needs. */
export type FromCode<Table extends Wording, Result> = <Code extends keyof Table & string>(
  code: Code,
  ...values: Parameters<Table[Code]>
) => Result;

export function messagesOf<Table extends Wording>(english: Table): FromCode<Table, Message> {
  return (code, ...[values]) => ({ code, values: values ?? {}, message: english[code](values as never) });
}

/** The sentence in the language of `wording`, or undefined if that lacks the code. */
export function translate({ code, values }: Pick<CodedError, 'code' | 'values'>, wording: Wording): string | undefined {
  return code === undefined ? undefined : wording[code]?.(values as never);
}

/** An error that is meant for the user. One made from a plain sentence has no code. */
export class CodedError extends Error {
  readonly code: string | undefined;
  readonly values: Values;

  constructor(problem: string | Pick<CodedError, 'code' | 'values' | 'message'>) {
    super(typeof problem === 'object' ? problem.message : problem);
    this.code = typeof problem === 'object' ? problem.code : undefined;
    this.values = typeof problem === 'object' ? problem.values : {};
  }
}
