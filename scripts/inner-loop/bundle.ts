// The machine's source as one module, in which every top-level name is unique and can be looked up.
import { build, type ESTree, parseAst, type Rolldown } from 'vite';

export type FunctionSyntax = ESTree.Function | ESTree.ArrowFunctionExpression;

export interface Bundle {
  valueOf(name: string): unknown;
  syntaxOf(routine: object): FunctionSyntax;
}

/** The text of a function, an arrow, or a method or accessor. */
function parseFunction(text: string): FunctionSyntax {
  const isMember = !/^(function\b|\()/.test(text);
  const [statement] = parseAst(isMember ? `({${text}})` : `(${text})`, { preserveParens: false }).body;
  const { expression } = statement as ESTree.ExpressionStatement;
  const syntax =
    expression.type === 'ObjectExpression' ? (expression.properties[0] as ESTree.ObjectProperty).value : expression;
  return syntax as FunctionSyntax;
}

export async function loadBundle(entry: string): Promise<Bundle> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    ssr: { noExternal: true },
    resolve: { alias: { fflate: 'fflate/browser' } },
    build: { ssr: entry, write: false, minify: false, target: 'esnext' },
  })) as Rolldown.RolldownOutput;
  const text = `${output[0].code}\nexport const lookUp = (name) => eval(name);`;
  const { lookUp } = await import(`data:text/javascript;base64,${Buffer.from(text).toString('base64')}`);
  const parsed = new Map<object, FunctionSyntax>();
  return {
    valueOf: lookUp,
    syntaxOf(routine) {
      if (!parsed.has(routine)) parsed.set(routine, parseFunction(String(routine)));
      return parsed.get(routine) as FunctionSyntax;
    },
  };
}
