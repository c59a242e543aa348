import { type ComponentType, lazy } from 'react';
import type { Feature, ScreenProps } from './feature.ts';
import { matchPath } from './router.ts';

export const FEATURES = Object.values(
  import.meta.glob<Feature>(['../*/feature.ts', '!../app/*'], { eager: true, import: 'default' }),
);

export const NAV_ENTRIES = FEATURES.flatMap(({ nav }) => nav ?? []).sort(
  (a, b) => a.order - b.order,
);

export interface Match {
  readonly feature: Feature;
  readonly Screen: ComponentType<ScreenProps>;
  readonly params: ScreenProps['params'];
}

const ROUTES = FEATURES.flatMap((feature) => [
  ...Object.entries(feature.eagerRoutes ?? {}).map(([pattern, Screen]) => ({
    feature,
    pattern,
    Screen,
  })),
  ...Object.entries(feature.routes).map(([pattern, load]) => ({
    feature,
    pattern,
    Screen: lazy(load),
  })),
]);

export function findScreen(path: string): Match | undefined {
  for (const { feature, pattern, Screen } of ROUTES) {
    const params = matchPath(pattern, path);
    if (params) return { feature, Screen, params };
  }
  return undefined;
}
