// The frames on BASIC's stack, laid out as in Amstrad's ROMs. Both the interpreter and turbo work from these.

/** Each frame ends in its size, which also tells its kind. A zero lies under the first. */
export const FRAME_SIZE = { GOSUB: 6, WHILE: 7, INTEGER_FOR: 16, REAL_FOR: 22 } as const;
/** From the end of any frame. */
export const SIZE_FIELD = -1;

/** From the frame's start. RESUME is the end of the GOSUB; or for an event, where what it interrupted is kept. */
export const GOSUB_FRAME = { CALLER: 0, RESUME: 1, LINE: 3 } as const;
/** What started a subroutine, and so what its RETURN has to do. */
export const CALLER = { GOSUB: 0, EVENT: 1, BREAK: 2 } as const;

/** A FOR's frame opens with its variable's address, its limit and its step. The rest counts back from its end. */
export const FOR_FRAME = { VARIABLE: 0, LIMIT: 2, SIGN: -10, BODY: -9, LINE: -7, AFTER_NEXT: -5, NEXT: -3 } as const;

/** From the frame's end. */
export const WHILE_FRAME = { LINE: -7, AFTER_WEND: -5, WHILE: -3 } as const;
