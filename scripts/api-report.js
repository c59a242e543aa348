// Compares the built package's public API with the committed report; --update rewrites the report.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import ts from 'typescript';

const REPORT = 'docs/api-report.txt';
const CURRENT = '.cache/api-report.txt';

/** Without comments and in a fixed order, so that only a change of the API shows. */
function declarationsOf(path) {
  const source = ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest);
  const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });
  const print = (node) => printer.printNode(ts.EmitHint.Unspecified, node, source);
  const sorted = (nodes) => nodes.toSorted((one, other) => (print(one) < print(other) ? -1 : 1));
  const inOrder = (given) => {
    const node = ts.visitEachChild(given, inOrder, undefined);
    if (ts.isUnionTypeNode(node)) return ts.factory.createUnionTypeNode(sorted(node.types));
    if (ts.isTypeLiteralNode(node)) return ts.factory.createTypeLiteralNode(sorted(node.members));
    return node;
  };
  return source.statements
    .map((statement) => print(inOrder(statement)))
    .map((text) =>
      text.startsWith('export {') ? text.replace(/(?<=[{,]) | (?=})/g, '\n    ') : text,
    )
    .sort()
    .join('\n');
}

const { name, bin, exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const entries = Object.entries(exports).filter(([, target]) => target.types);
const report = `${[
  '// The public API, written by `npm run api:update` from the built types and compared in CI.',
  JSON.stringify({ bin, exports }, null, 2),
  ...entries.map(
    ([subpath, { types }]) => `// ${name}${subpath.slice(1)}\n${declarationsOf(types)}`,
  ),
].join('\n\n')}\n`;

if (process.argv.includes('--update')) {
  writeFileSync(REPORT, report);
} else if (readFileSync(REPORT, 'utf8').replaceAll('\r\n', '\n') !== report) {
  mkdirSync('.cache', { recursive: true });
  writeFileSync(CURRENT, report);
  spawnSync('git', ['--no-pager', 'diff', '--no-index', REPORT, CURRENT], { stdio: 'inherit' });
  console.error('The public API has changed. If that is meant, run: npm run api:update');
  process.exitCode = 1;
}
