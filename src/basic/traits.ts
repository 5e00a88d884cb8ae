// All the ways in which BASIC 1.0 and 1.1 behave differently. Their keywords, addresses and costs are in other tables.
import type { BasicVersion } from './tokens/table.ts';

/** Each trait, and the one version that has it. */
const OWNERS = {
  // Tokens and syntax.
  /** The keywords, the second words and the arguments that came with the 664. */
  hasLaterKeywords: '1.1',
  /** A running program takes the text of a comment for tokens, and the marks 7 and 8 for no variable's. */
  readsCommentsAsTokens: '1.0',
  /** LIST shows an unused variable mark as a character. */
  listsUnusedMarks: '1.0',
  /** LIST puts a space between a keyword and a plain letter or digit that follows it. */
  listsSpaceBeforeText: '1.1',
  /** Control codes and bytes from 128 up are kept in DATA. */
  keepsAnyByteInData: '1.0',
  /** A full stop where a line number should be makes the line too long. */
  sticksAtFullStop: '1.1',
  /** Digits that follow a name and a tab are stored as a number, and not as text. */
  startsNumberAfterTab: '1.0',
  decNeedsTwoBrackets: '1.0',

  // Numbers.
  /** See `signOfInteger`. */
  losesSignOfIntegers: '1.0',
  /** HEX$ and BIN$ find fault with the width before they look at the number. */
  checksRadixWidthFirst: '1.0',
  /** PRINT USING ignores its field for a number of ten digits or more. Otherwise it prints at most 20 digits. */
  ignoresFieldOfLongNumber: '1.0',
  /** In exponent form, PRINT USING leaves room for commas and for a sign, and marks a field with room for no digit. */
  budgetsExponentField: '1.1',
  dropsMinusOfRoundedZero: '1.1',

  // Strings.
  /** Each string has its length under it, so that the garbage is collected in one pass. */
  keepsLengthWords: '1.1',
  /** A variable takes over only the first temporary, so a function's argument is copied within an expression. */
  adoptsOnlyFirstTemporary: '1.0',
  /** A user function's result may stay in the program's text. */
  sharesFunctionResults: '1.0',
  /** Strings are copied out of the program before it is edited, and before their address is handed out. */
  protectsProgramText: '1.1',
  /** CALL and the bar commands take a string, and pass the address of its descriptor. */
  passesStrings: '1.1',
  /** UPPER$ and LOWER$ may use the room of their argument again. */
  changesCaseInPlace: '1.1',
  /** Assigning to MID$ past the end of the string is an error. */
  refusesMidPastEnd: '1.0',

  // Running.
  /** GOTO and GOSUB find fault with anything after their line number. */
  checksEndOfJumps: '1.1',
  emptiesFullStack: '1.1',
  /** After an error the variables are copied back from where CHAIN would have put them, even if they have not moved. */
  copiesVariablesOnError: '1.1',
  /** Starting a program resets the graphics' styles, and the offsets in the variables' tokens. */
  resetsMoreOnRun: '1.1',
  /** There are RETs in RAM, which programs replace, and one is called at the prompt. */
  hasHooks: '1.0',
  /** ESC in INPUT goes through the break event, so that ON BREAK can catch it. */
  trapsBreakInInput: '1.1',
  /** An unquoted string in DATA ends at a typed colon, and not at the end of the statement. */
  readsDataPastColon: '1.0',
  refusesBackwardRange: '1.1',
  refusesEmptyDeletion: '1.0',
  /** AUTO offers the old text of a line for editing. */
  autoEditsLines: '1.1',

  // The screen and the keyboard.
  /** The firmware has TXT ASK STATE, and a message turns transparent text off. */
  knowsTextState: '1.1',
  /** CLS prints a form feed, so under TAG it draws a symbol and clears nothing. */
  clearsByFormFeed: '1.0',
  /** A string's width ends at its first control code. */
  measuresVisibleText: '1.1',
  /** PRINT USING cuts a copy of a string to size, which leaves garbage. */
  copiesUsingStrings: '1.0',
  /** LINE INPUT shows its prompt on stream 0, whatever the stream of the reply. */
  promptsOnStreamZero: '1.0',
  inkeyGivesEscape: '1.0',

  // Files, and the top of memory.
  /** There are DERR, "File not open" and "Broken in". Otherwise a file that fails acts as ESC does. */
  hasFileErrors: '1.1',
  /** The file buffers and the table of characters lower the top of memory, so that MEMORY cannot rise past them. */
  lowersTopOfMemory: '1.0',
  /** The buffers are taken before a file's name is worked out, and the columns of file and printer start at 1. */
  preparesFiles: '1.1',
  /** A binary file may be loaded over the file buffers, and only its two ends are checked. */
  loadsOverBuffers: '1.1',
  /** LOAD of a binary file keeps the buffers, and MERGE keeps the file open. */
  forgetsToCloseFiles: '1.0',
  /** A load that fails for want of memory, or a merge that meets the end of its file, loses the program. */
  losesProgramOnFailedLoad: '1.0',
  /** The disc ROM's soft end of file is taken for a plain byte in a tokenised file. */
  mergesPastControlZ: '1.1',
  /** CHAIN parks the variables among the strings, where giving back the buffers destroys them. */
  chainLosesVariables: '1.0',
  chainEndsTracing: '1.0',
  /** CAT marks the output buffer as in use, and ignores a failure. */
  catalogueClaimsBuffer: '1.0',
} as const satisfies Record<string, BasicVersion>;

export type BasicTraits = Readonly<Record<keyof typeof OWNERS, boolean>>;

const traitsOf = (version: BasicVersion): BasicTraits =>
  Object.fromEntries(Object.entries(OWNERS).map(([name, owner]) => [name, owner === version])) as BasicTraits;

export const BASIC_TRAITS: Readonly<Record<BasicVersion, BasicTraits>> = {
  '1.0': traitsOf('1.0'),
  '1.1': traitsOf('1.1'),
};
