import { Globe, GraduationCap, History, Hourglass, Puzzle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRecords } from '../../kit/storage/records.ts';
import { gamesStore } from '../../shared/saved-games/games-store.ts';
import { useOnlineGames } from '../../shared/saved-games/online-games.ts';
import { rulesOf } from '../../shared/saved-games/saved-game.ts';
import { summarise } from '../../shared/saved-games/summary.ts';
import { useNextLesson } from '../../shared/teaching/courses/use-lessons.ts';
import { useDailyPuzzle } from '../../shared/teaching/training/daily-store.ts';
import { Tile } from './Tile.tsx';
import { useText } from './texts/en.ts';

/** The rest are in My games. */
const MOST_ONLINE = 4;
const MOST_UNFINISHED = 2;

/** What waits for someone who has been here before. */
export default function Agenda(): ReactNode {
  const t = useText();
  const games = useRecords(gamesStore);
  const { solved } = useDailyPuzzle();
  const lesson = useNextLesson();
  const { toMove } = useOnlineGames();
  const unfinished = games.filter(({ outcome, ply }) => !outcome && ply > 0);
  return (
    <>
      {toMove.slice(0, MOST_ONLINE).map(({ id, opponent, variantName }) => (
        <Tile key={id} to={`/online/${id}`} picture={<Globe />} title={t('yourMove')}>
          {t('against', { rules: variantName, name: opponent })}
        </Tile>
      ))}
      {unfinished.slice(0, MOST_UNFINISHED).map((game) => (
        <Tile key={game.id} to={`/play/${game.id}`} picture={<Hourglass />} title={t('resume')}>
          {rulesOf(game).name} · {summarise(game)}
        </Tile>
      ))}
      <Tile to="/puzzles/daily" picture={<Puzzle />} title={t('puzzle')}>
        {t(solved ? 'puzzleSolved' : 'puzzleHelp')}
      </Tile>
      {lesson && (
        <Tile to={lesson.to} picture={<GraduationCap />} title={t('lesson')}>
          {lesson.title}
        </Tile>
      )}
      {games.length > 0 && (
        <Tile to="/games" picture={<History />} title={t('games')}>
          {t('gamesHelp')}
        </Tile>
      )}
    </>
  );
}
