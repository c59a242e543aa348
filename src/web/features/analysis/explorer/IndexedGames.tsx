import { type ReactNode, useEffect, useState } from 'react';
import type { Game } from '../../../../game/game.ts';
import { writeLineQuery } from '../../../../game/link.ts';
import { readGames } from '../../../../game/pgn/read.ts';
import type { Snapshot } from '../../../../game/snapshot.ts';
import { writeLinkQuery } from '../../../../game/whole-link.ts';
import { INDEXED_PLIES } from '../../../../openings/game-index.ts';
import type { Side } from '../../../../rules/piece.ts';
import { formatDate } from '../../../kit/i18n/dates.ts';
import { navigate } from '../../../kit/navigation/router.ts';
import { ErrorNotice, ProgressBar } from '../../../kit/ui/feedback.tsx';
import { gamesStore } from '../../../shared/saved-games/games-store.ts';
import { homeSide, replay } from '../../../shared/saved-games/saved-game.ts';
import { summarise } from '../../../shared/saved-games/summary.ts';
import { displayResult } from '../standing.ts';
import type { Findings, Sighting } from './collection.ts';
import styles from './Explorer.module.css';
import { type ExplorerProps, MoveTable } from './MoveTable.tsx';
import type { Indexing } from './sources.ts';
import { useText } from './texts/en.ts';

function atPly(game: Game, ply: number): Game {
  game.goTo(game.mainline()[ply - 1] ?? game.root);
  return game;
}

/** By a link, so that a game that is on the analysis board already comes back with its notes. */
function openSighting(sighting: Sighting): void {
  if ('pgn' in sighting) {
    const [{ game }] = readGames(sighting.pgn);
    if (game) navigate(`/analysis?${writeLinkQuery(atPly(game, sighting.ply))}`);
    return;
  }
  const saved = gamesStore.find(sighting.id);
  if (!saved) return;
  const query = writeLineQuery(atPly(replay(saved), sighting.ply));
  const player = sighting.player ? `&player=${sighting.player}` : '';
  navigate(`/analysis?${query}&side=${homeSide(saved)}${player}`);
}

function SightedGame({ sighting }: { readonly sighting: Sighting }): ReactNode {
  const t = useText();
  const saved = 'id' in sighting ? gamesStore.find(sighting.id) : undefined;
  const { title, date } =
    'pgn' in sighting
      ? sighting
      : {
          title: saved && summarise(saved),
          date: saved && formatDate(saved.startedAt),
        };
  return (
    <li>
      <button type="button" onClick={() => openSighting(sighting)}>
        <span>{title ?? t('gameNumber', { number: sighting.number })}</span> <small>{date}</small>{' '}
        <b>{displayResult(sighting.result)}</b>
      </button>
    </li>
  );
}

interface IndexedGamesProps extends ExplorerProps {
  readonly indexing: Indexing;
  readonly player?: Side;
}

/** What was played from the position in a collection of games, as far as it has been read. */
export function IndexedGames({ indexing, player, ...props }: IndexedGamesProps): ReactNode {
  const t = useText();
  const { snapshot } = props;
  const { worker, progress, error } = indexing;
  const [answer, setAnswer] = useState<{ of: Snapshot; findings: Findings }>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: more games give other findings
  useEffect(() => {
    let isWanted = true;
    worker
      .ask((collection) => collection.lookUp(snapshot.variant.ref, snapshot.fen(), player))
      .then((findings) => isWanted && setAnswer({ of: snapshot, findings }))
      // The same failure ends the reading, whose error is shown.
      .catch(() => undefined);
    return () => {
      isWanted = false;
    };
  }, [worker, snapshot, player, progress]);

  if (error) return <ErrorNotice error={error} />;
  const findings = answer?.of === snapshot ? answer.findings : undefined;
  const { state, fraction, games, unreadable } = progress;
  const isReading = state === 'reading';
  const facts = [
    findings && t('reached', { reached: findings.games, count: games }),
    findings?.continuations.length === 0 && games > 0 && t('reach', { moves: INDEXED_PLIES / 2 }),
    unreadable > 0 && t('unreadable', { count: unreadable }),
    (state === 'stopped' || state === 'too-many') && t(state),
  ];
  return (
    <>
      {isReading && <ProgressBar value={fraction} label={t('reading')} />}
      {findings && <MoveTable {...props} continuations={findings.continuations} />}
      <p role="status" aria-busy={isReading}>
        {facts.filter(Boolean).join(' ')}
      </p>
      {findings && !isReading && findings.games > 0 && (
        <ul className={styles.games} aria-label={t('column.games')}>
          {findings.sightings.map((sighting) => (
            <SightedGame key={sighting.number} sighting={sighting} />
          ))}
        </ul>
      )}
    </>
  );
}
