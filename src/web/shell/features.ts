import { type ComponentType, lazy } from 'react';
import { withTexts } from '../kit/i18n/language.ts';
import type { Feature, ScreenProps } from '../kit/navigation/feature.ts';
import { matchPath } from '../kit/navigation/router.ts';
import { storesReady } from '../kit/storage/registry.ts';

export const FEATURES = Object.values(
  import.meta.glob<Feature>('../features/*/feature.ts', { eager: true, import: 'default' }),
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
    Screen: lazy(() => withTexts(load()).finally(storesReady)),
  })),
  // Fixed paths come first, so that `/online/:id` does not take `/online/ladder`.
]).sort((a, b) => Number(a.pattern.includes(':')) - Number(b.pattern.includes(':')));

export function findScreen(path: string): Match | undefined {
  for (const { feature, pattern, Screen } of ROUTES) {
    const params = matchPath(pattern, path);
    if (params) return { feature, Screen, params };
  }
  return undefined;
}
