// Goes through the source once, following its conditions, repeats, macros and includes.
import { DIRECTIVES } from './directives.ts';
import { encode, MNEMONICS } from './instructions.ts';
import { expandMacro, type Macro } from './macros.ts';
import type { Pass } from './pass.ts';
import { Mistake, mistake, problem } from './problems.ts';
import type { SourceFile } from './sources.ts';
import { type Piece, parseStatement, type Statement, type WordKind, type Words } from './statements.ts';
import { STRING, unquoted } from './strings.ts';
import type { Definition } from './symbol-table.ts';

const DEEPEST_NESTING = 64;
const MOST_ROUNDS = 0x10000;

const CONDITIONS = ['if', 'ifnot', 'ifdef', 'ifndef'];
const BRANCHES = ['else', 'elseif'];
const REPEATS = ['repeat', 'rept', 'dup'];
/** The word that each kind of block usually ends with. Assemblers differ, so any of them ends a macro or a loop. */
const USUAL_ENDS = new Map(Object.entries({ macro: 'endm', repeat: 'rend', rept: 'endm', dup: 'edup', while: 'wend' }));
const BODY_ENDS = ['mend', 'endm', 'endmacro', 'rend', 'endr', 'endrepeat', 'edup', 'wend', 'until'];
const INCLUDES = ['include', 'read'];
const TAKE_OPERANDS = [
  ...CONDITIONS,
  ...INCLUDES,
  'elseif',
  'until',
  'while',
  'macro',
  'rept',
  'dup',
  'equ',
  'defl',
  'let',
];
const MAY_STAND_ALONE = [...BODY_ENDS, 'repeat', 'else', 'endif', 'end'];
const VALUE_IN_BRACES = new RegExp(`${STRING.source}|(?<=[\\w.@}])\\{([^{}]+)\\}`, 'g');

/** The pieces from `from` up to, but not including, `to`. */
interface Span {
  readonly pieces: readonly Piece[];
  readonly from: number;
  readonly to: number;
}

export class Reader implements Words {
  /** Indented words that were taken for labels, though they have no colon. */
  readonly loneWords: Definition[] = [];
  private readonly pass: Pass;
  private readonly macros = new Map<string, Macro>();
  private readonly statements = new Map<Piece, Statement | Mistake>();
  private depth = 0;
  private macroDepth = 0;
  private hasEnded = false;

  constructor(pass: Pass) {
    this.pass = pass;
  }

  readFile(file: SourceFile): void {
    if (++this.depth > DEEPEST_NESTING) throw mistake('asm.includeLoop', { name: file.name });
    this.readAll(this.pass.sources.piecesOf(file));
    this.hasEnded = false;
    this.depth--;
  }

  private readAll(pieces: readonly Piece[]): void {
    this.read({ pieces, from: 0, to: pieces.length });
  }

  private read({ pieces, from, to }: Span): void {
    for (let at = from; at < to && !this.hasEnded; at++) {
      this.visit(pieces[at]);
      const statement = this.parse(this.withValuesInNames(pieces[at]));
      if (statement instanceof Mistake) {
        this.pass.report(statement, 'error');
      } else if (CONDITIONS.includes(statement.word) || USUAL_ENDS.has(statement.word)) {
        at = this.readBlock(statement, { pieces, from: at, to });
      } else if (at < to - 1 && /^end$/i.test(pieces[at].text) && (pieces[at].hasColon || !pieces[at].isIndented)) {
        // rasm has no END, so its sources use the word as a label. Stopping there would lose the rest in silence.
        this.pass.attempt(() => this.defineLabel({ label: pieces[at].text, word: '', operands: [] }, pieces[at]));
      } else {
        this.pass.attempt(() => this.run(statement, pieces[at]));
      }
    }
  }

  private visit(piece: Piece): void {
    this.pass.spend(1);
    this.pass.place = piece;
    if (this.macroDepth === 0) this.pass.usedAt = piece;
  }

  isUsedAsName(word: string): boolean {
    return this.pass.symbols.isUsed(word.replace(/^\./, ''));
  }

  kindOf(word: string): WordKind {
    const directive = DIRECTIVES.get(word);
    if (this.macros.has(word)) return this.macros.get(word)?.parameters.length ? 'takes-operands' : 'may-stand-alone';
    if (directive) return directive.operands[0] > 0 ? 'takes-operands' : 'may-stand-alone';
    if (MAY_STAND_ALONE.includes(word)) return 'may-stand-alone';
    return TAKE_OPERANDS.includes(word) ? 'takes-operands' : undefined;
  }

  private parse(piece: Piece): Statement | Mistake {
    let statement = this.statements.get(piece);
    try {
      statement ??= parseStatement(piece, this);
    } catch (error) {
      if (!(error instanceof Mistake) || error.isFatal) throw error;
      statement = error;
    }
    this.statements.set(piece, statement);
    return statement;
  }

  private withValuesInNames(piece: Piece): Piece {
    if (!piece.text.includes('{')) return piece;
    const text = piece.text.replace(VALUE_IN_BRACES, (whole, inner) => (inner ? `${this.pass.value(inner)}` : whole));
    return { ...piece, text };
  }

  private statementAt(pieces: readonly Piece[], at: number): Statement {
    const statement = this.parse(pieces[at]);
    return statement instanceof Mistake ? { word: '', operands: [] } : statement;
  }

  /** The places of the block's ELSEs and of its end, or undefined if it has no end. */
  private findParts({ pieces, from, to }: Span, isCondition: boolean): number[] | undefined {
    const parts: number[] = [];
    for (let at = from + 1, depth = 0; at < to; at++) {
      this.pass.spend(0.05);
      const { word } = this.statementAt(pieces, at);
      if (isCondition ? CONDITIONS.includes(word) : USUAL_ENDS.has(word)) depth++;
      else if (isCondition && depth === 0 && BRANCHES.includes(word)) parts.push(at);
      else if ((isCondition ? word === 'endif' : BODY_ENDS.includes(word)) && depth-- === 0) return [...parts, at];
    }
    return undefined;
  }

  /** Reads the block that opens at the start of the span, and gives the place of its last piece. */
  private readBlock(opening: Statement, span: Span): number {
    const { pieces, from } = span;
    const { word } = opening;
    const parts = this.findParts(span, CONDITIONS.includes(word));
    if (!parts) {
      const end = (USUAL_ENDS.get(word) ?? 'endif').toUpperCase();
      this.pass.report(problem('asm.unclosed', { name: word.toUpperCase(), end }), 'error');
      return from;
    }
    const end = parts[parts.length - 1];
    if (++this.depth > DEEPEST_NESTING * 4) throw mistake('asm.tooLong');
    if (word === 'macro') this.pass.attempt(() => this.defineMacro(opening, pieces.slice(from + 1, end)));
    else if (CONDITIONS.includes(word)) this.readBranches(pieces, [from, ...parts]);
    else this.readLoop(opening, { pieces, from: from + 1, to: end });
    this.depth--;
    return end;
  }

  private readBranches(pieces: readonly Piece[], starts: readonly number[]): void {
    let isDone = false;
    for (const [index, at] of starts.entries()) {
      const statement = this.statementAt(pieces, at);
      if (isDone && statement.word !== 'endif') continue;
      this.visit(pieces[at]);
      this.pass.attempt(() => this.defineLabel(statement, pieces[at]));
      if (statement.word === 'endif' || !this.holds(statement)) continue;
      isDone = true;
      this.read({ pieces, from: at + 1, to: starts[index + 1] });
    }
  }

  private holds({ word, operands }: Statement): boolean {
    const text = operands.join(',');
    if (word === 'else') return true;
    if (word === 'ifdef' || word === 'ifndef') {
      return (this.pass.symbols.has(text) || this.macros.has(text.toLowerCase())) === (word === 'ifdef');
    }
    return (this.pass.value(text) !== 0) !== (word === 'ifnot');
  }

  private readLoop(opening: Statement, body: Span): void {
    const { pass } = this;
    const [opener, closer] = [body.pieces[body.from - 1], body.pieces[body.to]];
    const closing = this.statementAt(body.pieces, body.to);
    const isCounted = REPEATS.includes(opening.word) && closing.word !== 'until';
    // rasm's counter starts at 1, and pasmo's at 0.
    const [count = '', counter, first = opening.word === 'repeat' ? '1' : '0', step = '1'] = opening.operands;
    const rounds = isCounted ? pass.value(count, 0, MOST_ROUNDS) : Infinity;
    pass.attempt(() => this.defineLabel(opening, opener));
    for (let round = 0; round < rounds && !this.hasEnded; round++) {
      this.visit(opener);
      if (round === MOST_ROUNDS) throw mistake('asm.tooLong');
      if (opening.word === 'while' && !this.holds(opening)) break;
      if (counter) pass.attempt(() => this.assign(counter, `${first}+${round}*(${step})`));
      pass.symbols.inExpansion(() => this.read(body));
      this.visit(closer);
      if (closing.word === 'until' && this.holds(closing)) break;
    }
  }

  /** The name comes after the word MACRO, or in front of it. */
  private defineMacro({ label, operands }: Statement, body: readonly Piece[]): void {
    const words = operands.flatMap((operand) => operand.split(/[\s(){}]+/)).filter((word) => word !== '');
    const name = label ?? words.shift();
    if (name === undefined) throw mistake('asm.needsName', { name: 'MACRO' });
    this.macros.set(name.toLowerCase(), { name, parameters: words, body });
    // A word that was a label until now may be this macro.
    this.statements.clear();
  }

  private useMacro(macro: Macro, operands: readonly string[]): void {
    if (this.macroDepth >= DEEPEST_NESTING) throw mistake('asm.macroLoop', { name: macro.name });
    this.pass.symbols.inExpansion((use) => {
      const body = this.pass.attempt(() => expandMacro(macro, operands, use)) ?? [];
      this.macroDepth++;
      this.readAll(body);
      this.macroDepth--;
    });
  }

  private assign(name: string, expression: string, kind: 'variable' | 'constant' = 'variable'): void {
    this.pass.symbols.define(name, this.pass.real(expression), kind, this.pass.place);
  }

  private defineLabel({ label, word }: Statement, piece: Piece): void {
    if (label === undefined) return;
    const definition = this.pass.symbols.define(label, this.pass.address, 'label', piece);
    const mayBeInstruction = piece.isIndented || MNEMONICS.has(label.toLowerCase());
    if (word === '' && mayBeInstruction && !piece.hasColon && !/^[.@]/.test(label)) this.loneWords.push(definition);
  }

  private run(statement: Statement, piece: Piece): void {
    const { pass } = this;
    const { label, word, operands } = statement;
    if (word === 'equ' || word === 'defl' || word === '=' || (word === 'set' && label && operands.length === 1)) {
      if (label === undefined) throw mistake('asm.needsName', { name: word.toUpperCase() });
      this.assign(label, operands.join(','), word === 'equ' ? 'constant' : 'variable');
      return;
    }
    pass.attempt(() => this.defineLabel(statement, piece));
    const [macro, directive] = [this.macros.get(word), DIRECTIVES.get(word)];
    if (macro) {
      this.useMacro(macro, operands);
    } else if (MNEMONICS.has(word)) {
      for (const instruction of encode(word, operands, pass)) pass.emit(instruction);
    } else if (directive) {
      const [fewest, most] = directive.operands;
      if (operands.length < fewest || operands.length > most)
        throw mistake('asm.operandCount', { name: word.toUpperCase() });
      pass.dialect ??= directive.dialect;
      directive.run(pass, operands, word);
    } else if (INCLUDES.includes(word)) {
      if (word === 'read') pass.dialect ??= 'maxam';
      this.readFile(pass.sources.find(unquoted(operands.join(',')), piece.file));
    } else if (word === 'let') {
      const [, name, expression] = /^([^\s=]+)\s*=(.*)/s.exec(operands.join(',')) ?? [];
      if (name === undefined) throw mistake('asm.expression', { text: operands.join(',') });
      this.assign(name, expression);
    } else if (word === 'end') {
      if (operands.length > 0) pass.entry = pass.value(operands[0], 0, 0xffff);
      this.hasEnded = true;
    } else if (word !== '') {
      throw mistake('asm.unopened', { name: word.toUpperCase() });
    }
  }
}
