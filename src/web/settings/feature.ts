import type { Feature } from '../app/feature.ts';

export default { routes: { '/settings': () => import('./SettingsScreen.tsx') } } satisfies Feature;
