import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { writePgn } from '../../../game/pgn/write.ts';
import { runInSlices, type Task } from '../../../solver/task.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { downloadPgn, fileName, today } from '../../kit/ui/download.ts';
import { toast } from '../../kit/ui/toast.tsx';
import type { SavedGame } from '../../shared/saved-games/games-store.ts';
import { replay } from '../../shared/saved-games/saved-game.ts';
import { useText } from './texts/en.ts';

/** Adds the text of each game to `texts`, or an empty one if it cannot be replayed. */
function* writeAll(games: readonly SavedGame[], texts: string[]): Task<void> {
  for (const saved of games) {
    try {
      const game = replay(saved);
      texts.push(writePgn(game));
      // The next game takes over its position, which is slow to set up.
      game.rest();
    } catch {
      texts.push('');
    }
    yield;
  }
}

/** Thousands of games take seconds to replay, during which the page stays usable. */
export function SaveAllButton({ games }: { readonly games: readonly SavedGame[] }): ReactNode {
  const t = useText();
  const [percent, setPercent] = useState<number>();
  const save = async (): Promise<void> => {
    const texts: string[] = [];
    await runInSlices(writeAll(games.toReversed(), texts), undefined, () =>
      setPercent(Math.floor((100 * texts.length) / games.length)),
    );
    setPercent(undefined);
    downloadPgn(fileName('triagonal-my-games', today()), texts.join(''));
    const count = texts.filter((text) => text === '').length;
    if (count > 0) toast(t('leftOut', { count }), 'danger');
  };
  return (
    <Button icon={Download} disabled={percent !== undefined} onClick={save}>
      {percent === undefined ? t('saveAll') : t('saving', { percent })}
    </Button>
  );
}
