// Holds our own code to the oldest browsers that the site supports. It goes by names, and so does not see what a
// library uses: for that, the browser tests take the newer APIs out of Chromium.
import { readdirSync, readFileSync } from 'node:fs';
import { parseSync, Visitor } from 'vite';
import { expect, it } from 'vitest';
import { OLDEST_BROWSERS } from '../../scripts/browsers.ts';
import { FEATURES } from './compat-data.ts';

const SOURCE = new URL('../../src/', import.meta.url);
/** The page does without each of these where it is missing. */
const OPTIONAL = ['navigator.storage'];

const lacking = FEATURES.filter(({ isSupported }) => !isSupported);
const everywhere = new Set(FEATURES.filter(({ isSupported }) => isSupported).map(({ member }) => member));
const GLOBALS = new Set(
  lacking.filter(({ owner, member }) => !member || owner === 'Window').map(({ owner, member }) => member ?? owner),
);
const MEMBERS = new Set(lacking.map(({ owner, member }) => `${owner}.${member}`.toLowerCase()));
/** A method is known only by its name, so those of rarer interfaces would be mistaken for a library's. */
const COMMON =
  /^(?:HTML\w*Element|Element|Node|Document|Navigator|Blob|Response|ReadableStream|IDB\w+|\w*Canvas\w*|Audio\w+)$/;
const METHODS = new Set(
  lacking
    .filter(({ owner, isLanguage }) => isLanguage || COMMON.test(owner))
    .map(({ member }) => member)
    .filter((member) => !everywhere.has(member)),
);
const ITERATOR_HELPERS = new Set(lacking.filter(({ owner }) => owner === 'Iterator').map(({ member }) => member));

/** What some code uses that is missing somewhere. `ours` gathers the names that it defines itself. */
function usesOf(name, code, ours) {
  const found = [];
  const define = ({ key, id }) => ours.add((key ?? id)?.name);
  const call = ({ callee, optional }) => {
    if (callee.type === 'Identifier' && GLOBALS.has(callee.name)) found.push({ name: callee.name, text: callee.name });
    const method = callee.type === 'MemberExpression' && !callee.computed && !optional && callee.property.name;
    if (METHODS.has(method)) found.push({ name: method, text: `.${method}()` });
    const source = callee.object?.callee;
    const isOfIterator =
      /^(?:keys|values|entries|matchAll)$/.test(source?.property?.name) && source.object.name !== 'Object';
    if (isOfIterator && ITERATOR_HELPERS.has(method)) found.push({ text: `.${source.property.name}().${method}()` });
  };
  const definers = [
    'MethodDefinition',
    'PropertyDefinition',
    'TSMethodSignature',
    'TSPropertySignature',
    'ClassDeclaration',
    'FunctionDeclaration',
    'VariableDeclarator',
  ];
  new Visitor({
    ...Object.fromEntries(definers.map((type) => [type, define])),
    CallExpression: call,
    NewExpression: call,
    MemberExpression({ object, property }) {
      const text = `${object.name}.${property.name}`;
      if (/^(?:[A-Z][a-z]|URL|JSON|document|navigator)/.test(text) && MEMBERS.has(text.toLowerCase()))
        found.push({ name: object.name, text });
    },
  }).visit(parseSync(name, code).program);
  return found;
}

function missingFrom(files) {
  const ours = new Set();
  const uses = files.flatMap(([file, code]) => usesOf(file, code, ours).map((use) => ({ ...use, file })));
  ours.delete(undefined);
  return uses
    .filter(({ name, text }) => !ours.has(name) && !OPTIONAL.includes(text))
    .map(({ file, text }) => `${file}: ${text}`);
}

it('finds what an old browser lacks', () => {
  const code =
    'URL.canParse(a); Promise.withResolvers(); a.union(b); a.values().map(f); requestIdleCallback(f); a.toSorted();';
  expect(new Set(missingFrom([['a.ts', code]]).map((use) => /(\w+)\W*$/.exec(use)[1]))).toEqual(
    new Set(['canParse', 'withResolvers', 'union', 'map', 'requestIdleCallback']),
  );
});

it('finds nothing of the kind in what the site is made of', () => {
  const files = readdirSync(SOURCE, { recursive: true }).filter(
    (file) => /\.tsx?$/.test(file) && !/^(?:cli|api|generated)\b/.test(file),
  );
  expect(missingFrom(files.map((file) => [file, readFileSync(new URL(file, SOURCE), 'utf8')]))).toEqual([]);
});

it('names the same browsers as the manual', () => {
  const { chrome, firefox, safari } = OLDEST_BROWSERS;
  const manual = readFileSync(new URL('../../docs/getting-started.md', import.meta.url), 'utf8').replace(/\s+/g, ' ');
  expect(manual).toContain(`Chrome or Edge ${chrome}, Firefox ${firefox} and Safari ${safari}`);
});
