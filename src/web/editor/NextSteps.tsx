import { Microscope, Swords, Target } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { Game } from '../../game/game.ts';
import { writePositionQuery } from '../../game/link.ts';
import type { Snapshot } from '../../game/snapshot.ts';
import type { Side } from '../../rules/piece.ts';
import { navigate } from '../app/router.ts';
import { describeError } from '../i18n/describe-error.ts';
import { ShareButton } from '../share/ShareButton.tsx';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/feedback.tsx';
import { Stack } from '../ui/Page.tsx';
import styles from './editor.module.css';
import { useText } from './texts.ts';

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
