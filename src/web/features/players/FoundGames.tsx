import { type ReactNode, useState } from 'react';
import type { ArchivedGame, ArchivePage } from '../../../protocol/club/archive.ts';
import { CLUB_TERMS } from '../../../protocol/club/terms.ts';
import { seatOfSide } from '../../../protocol/record.ts';
import type { Side } from '../../../rules/piece.ts';
import { formatDate, ownZone } from '../../kit/i18n/dates.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { fileName, today } from '../../kit/ui/download.ts';
import { List, ListItem } from '../../kit/ui/List.tsx';
import { Card, Row } from '../../kit/ui/Page.tsx';
import { describeOutcome } from '../../shared/game/outcome.ts';
import { useResource } from '../../shared/online/club/hooks.ts';
import { RatingChange } from '../../shared/online/club/PlayerMarks.tsx';
import { FileButton, Pending } from '../../shared/online/club/parts.tsx';
import { describePlayer, describeTerms } from '../../shared/online/describe.ts';
import own from './players.module.css';
import { useText } from './texts/en.ts';

function GameLine({ game }: { readonly game: ArchivedGame }): ReactNode {
  const t = useText();
  const { id, names, badges, result, listed, tournament, ended, ratingChanges } = game;
  const player = (side: Side): ReactNode => {
    const seat = seatOfSide(game, side);
    return (
      <span className={own.player}>
        <bdi>{describePlayer(names[seat] ?? '', badges?.[seat])}</bdi>{' '}
        <RatingChange change={ratingChanges[side]} />
      </span>
    );
  };
  const notes = [tournament?.name, !listed && t('archive.unlisted'), formatDate(ended)];
  return (
    <ListItem
      to={`/online/${id}`}
      title={
        <>
          {player('white')} – {player('black')}
        </>
      }
      notes={[describeTerms(game, game.customStart), ...notes]}
      tag={result && describeOutcome({ winner: result.winner, reason: result.reason }).score}
    />
  );
}

interface FoundGamesProps {
  /** The query of `api/games`. */
  readonly search: string;
  /** More buttons. */
  readonly children?: ReactNode;
}

/** The finished games that fit a search, a page at a time. Give it `search` as its key too. */
export function FoundGames({ search, children }: FoundGamesProps): ReactNode {
  const t = useText();
  const [earlier, setEarlier] = useState<ArchivePage>({ games: [] });
  const input = { ...Object.fromEntries(new URLSearchParams(search)), zone: ownZone() };
  const page = useResource('GET games', { ...input, after: earlier.next });
  const games = [...earlier.games, ...(page.data?.games ?? [])];
  const next = page.data?.next;
  return (
    <Card title={t('games')} aria-label={t('games')}>
      {page.data && games.length === 0 && <p className="muted">{t('archive.empty')}</p>}
      <List>
        {games.map((game) => (
          <GameLine key={game.id} game={game} />
        ))}
      </List>
      <Pending {...page} />
      {games.length > 0 && (
        <Row fill>
          {next && <Button onClick={() => setEarlier({ games, next })}>{t('archive.more')}</Button>}
          <FileButton
            route="GET games.pgn"
            input={input}
            fileName={`${fileName('triagonal-games', ...new URLSearchParams(search).values(), today())}.pgn`}
          >
            {t('archive.download')}
          </FileButton>
          {children}
        </Row>
      )}
      {next && <p className="muted">{t('archive.most', { most: CLUB_TERMS.gamesInOnePgn })}</p>}
    </Card>
  );
}
