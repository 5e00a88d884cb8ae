import { CodedError, type FromCode, messagesOf } from '../common/messages.ts';

type Text = { text: string };
type Name = { name: string };

export const ASSEMBLY_PROBLEMS = {
  'asm.unknown': ({ name }: Name) => `${name} is not an instruction, a directive or a macro.`,
  'asm.operands': ({ text }: Text) => `The Z80 has no instruction ${text}.`,
  'asm.operandCount': ({ name }: Name) => `${name} has the wrong number of operands.`,
  'asm.expression': ({ text }: Text) => `This is not an expression: ${text}`,
  'asm.missingValue': () => 'A value is missing.',
  'asm.openString': () => 'The string has no closing quote.',
  'asm.character': ({ text }: Text) => `The character ${text} has no code on a CPC.`,
  'asm.undefined': ({ name }: Name) => `${name} is not defined.`,
  'asm.twice': ({ name, first }: Name & { first: string }) => `${name} is already defined, at ${first}.`,
  'asm.needsName': ({ name }: Name) => `${name} needs a name in front of it.`,
  'asm.unsettled': ({ name }: Name) => `The value of ${name} never settles, because it depends on itself.`,
  'asm.division': () => 'Division by zero.',
  'asm.range': ({ value, lowest, highest }: { value: number; lowest: number; highest: number }) =>
    `${value} is out of range: it must be from ${lowest} to ${highest}.`,
  'asm.tooFar': ({ distance }: { distance: number }) =>
    `The jump is ${distance} bytes, and a relative jump reaches from -128 to 127. Use JP.`,
  'asm.pastLimit': ({ limit }: { limit: string }) => `The code goes past ${limit}.`,
  'asm.unclosed': ({ name, end }: Name & { end: string }) => `This ${name} has no ${end}.`,
  'asm.unopened': ({ name }: Name) => `This ${name} closes nothing.`,
  'asm.macroArguments': ({ name, wanted, given }: Name & { wanted: number; given: number }) =>
    `The macro ${name} takes ${wanted} values, and is given ${given}.`,
  'asm.macroLoop': ({ name }: Name) => `The macro ${name} uses itself without end.`,
  'asm.includeLoop': ({ name }: Name) => `${name} includes itself without end.`,
  'asm.tooLong': () => 'This goes on without end, or is too long to assemble.',
  'asm.noFile': ({ name }: Name) => `The file ${name} cannot be found.`,
  'asm.banks': ({ name }: Name) => `${name} is not supported: a program must fit the main 64 KB of RAM.`,
  'asm.assert': ({ text }: Text) => `This is not true: ${text}`,
  'asm.said': ({ text }: Text) => text,
  'asm.empty': () => 'The source makes no code.',
  'asm.wholeMemory': () => 'The code fills all 64 KB, which is one byte more than a file can hold.',
  'asm.savedTwice': ({ name }: Name) => `Two files would both be ${name} on the disc.`,
  'asm.loaderTooLow': ({ address, lowest }: { address: string; lowest: string }) =>
    `The code at ${address} would overwrite its own loader: it must start at ${lowest} or above.`,
  'asm.noOrigin': () => 'There is no ORG, so the code is assembled for address 0, where the firmware lives.',
  'asm.overlap': ({ address }: { address: string }) => `This overwrites the code at ${address}.`,
  'asm.loneWord': ({ name }: Name) => `${name} is taken for a label, which nothing uses. Is it a misspelt instruction?`,
  'asm.leftToRight': ({ text }: Text) =>
    `Maxam and WinAPE would work out ${text} from left to right, and get another value. Add brackets.`,
  'asm.rounding': ({ text }: Text) => `Division drops the remainder in ${text}, where rasm would round up.`,
};

/** A mistake in one statement. The assembler notes it with its place, and goes on. */
export class Mistake extends CodedError {
  /** Whether going on would never end. */
  get isFatal(): boolean {
    return ['asm.macroLoop', 'asm.includeLoop', 'asm.tooLong'].includes(this.code ?? '');
  }
}

export const problem = messagesOf(ASSEMBLY_PROBLEMS);

export const mistake: FromCode<typeof ASSEMBLY_PROBLEMS, Mistake> = (code, ...values) =>
  new Mistake(problem(code, ...values));
