import { type ReactNode, useEffect } from 'react';
import { describeLoss } from '../../../../review/wording.ts';
import { announce } from '../../../kit/ui/announce.tsx';
import { Button } from '../../../kit/ui/Button.tsx';
import { Notice } from '../../../kit/ui/feedback.tsx';
import { useVoice } from '../../../shared/coach/use-voice.ts';
import { useText } from '../texts/en.ts';
import styles from './coach.module.css';
import type { Warning } from './warning.ts';

interface WarningNoticeProps {
  readonly warning: Warning;
  readonly onTakeBack: () => void;
  readonly onPlayOn: () => void;
}

export default function WarningNotice({
  warning,
  onTakeBack,
  onPlayOn,
}: WarningNoticeProps): ReactNode {
  const t = useText();
  const words = describeLoss(useVoice(), warning.explanation) ?? '';
  useEffect(() => announce(words), [words]);
  return (
    <div className={styles.warning} data-testid="coach">
      <Notice
        tone="warning"
        actions={
          <>
            <Button size="small" kind="primary" onClick={onTakeBack}>
              {t('coach.takeBack')}
            </Button>
            <Button size="small" onClick={onPlayOn}>
              {t('playOn')}
            </Button>
          </>
        }
      >
        {words}
      </Notice>
    </div>
  );
}
