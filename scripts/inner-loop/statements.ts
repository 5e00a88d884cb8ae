import type { ESTree } from 'vite';
import { memberOf, translate } from './expressions.ts';
import type { Scope } from './scope.ts';
import { codeOf, discard, fixed, isKnown, knownOf, type NumberType, typeOf, type Value } from './values.ts';

type Node = ESTree.Node;

/** Gives a name, or the names of `{ a, b }`, their values. One that is known and never changes needs no local. */
export function bind(scope: Scope, pattern: Node, value: Value, changes: (name: string) => boolean): string {
  if (pattern.type === 'ObjectPattern') {
    const object = knownOf(value) as object;
    const bindMember = ({ key, value: target }: ESTree.BindingProperty): string => {
      const member = scope.activation.locals.within(() =>
        memberOf(scope, object, (key as ESTree.IdentifierName).name).read(),
      );
      return bind(scope, target, member, changes);
    };
    return (pattern.properties as ESTree.BindingProperty[]).map(bindMember).join('');
  }
  // Every operand is passed, so a default is never used.
  if (pattern.type === 'AssignmentPattern') return bind(scope, pattern.left, value, changes);
  if (pattern.type !== 'Identifier') throw new Error(`A ${pattern.type} is not translated.`);
  if (isKnown(value) && !changes(pattern.name)) {
    scope.declare(pattern.name, fixed(value.known));
    return '';
  }
  const local = scope.activation.locals.take(typeOf(value) as NumberType);
  scope.declare(pattern.name, local);
  return local.write(codeOf(value));
}

function declare(scope: Scope, { declarations, kind }: ESTree.VariableDeclaration): string {
  const codes = declarations.map(({ id, init }) =>
    bind(scope, id, init ? translate(scope, init) : { known: 0 }, () => kind !== 'const'),
  );
  return codes.join('');
}

function sequence(scope: Scope, statements: readonly Node[]): string {
  let code = '';
  for (const statement of statements) {
    const next = translateStatement(scope, statement);
    code += next;
    // What follows may use a part that this machine does not have.
    if (next.startsWith('(br $')) break;
  }
  return code;
}

function branch(scope: Scope, { test, consequent, alternate }: ESTree.IfStatement): string {
  const value = translate(scope, test, 'test');
  const codeOfArm = (arm: Node | null): string => (arm ? translateStatement(scope, arm) : '');
  if (isKnown(value)) return codeOfArm(value.known ? consequent : alternate);
  return `(if ${value.code} (then ${codeOfArm(consequent)}) (else ${codeOfArm(alternate)}))`;
}

function loop(scope: Scope, node: ESTree.ForStatement | ESTree.WhileStatement | ESTree.DoWhileStatement): string {
  const { init, update } = node.type === 'ForStatement' ? node : { init: null, update: null };
  const [end, next, again] = [
    scope.declareLabel('break'),
    scope.declareLabel('continue'),
    scope.activation.locals.label(),
  ];
  const start = init ? translateStatement(scope, init) : '';
  const test = node.test ? codeOf(translate(scope, node.test, 'test')) : '(i32.const 1)';
  const entry = node.type === 'DoWhileStatement' ? '' : `(br_if ${end} (i32.eqz ${test}))`;
  const round = `(block ${next} ${translateStatement(scope, node.body)}) ${update ? translateStatement(scope, update) : ''}`;
  return `${start} (block ${end} ${entry} (loop ${again} ${round} (br_if ${again} ${test})))`;
}

/** The array is known, so the body is written out for each of its elements. */
function unroll(scope: Scope, { left, right, body }: ESTree.ForOfStatement): string {
  const elements = knownOf(translate(scope, right)) as unknown[];
  const [{ id }] = (left as ESTree.VariableDeclaration).declarations;
  const end = scope.declareLabel('break');
  const rounds = elements.map((_, index) =>
    scope.inner((inner) => {
      const start = bind(inner, id, memberOf(inner, elements, index).read(), () => false);
      return `(block ${inner.declareLabel('continue')} ${start} ${translateStatement(inner, body)})`;
    }),
  );
  return `(block ${end} ${rounds.join('')})`;
}

/** The cases are small numbers, from 0 up. */
function choose(scope: Scope, { discriminant, cases }: ESTree.SwitchStatement): string {
  const values = cases.map(({ test }) => test && (knownOf(translate(scope, test)) as number));
  const end = scope.declareLabel('break');
  const starts = cases.map(() => scope.activation.locals.label());
  const labelOf = (value: number | null): string => {
    if (values.includes(value)) return starts[values.indexOf(value)];
    return value === null ? end : labelOf(null);
  };
  const labels = Array.from({ length: Math.max(...values.map(Number)) + 1 }, (_, value) => labelOf(value));
  const jump = `(br_table ${labels.join(' ')} ${labelOf(null)} ${codeOf(translate(scope, discriminant))})`;
  const openings = starts.map((label) => `block ${label} `).reverse();
  const bodies = cases.map(({ consequent }) => ` end ${sequence(scope, consequent)}`);
  return `(block ${end} ${openings.join('')} ${jump} ${bodies.join('')})`;
}

export function translateStatement(scope: Scope, node: Node): string {
  switch (node.type) {
    case 'BlockStatement':
      return scope.inner((inner) => sequence(inner, node.body));
    case 'VariableDeclaration':
      return declare(scope, node);
    case 'IfStatement':
      return branch(scope, node);
    case 'ForStatement':
    case 'WhileStatement':
    case 'DoWhileStatement':
      return scope.inner((inner) => loop(inner, node));
    case 'ForOfStatement':
      return scope.inner((inner) => unroll(inner, node));
    case 'SwitchStatement':
      return scope.inner((inner) => choose(inner, node));
    case 'BreakStatement':
    case 'ContinueStatement':
      if (node.label) throw new Error('A label is not translated.');
      return `(br ${node.type === 'BreakStatement' ? scope.labels.break : scope.labels.continue})`;
    case 'ReturnStatement':
      scope.activation.returnsValue ||= node.argument !== null;
      return `(br ${scope.labels.return} ${node.argument ? codeOf(translate(scope, node.argument)) : ''})`;
    default:
      return discard(translate(scope, node.type === 'ExpressionStatement' ? node.expression : node, 'effect'));
  }
}
