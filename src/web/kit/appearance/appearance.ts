import { currentLanguage, useLanguage } from '../i18n/language.ts';
import { settingsStore, useSettings } from '../preferences/settings-store.ts';
import { useMediaQuery } from '../ui/use-media-query.ts';

export type Theme = 'light' | 'dark';

const PREFERS_DARK = '(prefers-color-scheme: dark)';
const PREFERS_STILLNESS = '(prefers-reduced-motion: reduce)';

function resolveTheme(choice: Theme | 'system', prefersDark: boolean): Theme {
  if (choice !== 'system') return choice;
  return prefersDark ? 'dark' : 'light';
}

export function useTheme(): Theme {
  return resolveTheme(useSettings().theme, useMediaQuery(PREFERS_DARK));
}

/** For animation in script. CSS animations and transitions are stopped for you. */
export function useReducedMotion(): boolean {
  const prefersStillness = useMediaQuery(PREFERS_STILLNESS);
  return useSettings().motion === 'reduced' || prefersStillness;
}

/** Keeps `data-theme`, `data-motion` and `lang` on the root element true to the settings. */
export function applyAppearance(): void {
  const root = document.documentElement;
  const dark = matchMedia(PREFERS_DARK);
  const stillness = matchMedia(PREFERS_STILLNESS);
  const apply = (): void => {
    const { theme, motion } = settingsStore.get();
    root.dataset.theme = resolveTheme(theme, dark.matches);
    root.dataset.motion = motion === 'reduced' || stillness.matches ? 'reduced' : 'full';
    root.lang = currentLanguage();
    const background = getComputedStyle(root).getPropertyValue('--bg');
    document.querySelector('meta[name="theme-color"]')?.setAttribute('content', background);
  };
  apply();
  settingsStore.subscribe(apply);
  useLanguage.subscribe(apply);
  dark.addEventListener('change', apply);
  stillness.addEventListener('change', apply);
}
