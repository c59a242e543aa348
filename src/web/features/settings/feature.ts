import type { Feature } from '../../kit/navigation/feature.ts';

export default { routes: { '/settings': () => import('./SettingsScreen.tsx') } } satisfies Feature;
