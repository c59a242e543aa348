// Each folder of src imports only from those before it. See docs/architecture.md.
const LAYERS = [
  'rules',
  'notation',
  'game',
  'diagram',
  'engine',
  'protocol',
  'server',
  'web',
  'cli',
];
const TESTS = '\\.test\\.tsx?$|/testing/';

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...LAYERS.slice(0, -1).map((layer, index) =>
      forbid(
        `${layer}-imports-upwards`,
        { path: `^src/${layer}/` },
        { path: `^src/(${LAYERS.slice(index + 1).join('|')})/` },
      ),
    ),
    forbid('web-imports-server', { path: '^src/web/' }, { path: '^src/server/' }),
    forbid('web-imports-node', { path: '^src/web/' }, { dependencyTypes: ['core'] }),
    forbid(
      'library-imports-a-package',
      { path: '^src/(index\\.ts|rules/|notation/|game/|diagram/)' },
      { pathNot: '^src/' },
    ),
    forbid(
      'circular',
      {},
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
    ),
  ],
  options: {
    exclude: { path: TESTS },
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'types', 'default'],
    },
  },
};
