import type { Feature } from '../../kit/navigation/feature.ts';

const screen: Feature['routes'][string] = () => import('./IntroScreen.tsx');

export default { routes: { '/intro': screen, '/intro/:step': screen } } satisfies Feature;
