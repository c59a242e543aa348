import type { ComponentType } from 'react';

export interface ScreenProps {
  /** The `:name` parts of the route's path. */
  readonly params: Readonly<Record<string, string>>;
  /** What follows the `?`, as written. */
  readonly query: string;
}

/** The default export of `src/web/features/NAME/feature.ts`. It loads with the app, so keep it light. */
export interface Feature {
  /** By path, such as `/online/:id`. A screen is the default export of its module. */
  readonly routes: Readonly<Record<string, () => Promise<{ default: ComponentType<ScreenProps> }>>>;
  /** Screens that load with the app instead. Only for the way to the first move. */
  readonly eagerRoutes?: Readonly<Record<string, ComponentType<ScreenProps>>>;
  /** Drawn above every screen. It renders a `Notice`, or nothing, and may be lazy. */
  readonly Banner?: ComponentType;
  /** Runs once when the app starts. */
  readonly start?: () => void;
}
