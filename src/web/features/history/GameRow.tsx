import { ChartSpline, Hourglass, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeError } from '../../kit/errors/describe-error.ts';
import { formatDateAndTime } from '../../kit/i18n/dates.ts';
import { navigate } from '../../kit/navigation/router.ts';
import { saveUnsaved } from '../../kit/storage/recovery.ts';
import { Button, LinkButton } from '../../kit/ui/Button.tsx';
import { ConfirmButton } from '../../kit/ui/Dialog.tsx';
import { toast } from '../../kit/ui/toast.tsx';
import { describeOutcome } from '../../shared/game/outcome.ts';
import { gamesStore, type SavedGame } from '../../shared/saved-games/games-store.ts';
import { outcomeOf, reviewPath, rulesOf } from '../../shared/saved-games/saved-game.ts';
import { summarise } from '../../shared/saved-games/summary.ts';
import styles from './history.module.css';
import { useText } from './texts/en.ts';

function verdictOf({ computer, outcome }: SavedGame): 'won' | 'lost' | undefined {
  if (!computer || !outcome?.winner) return undefined;
  return outcome.winner === computer.side ? 'lost' : 'won';
}

/** On a click rather than as a link, which would replay every listed game. */
function review(game: SavedGame): void {
  try {
    navigate(reviewPath(game));
  } catch (error) {
    toast(describeError(error), 'danger');
  }
}

function remove({ id }: SavedGame): void {
  gamesStore.delete(id);
  saveUnsaved();
}

export function GameRow({ game }: { readonly game: SavedGame }): ReactNode {
  const t = useText();
  const date = formatDateAndTime(game.updatedAt);
  const outcome = outcomeOf(game);
  const words = outcome && describeOutcome(outcome);
  const verdict = verdictOf(game);
  return (
    <li className={styles.row}>
      <a href={`#/play/${game.id}`} className={styles.game}>
        <span className={styles.score} data-verdict={verdict}>
          {words?.score ?? <Hourglass aria-hidden size={20} />}
        </span>
        <span className={styles.lines}>
          <span>
            <strong>{rulesOf(game).name}</strong> <small>{date}</small>
          </span>
          <span>
            {words ? `${verdict ? t(verdict) : words.headline} · ${words.reason}` : t('unfinished')}
          </span>
          <small>{summarise(game)}</small>
        </span>
      </a>
      <div className={styles.actions}>
        {!outcome && (
          <LinkButton icon={Play} to={`/play/${game.id}`}>
            {t('resume')}
          </LinkButton>
        )}
        {outcome && game.ply > 0 && (
          <Button icon={ChartSpline} onClick={() => review(game)}>
            {t('review')}
          </Button>
        )}
        <ConfirmButton
          label={t('common.delete')}
          heading={t('deleteTitle')}
          onConfirm={() => remove(game)}
        >
          {summarise(game)}. {t('deleteWarning')}
        </ConfirmButton>
      </div>
    </li>
  );
}
