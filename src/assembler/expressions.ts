// Numbers and operators as Maxam, WinAPE, rasm and pasmo write them, with the precedence of C.
import { mistake } from './problems.ts';
import { codesOfString, STRING } from './strings.ts';

export interface Scope {
  readonly address: number;
  symbol(name: string): number;
  /** For the debugger's conditions. */
  peek?(address: number): number;
}

/** The two points on which assemblers disagree. */
export interface Rules {
  /** Maxam and WinAPE know no precedence. */
  readonly leftToRight?: boolean;
  /** rasm keeps the fraction. So does any expression here that has a decimal point or a function of real numbers. */
  readonly realDivision?: boolean;
}

export type Expression = (scope: Scope) => number;

type Operation = (left: number, right: number) => number;

export const NAME = /[\p{L}_.@?][\p{L}\d_.@?]*/u;

const NUMBERS: readonly [RegExp, number][] = [
  [/&x([01][01_]*)/iy, 2],
  [/(?:&h?|#|\$|0x)([\da-f]+)/iy, 16],
  [/(\d[\da-f]*)h/iy, 16],
  [/(?:%|0b)([01][01_]*)/iy, 2],
  [/([01]+)b/iy, 2],
  [/(\d+)(?![\d.])/y, 10],
];
const REAL_NUMBER = /\d+\.\d+/y;
const NAME_HERE = new RegExp(NAME, 'uy');
const STRING_HERE = new RegExp(STRING, 'y');
// In `x&&0F`, the second & starts a number.
const OPERATOR =
  /<<|>>|<=|>=|==|!=|<>|&&(?!(?:[\da-f]{2}){1,2}\b)|\|\||%%|[-+*/%&|^<>=]|(?:and|x?or|mod|sh[lr]|eq|ne|[lg][te])\b/iy;
const PREFIX = /[-+~!]|not\b|(?:high|low)\b(?=\s*[\w(&#$.@])/iy;
const DEEPEST_NESTING = 100;

const radians = (degrees: number): number => (degrees * Math.PI) / 180;
const divisor = (value: number): number => {
  if (value === 0) throw mistake('asm.division');
  return value;
};
const whole =
  (operate: Operation): Operation =>
  (left, right) =>
    operate(Math.round(left), Math.round(right));

/** From the loosest to the tightest. */
// biome-ignore format: a table
const LEVELS: readonly Readonly<Record<string, Operation>>[] = [
  { '||': (a, b) => +(a !== 0 || b !== 0) },
  { '&&': (a, b) => +(a !== 0 && b !== 0) },
  { '==': (a, b) => +(a === b), '!=': (a, b) => +(a !== b), '<': (a, b) => +(a < b), '>': (a, b) => +(a > b), '<=': (a, b) => +(a <= b), '>=': (a, b) => +(a >= b) },
  { '|': whole((a, b) => a | b) },
  { '^': whole((a, b) => a ^ b) },
  { '&': whole((a, b) => a & b) },
  { '<<': whole((a, b) => a << b), '>>': whole((a, b) => a >> b) },
  { '+': (a, b) => a + b, '-': (a, b) => a - b },
  { '*': (a, b) => a * b, '/': (a, b) => a / divisor(b), '%': whole((a, b) => a % divisor(b)) },
];

// biome-ignore format: a table
const SYNONYMS: Readonly<Record<string, string>> = {
  and: '&', or: '|', xor: '^', mod: '%', '%%': '%', shl: '<<', shr: '>>',
  '=': '==', eq: '==', '<>': '!=', ne: '!=', lt: '<', gt: '>', le: '<=', ge: '>=',
};

const high = (value: number): number => (Math.round(value) >> 8) & 0xff;
const low = (value: number): number => Math.round(value) & 0xff;

// biome-ignore format: a table
const PREFIXES: Readonly<Record<string, (value: number) => number>> = {
  '-': (value) => -value, '+': (value) => value, '~': (value) => ~value, not: (value) => ~value, '!': (value) => +!value, high, low,
};

const WHOLE_FUNCTIONS = new Map<string, (...values: number[]) => number>(
  Object.entries({ hi: high, lo: low, abs: Math.abs, min: Math.min, max: Math.max }),
);
const REAL_FUNCTIONS = new Map<string, (...values: number[]) => number>(
  Object.entries({
    sin: (degrees: number) => Math.sin(radians(degrees)),
    cos: (degrees: number) => Math.cos(radians(degrees)),
    sqrt: Math.sqrt,
    floor: Math.floor,
    ceil: Math.ceil,
    int: Math.round,
  }),
);

class Parser {
  private readonly text: string;
  private readonly rules: Rules;
  private at = 0;
  private depth = 0;
  private isReal: boolean;

  constructor(text: string, rules: Rules) {
    this.text = text;
    this.rules = rules;
    this.isReal = rules.realDivision ?? false;
  }

  parse(): Expression {
    if (this.text === '') throw mistake('asm.missingValue');
    const expression = this.operations(0);
    if (this.at < this.text.length) this.fail();
    return expression;
  }

  private fail(): never {
    throw /^["']/.test(this.text.slice(this.at)) && !this.take(STRING_HERE)
      ? mistake('asm.openString')
      : mistake('asm.expression', { text: this.text });
  }

  private take(pattern: RegExp): RegExpExecArray | undefined {
    while (/\s/.test(this.text[this.at] ?? '')) this.at++;
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text) ?? undefined;
    this.at += found?.[0].length ?? 0;
    return found;
  }

  private operations(loosest: number): Expression {
    let left = this.term();
    for (;;) {
      const start = this.at;
      const written = this.take(OPERATOR)?.[0].toLowerCase();
      if (written === undefined) return left;
      const operator = SYNONYMS[written] ?? written;
      const level = LEVELS.findIndex((operations) => operator in operations);
      if (level < loosest) {
        this.at = start;
        return left;
      }
      const right = this.rules.leftToRight ? this.term() : this.operations(level + 1);
      left = this.combine(operator, LEVELS[level][operator], left, right);
    }
  }

  private combine(operator: string, operate: Operation, left: Expression, right: Expression): Expression {
    if (operator !== '/') return (scope) => operate(left(scope), right(scope));
    return (scope) => {
      const [a, b] = [left(scope), right(scope)];
      return this.isReal || !Number.isInteger(a) || !Number.isInteger(b) ? operate(a, b) : Math.trunc(operate(a, b));
    };
  }

  private term(): Expression {
    if (++this.depth > DEEPEST_NESTING) this.fail();
    const term = this.prefixed() ?? this.bracketed() ?? this.constant() ?? this.named();
    this.depth--;
    return term;
  }

  private prefixed(): Expression | undefined {
    const prefix = this.take(PREFIX)?.[0].toLowerCase();
    if (prefix === undefined) return undefined;
    const operand = this.term();
    return (scope) => PREFIXES[prefix](operand(scope));
  }

  private bracketed(): Expression | undefined {
    if (!this.take(/[([]/y)) return undefined;
    const inner = this.operations(0);
    return this.take(/[)\]]/y) ? inner : this.fail();
  }

  private constant(): Expression | undefined {
    const value = this.number() ?? this.characters();
    return value === undefined ? undefined : () => value;
  }

  private number(): number | undefined {
    for (const [pattern, base] of NUMBERS) {
      const digits = this.take(pattern)?.[1];
      if (digits !== undefined) return Number.parseInt(digits.replaceAll('_', ''), base);
    }
    const real = this.take(REAL_NUMBER)?.[0];
    this.isReal ||= real !== undefined;
    return real === undefined ? undefined : Number(real);
  }

  private characters(): number | undefined {
    const string = this.take(STRING_HERE)?.[0];
    if (string === undefined) return undefined;
    const codes = codesOfString(string);
    return codes.length === 1 ? codes[0] : this.fail();
  }

  private peek(): Expression {
    const address = this.operations(0);
    return this.take(/\)/y) ? (scope) => scope.peek?.(address(scope)) ?? this.fail() : this.fail();
  }

  private named(): Expression {
    if (this.take(/\$/y)) return (scope) => scope.address;
    const name = this.take(NAME_HERE)?.[0] ?? this.fail();
    if (!this.take(/\(/y)) return (scope) => scope.symbol(name);
    if (name.toLowerCase() === 'peek') return this.peek();
    this.isReal ||= REAL_FUNCTIONS.has(name.toLowerCase());
    const apply = REAL_FUNCTIONS.get(name.toLowerCase()) ?? WHOLE_FUNCTIONS.get(name.toLowerCase()) ?? this.fail();
    const operands = [this.operations(0)];
    while (this.take(/,/y)) operands.push(this.operations(0));
    return this.take(/\)/y) ? (scope) => apply(...operands.map((operand) => operand(scope))) : this.fail();
  }
}

/** Throws a Mistake if the text is no expression. */
export function parseExpression(text: string, rules: Rules = {}): Expression {
  return new Parser(text.trim(), rules).parse();
}
