import { type ComponentType, lazy } from 'react';
import { HomeScreen } from '../features/home/HomeScreen.tsx';
import { PlayScreen } from '../features/play/PlayScreen.tsx';
import { withTexts } from '../kit/i18n/language.ts';
import { matchPath, type ScreenProps } from '../kit/navigation/router.ts';
import { storesReady } from '../kit/storage/registry.ts';

type Screen = ComponentType<ScreenProps>;

function later(load: () => Promise<{ default: Screen }>): Screen {
  return lazy(() => withTexts(load()).finally(storesReady));
}

/** Each with its paths. Only those on the way to the first move load with the app. */
const SCREENS: readonly [Screen, ...string[]][] = [
  [HomeScreen, '/'],
  [PlayScreen, '/play', '/play/:id'],
  [later(() => import('../features/account/AccountScreen.tsx')), '/online/account'],
  [later(() => import('../features/admin/AboutScreen.tsx')), '/online/about'],
  [later(() => import('../features/admin/AdminScreen.tsx')), '/online/admin'],
  [later(() => import('../features/analysis/AnalysisScreen.tsx')), '/analysis'],
  [later(() => import('../features/drills/DrillScreen.tsx')), '/drills/:variant/:drill'],
  [later(() => import('../features/drills/DrillsScreen.tsx')), '/drills'],
  [later(() => import('../features/editor/EditorScreen.tsx')), '/editor'],
  [later(() => import('../features/endings/EndingsScreen.tsx')), '/endings'],
  [
    later(() => import('../features/handbook/HandbookScreen.tsx')),
    '/handbook',
    '/handbook/:variant',
    '/handbook/:variant/:page',
  ],
  [later(() => import('../features/history/HistoryScreen.tsx')), '/games'],
  [later(() => import('../features/house-rules/HouseRulesScreen.tsx')), '/house-rules'],
  [later(() => import('../features/intro/IntroScreen.tsx')), '/intro', '/intro/:step'],
  [later(() => import('../features/lessons/CoursesScreen.tsx')), '/learn'],
  [later(() => import('../features/lessons/LessonScreen.tsx')), '/learn/:course/:step'],
  [later(() => import('../features/lobby/LobbyScreen.tsx')), '/online'],
  [later(() => import('../features/new-game/NewGameScreen.tsx')), '/new'],
  [later(() => import('../features/online-game/GameScreen.tsx')), '/online/:id'],
  [later(() => import('../features/play/RetryScreen.tsx')), '/play/retry'],
  [later(() => import('../features/players/ArchiveScreen.tsx')), '/online/archive'],
  [later(() => import('../features/players/LadderScreen.tsx')), '/online/ladder'],
  [later(() => import('../features/players/MembersScreen.tsx')), '/online/members'],
  [later(() => import('../features/players/ProfileScreen.tsx')), '/online/players/:name'],
  [later(() => import('../features/progress/ProgressScreen.tsx')), '/progress'],
  [
    later(() => import('../features/puzzles/PuzzlesScreen.tsx')),
    '/puzzles',
    '/puzzles/daily',
    '/puzzles/:variant/:id',
  ],
  [later(() => import('../features/settings/SettingsScreen.tsx')), '/settings'],
  [later(() => import('../features/solver/challenge/ChallengeScreen.tsx')), '/problem'],
  [later(() => import('../features/solver/workbench/SolverScreen.tsx')), '/solver'],
  [later(() => import('../features/tournaments/TournamentScreen.tsx')), '/online/tournaments/:id'],
  [later(() => import('../features/tournaments/TournamentsScreen.tsx')), '/online/tournaments'],
  [later(() => import('../features/tournaments/WallScreen.tsx')), '/online/tournaments/:id/wall'],
];

/** Fixed paths come first, so that `/online/:id` does not take `/online/ladder`. */
export const ROUTES = SCREENS.flatMap(([Screen, ...patterns], key) =>
  patterns.map((pattern) => ({ pattern, Screen, key })),
).sort((a, b) => Number(a.pattern.includes(':')) - Number(b.pattern.includes(':')));

export function findScreen(
  path: string,
): ((typeof ROUTES)[number] & Pick<ScreenProps, 'params'>) | undefined {
  for (const route of ROUTES) {
    const params = matchPath(route.pattern, path);
    if (params) return { ...route, params };
  }
  return undefined;
}
