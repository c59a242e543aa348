import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Language } from '../i18n/language.ts';

export interface ScreenProps {
  /** The `:name` parts of the route's path. */
  readonly params: Readonly<Record<string, string>>;
  /** What follows the `?`, as written. */
  readonly query: string;
}

export interface NavEntry {
  readonly path: string;
  readonly label: Readonly<Record<Language, string>>;
  readonly icon: LucideIcon;
  /** Entries are sorted by it, and a gap opens at each new ten. */
  readonly order: number;
}

/** The default export of `src/web/NAME/feature.ts`. It loads with the app, so keep it light. */
export interface Feature {
  /** By path, such as `/online/:id`. A screen is the default export of its module. */
  readonly routes: Readonly<Record<string, () => Promise<{ default: ComponentType<ScreenProps> }>>>;
  /** Screens that load with the app instead. Only for the way to the first move. */
  readonly eagerRoutes?: Readonly<Record<string, ComponentType<ScreenProps>>>;
  readonly nav?: NavEntry;
  /** Runs once when the app starts. */
  readonly start?: () => void;
}
