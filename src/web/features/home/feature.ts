import type { Feature } from '../../kit/navigation/feature.ts';
import { HomeScreen } from './HomeScreen.tsx';

export default { routes: {}, eagerRoutes: { '/': HomeScreen } } satisfies Feature;
