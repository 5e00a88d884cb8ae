import type { ESTree } from 'vite';
import { ACCESSES } from './layout.ts';
import type { Callee } from './module.ts';
import type { Scope } from './scope.ts';
import {
  after,
  codeOf,
  discard,
  effect,
  integer,
  isKnown,
  knownOf,
  operate,
  type Place,
  typeOf,
  type Value,
} from './values.ts';

type Node = ESTree.Node;

/** What an expression is wanted for. A test needs only to be true or false, and an effect gives nothing. */
export type Use = 'value' | 'test' | 'effect';

/** The object that has this property itself, from `start` up the chain of prototypes. */
function ownerOf(start: object | null, key: string | number): object | undefined {
  if (start === null) return undefined;
  return Object.hasOwn(start, key) ? start : ownerOf(Object.getPrototypeOf(start), key);
}

export function memberOf(scope: Scope, self: object, key: string | number, start = self): Place {
  const { module } = scope.activation;
  const home = ownerOf(start, key);
  const { get, set } = (home && Object.getOwnPropertyDescriptor(home, key)) ?? {};
  if (!get || ArrayBuffer.isView(self)) return module.layout.field(self, key);
  return {
    read: () => module.call(scope, { routine: get, self, home }, []),
    write: set && ((code) => discard(module.call(scope, { routine: set, self, home }, [integer(code)]))),
  };
}

/** The object before the dot, and where the search for its member starts. */
function objectOf(scope: Scope, node: Node): [self: object, start: object] {
  const { self, home } = scope.activation;
  if (node.type === 'Super') return [self as object, Object.getPrototypeOf(home)];
  const object = knownOf(translate(scope, node)) as object;
  return [object, object];
}

/** `isReused` keeps the index in a local, for a place that is both read and written. */
function placeOf(scope: Scope, node: Node, isReused = false): Place {
  if (node.type === 'Identifier') return scope.find(node.name);
  if (node.type !== 'MemberExpression') throw new Error(`A ${node.type} cannot be assigned to.`);
  const [object, start] = objectOf(scope, node.object);
  if (!node.computed) return memberOf(scope, object, node.property.name, start);
  const { module, locals } = scope.activation;
  const index = translate(scope, node.property);
  if (Array.isArray(object) && isKnown(index)) return memberOf(scope, object, index.known as number);
  const access = ACCESSES[object.constructor.name.replace('Array', '') || 'Int32'];
  const offset = codeOf(access.shift === 0 ? index : operate('<<', index, { known: access.shift }));
  if (!isReused) return module.layout.element(object as number[], access, offset);
  const kept = locals.take();
  return { ...module.layout.element(object as number[], access, kept.read().code), setUp: kept.write(offset) };
}

/** `next` gives the new value from the old. The result is the new one, unless `givesOld`. */
function assign(scope: Scope, place: Place, use: Use, next: (old: Place) => Value, givesOld = false): Value {
  const { setUp = '', write } = place;
  if (!write) throw new Error('This cannot be changed.');
  if (use === 'effect') return effect(setUp + write(codeOf(next(place))));
  const result = scope.activation.locals.take();
  const kept = result.write(codeOf(givesOld ? place.read() : next(place)));
  return after(setUp + kept + write(codeOf(givesOld ? next(result) : result.read())), result.read());
}

/** `a && b` or `a || b`. */
function logical(scope: Scope, operator: string, first: () => Value, second: Node, use: Use): Value {
  if (operator !== '&&' && operator !== '||') throw new Error(`The operator ${operator} is not translated.`);
  const kept = scope.activation.locals.take();
  const left = first();
  if (isKnown(left)) return Boolean(left.known) === (operator === '&&') ? translate(scope, second, use) : left;
  const right = codeOf(translate(scope, second, use === 'effect' ? 'value' : use));
  if (operator === '&&') return integer(`(if (result i32) ${left.code} (then ${right}) (else (i32.const 0)))`);
  const { code } = kept.read();
  return after(kept.write(left.code), integer(`(if (result i32) ${code} (then ${code}) (else ${right}))`));
}

/** `Math.min` or `Math.max`. */
function extreme(scope: Scope, comparison: '<' | '>', operands: readonly Node[]): Value {
  const { locals } = scope.activation;
  const [best, other] = [locals.take(), locals.take()];
  const [first, ...rest] = operands.map((operand) => codeOf(translate(scope, operand)));
  const isBetter = codeOf(operate(comparison, best.read(), other.read()));
  const choose = best.write(`(select ${best.read().code} ${other.read().code} ${isBetter})`);
  return after(best.write(first) + rest.map((code) => other.write(code) + choose).join(''), best.read());
}

/** A DataView's getter or setter. The source always asks for little-endian order. */
function viewAccess(scope: Scope, view: DataView, method: string, [offset, value]: readonly Node[]): Value {
  const access = ACCESSES[method.slice('get'.length)];
  const place = scope.activation.module.layout.element(view, access, codeOf(translate(scope, offset)));
  return method.startsWith('get') ? place.read() : assign(scope, place, 'effect', () => translate(scope, value));
}

function call(scope: Scope, { callee, arguments: operands }: ESTree.CallExpression, use: Use): Value {
  const { module } = scope.activation;
  const values = (): Value[] => operands.map((operand) => translate(scope, operand));
  if (callee.type !== 'MemberExpression' || callee.computed) {
    return module.call(scope, { routine: knownOf(translate(scope, callee)) as object }, values());
  }
  const [self, start] = objectOf(scope, callee.object);
  const { name } = callee.property;
  if (self === undefined && callee.optional) return effect('');
  if (self === Math && (name === 'min' || name === 'max')) return extreme(scope, name === 'min' ? '<' : '>', operands);
  if (self instanceof DataView) return viewAccess(scope, self, name, operands);
  const method: Callee = { routine: Reflect.get(start, name), self, home: ownerOf(start, name) };
  const passed = values();
  return module.callOutside(self, name, passed, use !== 'effect') ?? module.call(scope, method, passed);
}

function binary(scope: Scope, { operator, left, right }: ESTree.BinaryExpression): Value {
  if (operator === '|' && left.type === 'BinaryExpression' && left.operator === '/') {
    // The fraction is dropped at once, as in `(a / b) | 0`.
    const [dividend, divisor] = [left.left, left.right].map((operand) => codeOf(translate(scope, operand)));
    return operate('|', integer(`(i32.div_s ${dividend} ${divisor})`), translate(scope, right));
  }
  return operate(operator, translate(scope, left), translate(scope, right));
}

function unary(scope: Scope, { operator, argument }: ESTree.UnaryExpression): Value {
  if (operator === '-') return operate('-', { known: 0 }, translate(scope, argument));
  if (operator === '~') return operate('^', translate(scope, argument), { known: -1 });
  if (operator !== '!') throw new Error(`The operator ${operator} is not translated.`);
  const test = translate(scope, argument, 'test');
  return isKnown(test) ? { known: !test.known } : integer(`(i32.eqz ${test.code})`);
}

function conditional(scope: Scope, node: ESTree.ConditionalExpression, use: Use): Value {
  const test = translate(scope, node.test, 'test');
  if (isKnown(test)) return translate(scope, test.known ? node.consequent : node.alternate, use);
  const [yes, no] = [translate(scope, node.consequent), translate(scope, node.alternate)];
  const type = typeOf(yes);
  return { code: `(if (result ${type}) ${test.code} (then ${codeOf(yes)}) (else ${codeOf(no)}))`, type };
}

function assignment(scope: Scope, { operator, left, right }: ESTree.AssignmentExpression, use: Use): Value {
  const operation = operator.slice(0, -1);
  return assign(scope, placeOf(scope, left, operation !== '' || use !== 'effect'), use, (old) => {
    if (operation === '') return translate(scope, right);
    if (operation === '||' || operation === '&&') return logical(scope, operation, () => old.read(), right, 'value');
    return operate(operation, old.read(), translate(scope, right));
  });
}

function translateNode(scope: Scope, node: Node, use: Use): Value {
  switch (node.type) {
    case 'Literal':
      return { known: node.value };
    case 'ThisExpression':
      return { known: scope.activation.self };
    case 'Identifier':
    case 'MemberExpression':
      return placeOf(scope, node).read();
    case 'ChainExpression':
      return translate(scope, node.expression, use);
    case 'UnaryExpression':
      return unary(scope, node);
    case 'BinaryExpression':
      return binary(scope, node as ESTree.BinaryExpression);
    case 'LogicalExpression':
      return logical(
        scope,
        node.operator,
        () => translate(scope, node.left, use === 'test' ? use : 'value'),
        node.right,
        use,
      );
    case 'ConditionalExpression':
      return conditional(scope, node, use);
    case 'AssignmentExpression':
      return assignment(scope, node, use);
    case 'UpdateExpression': {
      const next = (old: Place): Value => operate(node.operator[0], old.read(), { known: 1 });
      return assign(scope, placeOf(scope, node.argument, true), use, next, !node.prefix);
    }
    case 'SequenceExpression':
      return effect(node.expressions.map((part) => discard(translate(scope, part, 'effect'))).join(''));
    case 'CallExpression':
      return call(scope, node, use);
    default:
      throw new Error(`A ${node.type} is not translated.`);
  }
}

export function translate(scope: Scope, node: Node, use: Use = 'value'): Value {
  const value = scope.activation.locals.within(() => translateNode(scope, node, use));
  return use === 'test' && isKnown(value) ? { known: Boolean(value.known) } : value;
}
