// Fails if code that runs in a browser uses what one of the oldest browsers lacks, by MDN's data.
// The build lowers syntax and adds prefixes, so this looks at what it cannot mend: APIs and CSS.
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import data from '@mdn/browser-compat-data/forLegacyNode';
import ts from 'typescript';
import { OLDEST_BROWSERS } from './oldest-browsers.js';

/** What some of those browsers lack and can do without: hints to the keyboard, cursors and trim. */
const OPTIONAL = [
  // Called only where it exists.
  /^api\.Navigator\.setAppBadge$/,
  // A printed sheet gets the browser's own margins and breaks.
  /^css\.(at-rules\.page|properties\.break-after\.avoid)$/,
  /^html\.global_attributes\.(autocapitalize|autocorrect)$/,
  /^css\.properties\.(cursor|resize|field-sizing|forced-color-adjust|text-size-adjust)\b/,
  /^css\.properties\.(scrollbar-|-webkit-)/,
];

const ENTRIES = /^src\/(web|embed|board)\/|browser-worker\.ts$/;

function isSupported({ support }, browser) {
  const isOldEnough = (version) =>
    version.replace('≤', '').localeCompare(OLDEST_BROWSERS[browser], 'en', { numeric: true }) <= 0;
  return [support[browser]]
    .flat()
    .some(
      ({ version_added: added, version_removed: removed, flags }) =>
        added && !flags && isOldEnough(added) && !(removed && isOldEnough(removed)),
    );
}

function lookUp(path) {
  return path.split('.').reduce((node, key) => node?.[key], data)?.__compat;
}

/** MDN's names for a use of something that TypeScript's own libraries declare. */
function* scriptFeatures(file, program) {
  const checker = program.getTypeChecker();
  const isBuiltIn = (symbol) =>
    symbol?.declarations?.some((it) => program.isSourceFileDefaultLibrary(it.getSourceFile()));
  const nodes = [file];
  for (const node of nodes) {
    if (ts.isTypeNode(node)) continue;
    node.forEachChild((child) => void nodes.push(child));
    if (ts.isJsxAttribute(node))
      yield `html.global_attributes.${node.name.getText().toLowerCase()}`;
    if (!ts.isIdentifier(node) || !isBuiltIn(checker.getSymbolAtLocation(node))) continue;
    const { parent, text } = node;
    if (!ts.isPropertyAccessExpression(parent) || parent.name !== node) {
      yield* [`api.${text}`, `api.Window.${text}`, `javascript.builtins.${text}`];
      continue;
    }
    const owner = parent.expression.getText();
    yield* [`api.${owner}.${text}_static`, `javascript.builtins.${owner}.${text}`];
    const type = checker.getTypeAtLocation(parent.expression).getNonNullableType();
    const types = type.isUnionOrIntersection() ? [...type.types] : [type];
    for (const it of types) {
      types.push(...(it.getBaseTypes() ?? []));
      const name = it.symbol?.name.replace(/^Readonly/, '');
      yield* [`api.${name}.${text}`, `javascript.builtins.${name}.${text}`];
    }
  }
}

function* styleFeatures(source) {
  const css = source.replace(/\/\*.*?\*\/|var\(--[\w-]+/gs, '');
  for (const [, name] of css.matchAll(/@([\w-]+)/g)) yield `css.at-rules.${name}`;
  for (const [, name] of css.matchAll(/:([a-z][\w-]*)/g)) yield `css.selectors.${name}`;
  for (const [, name] of css.matchAll(/([\w-]+)\(/g))
    yield* ['', 'color.', 'gradient.', 'image.'].map((kind) => `css.types.${kind}${name}`);
  for (const [, name, value] of css.matchAll(/([\w-]+):\s([^;{}]*);/g)) {
    yield `css.properties.${name}`;
    for (const word of value.match(/[a-z][\w-]*/g) ?? []) yield `css.properties.${name}.${word}`;
  }
}

const pathOf = (file) => relative('.', file).replaceAll('\\', '/');
const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
const program = ts.createProgram(
  fileNames.filter((file) => ENTRIES.test(pathOf(file))),
  options,
);
const uses = [
  ...program
    .getSourceFiles()
    .filter(({ fileName }) => pathOf(fileName).startsWith('src/'))
    .map((file) => [file.fileName, scriptFeatures(file, program)]),
  ...ts.sys
    .readDirectory('src', ['.css'])
    .map((file) => [file, styleFeatures(readFileSync(file, 'utf8'))]),
];

const known = new Set();
for (const [file, features] of uses) {
  for (const feature of new Set(features)) {
    const facts = lookUp(feature);
    if (!facts) continue;
    known.add(feature);
    const lacking = Object.keys(OLDEST_BROWSERS).filter((browser) => !isSupported(facts, browser));
    if (lacking.length === 0 || OPTIONAL.some((it) => it.test(feature))) continue;
    const names = lacking.map((browser) => `${browser} ${OLDEST_BROWSERS[browser]}`);
    console.error(`${pathOf(file)}: ${feature} is not in ${names.join(', ')}`);
    process.exitCode = 1;
  }
}
console.log(`Checked ${known.size} features in ${uses.length} files`);
