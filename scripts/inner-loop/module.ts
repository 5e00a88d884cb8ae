// Translates a method of one machine, and all that it calls, into a WebAssembly module.
//
// The machine's objects are at hand, and each is the only one of its kind. So every method is found now, every field gets
// a fixed address, and what this kind of machine never does is left out. Only numbers are left for the code to work on.
import { type ESTree, Visitor } from 'vite';
import type { Cpc } from '../../src/machine/cpc.ts';
import { ARENA_PAGES } from '../../src/machine/inner-loop/shared-arena.ts';
import type { Bundle, FunctionSyntax } from './bundle.ts';
import { translate } from './expressions.ts';
import { BOUNDS_CHECK, Layout } from './layout.ts';
import { staysOutside } from './link.ts';
import { Locals, localCalled, Scope } from './scope.ts';
import { bind, translateStatement } from './statements.ts';
import {
  after,
  type Computed,
  codeOf,
  discard,
  effect,
  integer,
  isKnown,
  isNumeric,
  typeOf,
  type Value,
} from './values.ts';

/** In instructions. Engines write few calls in line by themselves, and the source is made of small functions. */
const LONGEST_IN_LINE = 200;

/** The rare paths of two very common functions, which would otherwise be too long to write in line. */
const NEVER_IN_LINE = ['writeObserved', 'skip'];

export interface Callee {
  readonly routine: object;
  readonly self?: unknown;
  readonly home?: object;
}

/** A method that stays in JavaScript. */
export interface Import {
  readonly path: string;
  readonly operands: number;
  readonly hasResult: boolean;
}

interface Standalone {
  readonly name: string;
  readonly type: Computed['type'];
  readonly text: string;
  readonly isShort: boolean;
}

/** The names that a function assigns to. */
function assignedNames(syntax: FunctionSyntax): Set<string> {
  const names = new Set<string>();
  const note = (target: ESTree.Node): void => void (target.type === 'Identifier' && names.add(target.name));
  const visitor = new Visitor({
    AssignmentExpression: ({ left }) => note(left),
    UpdateExpression: ({ argument }) => note(argument),
  });
  visitor.visit({ type: 'Program', body: [syntax] } as ESTree.Program);
  return names;
}

const quoted = (bytes: ArrayLike<number>): string =>
  `"${Buffer.from(Uint8Array.from(bytes)).toString('hex').replace(/../g, '\\$&')}"`;

/** The functions' names, for a profiler to show. Each number is written in two bytes. */
function nameSection(names: readonly string[]): string {
  const number = (value: number): number[] => [(value & 0x7f) | 0x80, value >> 7];
  const entries = names.flatMap((name, index) => [...number(index), ...number(name.length), ...Buffer.from(name)]);
  return `(@custom "name" ${quoted([1, ...number(entries.length + 2), ...number(names.length), ...entries])})`;
}

const isObject = (value: Value): boolean => isKnown(value) && !isNumeric(value.known);

export class Module {
  readonly bundle: Bundle;
  readonly layout: Layout;
  readonly imports: Import[] = [];
  private readonly functions = new Map<string, Standalone>();
  private readonly identities = new Map<unknown, number>();

  constructor(bundle: Bundle, cpc: Cpc) {
    this.bundle = bundle;
    this.layout = new Layout(cpc);
  }

  /** The module's text, which exports the method as `run`. */
  write(entry: Callee): string {
    const main = this.standalone(entry, []);
    const byName = new Map([...this.functions.values()].map((standalone) => [standalone.name, standalone]));
    const called = new Set([main]);
    for (const { text } of called) {
      for (const [, name] of text.matchAll(/\(call (\$[^\s)]+)/g)) called.add(byName.get(name) ?? main);
    }
    const imports = this.imports.map(({ operands, hasResult }, index) => {
      const type = `(param ${'i32 '.repeat(operands)}) ${hasResult ? '(result i32)' : ''}`;
      return `(import "methods" "${index}" (func $import${index} ${type}))`;
    });
    const tables = [...this.layout.tables.values()].map(
      ({ address, bytes }) => `(data (i32.const ${address}) ${quoted(bytes)})`,
    );
    const memory = `(import "machine" "memory" (memory ${ARENA_PAGES} ${ARENA_PAGES}))`;
    const texts = [...called].map(({ text }) => text);
    const names = nameSection([...this.imports.map(({ path }) => path), ...[...called].map(({ name }) => name)]);
    return [
      '(module',
      memory,
      ...imports,
      ...tables,
      ...texts,
      BOUNDS_CHECK,
      names,
      `(export "run" (func ${main.name})))`,
    ].join('\n');
  }

  call({ activation: { locals } }: Scope, callee: Callee, operands: readonly Value[]): Value {
    const { name, type, isShort } = this.standalone(callee, operands);
    if (isShort) return locals.within(() => this.expand(locals, callee, operands));
    const passed = operands.filter((operand) => !isObject(operand)).map(codeOf);
    return { code: `(call ${name} ${passed.join(' ')})`, type };
  }

  /** Undefined if the method is to be translated. */
  callOutside(self: object, name: string, operands: readonly Value[], hasResult: boolean): Value | undefined {
    const path = `${this.layout.pathOf(self)}.${name}`;
    if (!staysOutside(path)) return undefined;
    let index = this.imports.findIndex((known) => known.path === path && known.hasResult === hasResult);
    if (index < 0) index = this.imports.push({ path, operands: operands.length, hasResult }) - 1;
    const code = `(call $import${index} ${operands.map(codeOf).join(' ')})`;
    return hasResult ? integer(code) : effect(code);
  }

  /** The function's body, with these operands. One that only returns an expression may turn out to be known. */
  private expand(locals: Locals, { routine, self, home }: Callee, operands: readonly Value[]): Value {
    const syntax = this.bundle.syntaxOf(routine);
    const scope = new Scope({ module: this, locals, self, home, returnsValue: false });
    const assigned = assignedNames(syntax);
    // The operands may use the same locals as the parameters, so all go on the stack before any comes off.
    const pushes = operands.map((operand) => (isKnown(operand) ? '' : operand.code));
    const pops = operands.map((operand, index) => {
      const value = isKnown(operand) ? operand : integer('');
      const parameter = syntax.params[index];
      return parameter ? bind(scope, parameter, value, (name) => assigned.has(name)) : discard(value);
    });
    const start = [...pushes, ...pops.reverse()];
    const body = syntax.body as ESTree.Node;
    const only = body.type === 'BlockStatement' ? body.body[0] : ({ type: 'ReturnStatement', argument: body } as const);
    if (only?.type === 'ReturnStatement' && only.argument)
      return after(start.join(''), translate(scope, only.argument));
    const end = scope.declareLabel('return');
    const code = start.join('') + translateStatement(scope, body);
    if (!scope.activation.returnsValue) return effect(`(block ${end} ${code})`);
    return integer(`(block ${end} (result i32) ${code} (unreachable))`);
  }

  /** The function on its own, for these objects and any numbers. */
  private standalone(callee: Callee, operands: readonly Value[]): Standalone {
    const objects = operands.map((operand) => (isObject(operand) && isKnown(operand) ? operand.known : undefined));
    const key = [callee.routine, callee.self, ...objects].map((part) => this.identify(part)).join();
    const found = this.functions.get(key);
    if (found) return found;
    const parameters: string[] = [];
    const values = operands.map((operand, index) => {
      if (isObject(operand)) return operand;
      parameters.push(`(param $p${index} i32)`);
      return localCalled(`$p${index}`, 'i32').read();
    });
    const title = String(Reflect.get(callee.routine, 'name')).replace(' ', '_');
    try {
      const locals = new Locals();
      const result = this.expand(locals, callee, values);
      const [type, code] = [typeOf(result), codeOf(result)];
      const name = `$${title}.${this.functions.size}`;
      const text = `(func ${name} ${parameters.join(' ')} ${type === 'void' ? '' : `(result ${type})`} ${locals} ${code})`;
      const instructions = code.match(/\((i32|f64)\.(?!const)|\((if|br_|call)/g) ?? [];
      const isShort = instructions.length <= LONGEST_IN_LINE && !NEVER_IN_LINE.includes(title);
      const standalone = { name, type, text, isShort };
      this.functions.set(key, standalone);
      return standalone;
    } catch (error) {
      throw new Error(`${(error as Error).message}\n  in ${title}`);
    }
  }

  private identify(part: unknown): number | undefined {
    if (!this.identities.has(part)) this.identities.set(part, this.identities.size);
    return this.identities.get(part);
  }
}
