// Each folder imports only from those before it. See docs/developing/architecture.md.
const LAYERS = [
  'rules',
  'variants',
  'notation',
  'game',
  'diagram',
  'pictures',
  'tables',
  'engine',
  'solver',
  'review',
  'exercise',
  'openings',
  'match',
  'protocol',
  'client',
  'server',
  'board',
  'embed',
  'web',
  'cli',
  'entries',
];
const BOARD_LAYERS = [
  'model',
  'texts',
  'host',
  'state',
  'plane',
  'flat',
  'stack',
  'cube',
  'controls',
];
const WEB_LAYERS = ['kit', 'shared', 'features', 'shell'];
const TESTS = '\\.test\\.tsx?$|/testing/';

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

const keepOrder = (parent, layers) =>
  layers
    .slice(0, -1)
    .map((layer, index) =>
      forbid(
        `${layer}-imports-upwards`,
        { path: `^${parent}/${layer}/` },
        { path: `^${parent}/(${layers.slice(index + 1).join('|')})/` },
      ),
    );

module.exports = {
  forbidden: [
    ...keepOrder('src', LAYERS),
    ...keepOrder('src/board', BOARD_LAYERS),
    ...keepOrder('src/web', WEB_LAYERS),
    forbid(
      'feature-imports-feature',
      { path: '^src/web/features/([^/]+)/' },
      { path: '^src/web/features/', pathNot: '^src/web/features/$1/' },
    ),
    forbid(
      'platform-imports-a-subject',
      { path: '^src/server/platform/' },
      { path: '^src/server/', pathNot: '^src/server/platform/' },
    ),
    forbid(
      'games-import-another-subject',
      { path: '^src/server/games/' },
      { path: '^src/server/', pathNot: '^src/server/(platform|games)/' },
    ),
    forbid(
      'subject-reaches-past-an-index',
      { path: '^src/server/([^/]+)/' },
      { path: '^src/server/', pathNot: '^src/server/($1/|[^/]+/index\\.ts$)' },
    ),
    forbid('tools-import-the-app', { path: '^tools/' }, { path: '^src/web/' }),
    forbid('browser-imports-server', { path: '^src/(board|embed|web)/' }, { path: '^src/server/' }),
    forbid(
      'browser-imports-node',
      { path: '^src/(board|embed|web)/' },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'library-imports-a-package',
      { path: '^src/(entries/library\\.ts|rules/|variants/|notation/|game/|diagram/)' },
      // fflate is bundled, so the library still needs no other package.
      { pathNot: '^(src|node_modules/fflate)/' },
    ),
    forbid(
      'circular',
      {},
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
    ),
    { ...forbid('circular-folders', { path: '^src' }, { circular: true }), scope: 'folder' },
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
