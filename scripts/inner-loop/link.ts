// The JavaScript that joins a compiled loop to a machine: it copies fields, and passes calls on.
import type { Field } from './layout.ts';
import type { Import, Module } from './module.ts';

/** These methods stay in JavaScript, and need nothing of the inner loop's state but the time. */
const NEEDS_THE_TIME = /^cpc\.(peripherals\.\w+|memory\.reportChange)$/;
/** These stay too, and have all the fields copied out before them and in again after. */
const NEEDS_EVERYTHING = /^cpc\.(trap|monitor\.receiveVsync|crtc\.(first|second)Status)$/;

export const staysOutside = (path: string): boolean => NEEDS_THE_TIME.test(path) || NEEDS_EVERYTHING.test(path);

const wordOf = ({ address }: Field): string => `words[${address / 4}]`;
const copyIn = (field: Field): string => `${wordOf(field)} = ${field.path}${field.isBoolean ? ' ? 1 : 0' : ''};`;
const copyOut = (field: Field): string => `${field.path} = ${wordOf(field)}${field.isBoolean ? ' !== 0' : ''};`;

function writeMethod({ path, operands }: Import, clock: Field): string {
  const names = Array.from({ length: operands }, (_, index) => `p${index}`).join(', ');
  const [before, after] = NEEDS_EVERYTHING.test(path) ? ['copyOut();', 'copyIn();'] : [copyOut(clock), ''];
  return `(${names}) => { ${before} const result = ${path}(${names}) | 0; ${after} return result; },`;
}

/** The `link` of a `CompiledLoop`. */
export function writeLink({ layout, imports }: Module): string {
  const fields = [...layout.fields.keys()].sort().map((path) => layout.fieldAt(path));
  const written = fields.filter(({ isWritten }) => isWritten);
  const methods = imports.map((method) => writeMethod(method, layout.fieldAt('cpc.cpu.clock')));
  return [
    'link(cpc, words) {',
    ...['function copyIn() {', ...fields.map(copyIn), '}'],
    ...['function copyOut() {', ...written.map(copyOut), '}'],
    ...['return { copyIn, copyOut, methods: [', ...methods, '] };'],
    '}',
  ].join('\n');
}
