import { PencilRuler, Swords, Target } from 'lucide-react';
import type { ReactNode } from 'react';
import { writePositionQuery } from '../../../game/link.ts';
import type { Snapshot } from '../../../game/snapshot.ts';
import type { Side } from '../../../rules/piece.ts';
import { navigate } from '../../kit/navigation/router.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { useText } from './texts/en.ts';
import styles from './Workspace.module.css';

interface OnwardLinksProps {
  readonly snapshot: Snapshot;
  readonly orientation: Side;
  readonly isOver: boolean;
}

/** Takes the current position to another screen. */
export function OnwardLinks({ snapshot, orientation, isOver }: OnwardLinksProps): ReactNode {
  const t = useText();
  const open =
    (screen: string, side: Side, more = '') =>
    (): void =>
      navigate(
        `/${screen}?${writePositionQuery(snapshot.variant, snapshot.fen())}&side=${side}${more}`,
      );
  return (
    <div className={styles.onward}>
      <Button icon={Swords} disabled={isOver} onClick={open('', snapshot.turn)}>
        {t('play')}
      </Button>
      <Button
        kind="secondary"
        icon={PencilRuler}
        label={t('edit')}
        onClick={open('editor', orientation)}
      />
      <Button
        kind="secondary"
        icon={Target}
        label={t('solve')}
        onClick={open('solver', orientation, '&mate=3')}
      />
    </div>
  );
}
