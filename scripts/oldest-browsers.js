/** The oldest browsers that the app and the viewer run in. README.md names them too. */
export const OLDEST_BROWSERS = {
  chrome: '111',
  firefox: '121',
  safari: '16.4',
  safari_ios: '16.4',
};

/** The same, as Vite takes them. */
export const BUILD_TARGET = Object.entries(OLDEST_BROWSERS).map(
  ([name, version]) => `${name.replace('safari_', '')}${version}`,
);
