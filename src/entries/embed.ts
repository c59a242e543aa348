// The types of `triagonal/embed`. Its code is src/embed/main.ts, which Vite builds.
export type { TriagonalViewer, ViewerEvents, ViewerShape } from '../embed/api.ts';
