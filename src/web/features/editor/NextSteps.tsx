import { Microscope, Swords, Target } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { Game } from '../../../game/game.ts';
import { writePositionQuery } from '../../../game/link.ts';
import type { Snapshot } from '../../../game/snapshot.ts';
import type { Side } from '../../../rules/piece.ts';
import { describeError } from '../../kit/errors/describe-error.ts';
import { navigate } from '../../kit/navigation/router.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { Notice } from '../../kit/ui/feedback.tsx';
import { Stack } from '../../kit/ui/Page.tsx';
import { ShareButton } from '../../shared/share/buttons/ShareButton.tsx';
import styles from './editor.module.css';
import { useText } from './texts/index.ts';

type Standing = 'legal' | 'checkmate' | 'stalemate' | 'drawn';

function standingOf(snapshot: Snapshot): Standing {
  const reason = new Game(snapshot.variant.id, { fen: snapshot.fen() }).outcome()?.reason;
  if (reason === undefined) return 'legal';
  return reason === 'checkmate' || reason === 'stalemate' ? reason : 'drawn';
}

interface NextStepsProps {
  readonly snapshot: Snapshot;
  readonly orientation: Side;
  readonly mate: number | undefined;
}

/** Whether the position is legal, and what can be done with it. */
export function NextSteps({ snapshot, orientation, mate }: NextStepsProps): ReactNode {
  const t = useText();
  const error = useMemo(() => snapshot.error(), [snapshot]);
  const standing = useMemo(() => (error ? undefined : standingOf(snapshot)), [snapshot, error]);
  const query = writePositionQuery(snapshot.variant.id, snapshot.fen());
  const goesOn = standing === 'legal';
  return (
    <Stack className={styles.next}>
      <Notice tone={error ? 'warning' : goesOn ? 'success' : 'info'}>
        {standing ? t(standing) : describeError(error)}
      </Notice>
      <div className={styles.steps}>
        <Button
          kind="primary"
          icon={Swords}
          disabled={!goesOn}
          onClick={() => navigate(`/?${query}`)}
        >
          {t('play')}
        </Button>
        <Button
          icon={Microscope}
          disabled={!standing}
          onClick={() => navigate(`/analysis?${query}&side=${orientation}`)}
        >
          {t('analyse')}
        </Button>
        <Button
          icon={Target}
          disabled={!standing}
          onClick={() => navigate(`/solver?${query}${mate ? `&mate=${mate}` : ''}`)}
        >
          {t('solve')}
        </Button>
        <ShareButton snapshot={snapshot} orientation={orientation} disabled={!standing} />
      </div>
    </Stack>
  );
}
