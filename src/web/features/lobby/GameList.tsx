import { MessageCircleMore } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { pieceDataUrl } from '../../../diagram/pieces.ts';
import type { Character } from '../../../engine/strength/characters.ts';
import type { GameSummary } from '../../../protocol/summary.ts';
import type { Piece } from '../../../rules/piece.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { List, ListItem } from '../../kit/ui/List.tsx';
import { Card } from '../../kit/ui/Page.tsx';
import { describeTerms } from '../../shared/online/describe.ts';
import { Face } from '../../shared/start/Face.tsx';
import { useText } from './texts/en.ts';

export interface GameRow {
  readonly game: GameSummary;
  readonly icon: Piece;
  /** Shown in place of the icon. */
  readonly character?: Character;
  readonly heading: string;
  readonly note?: string;
  readonly tag: string;
  readonly urgent?: boolean;
  readonly hasMessage?: boolean;
}

interface GameListProps {
  readonly title: string;
  readonly rows: readonly GameRow[];
  readonly empty?: string;
  readonly firstShown?: number;
}

export function GameList({ title, rows, empty, firstShown = 8 }: GameListProps): ReactNode {
  const t = useText();
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? rows : rows.slice(0, firstShown);
  return (
    <Card title={title} aria-label={title}>
      {rows.length === 0 ? (
        <p className="muted">{empty}</p>
      ) : (
        <List>
          {shown.map(({ game, icon, character, heading, note, tag, urgent, hasMessage }) => (
            <ListItem
              key={game.id}
              to={`/online/${game.id}`}
              picture={
                character ? (
                  <Face opponent={{ character }} size={36} />
                ) : (
                  <img src={pieceDataUrl(icon)} alt="" />
                )
              }
              title={heading}
              notes={[describeTerms(game, game.customStart), note]}
              tag={
                <>
                  {hasMessage && (
                    <MessageCircleMore role="img" aria-label={t('lobby.newMessage')} size={18} />
                  )}
                  {tag}
                </>
              }
              urgent={urgent}
            />
          ))}
        </List>
      )}
      {shown.length < rows.length && (
        <Button kind="quiet" onClick={() => setShowsAll(true)}>
          {t('lobby.showAll', { count: rows.length })}
        </Button>
      )}
    </Card>
  );
}
