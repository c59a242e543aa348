import { Flag, Handshake, Lightbulb, type LucideIcon, Redo2, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { opposite } from '../../../rules/piece.ts';
import { useCommonText } from '../../kit/i18n/texts/index.ts';
import { Button, type ButtonProps } from '../../kit/ui/Button.tsx';
import { ConfirmDialog, Dialog } from '../../kit/ui/Dialog.tsx';
import { toast } from '../../kit/ui/toast.tsx';
import { homeSide } from '../../shared/saved-games/saved-game.ts';
import type { LocalGame } from './local-game.ts';
import styles from './PlayScreen.module.css';
import { useText } from './texts/index.ts';

function Action(props: ButtonProps & { readonly icon: LucideIcon }): ReactNode {
  return <Button kind="quiet" {...props} />;
}

interface GameActionsProps {
  readonly local: LocalGame;
  readonly onHint: () => void;
}

export function GameActions({ local, onHint }: GameActionsProps): ReactNode {
  const t = useText();
  const common = useCommonText();
  const [question, setQuestion] = useState<'draw' | 'resign'>();
  const close = (): void => setQuestion(undefined);
  const { saved } = local;
  const over = saved.outcome !== undefined;
  const cannotAsk = over || local.isComputersTurn || local.computer.task !== undefined;
  const player = saved.computer ? homeSide(saved) : local.turn;
  const playerName = common(`side.${player}`);
  const otherName = common(`side.${opposite(player)}`);

  const offerDraw = async (): Promise<void> => {
    if (!saved.computer) setQuestion('draw');
    else if ((await local.offerDraw()) === false) toast(t('drawDeclined'));
  };
  const acceptDraw = (): void => {
    close();
    local.agreeDraw();
  };

  return (
    <>
      <div className={styles.actions}>
        <Action icon={Undo2} disabled={local.undoPly === undefined} onClick={local.undo}>
          {t('undo')}
        </Action>
        <Action icon={Redo2} disabled={local.redoPly === undefined} onClick={local.redo}>
          {t('redo')}
        </Action>
        <Action icon={Lightbulb} disabled={cannotAsk} onClick={onHint}>
          {t('hint')}
        </Action>
        <Action icon={Handshake} title={t('offerDraw')} disabled={cannotAsk} onClick={offerDraw}>
          {t('draw')}
        </Action>
        <Action icon={Flag} disabled={over} onClick={() => setQuestion('resign')}>
          {t('resign')}
        </Action>
      </div>
      <Dialog
        open={question === 'draw' && !over}
        onClose={close}
        title={t('drawOffered', { side: playerName })}
        actions={
          <>
            <Button onClick={close}>{t('decline')}</Button>
            <Button kind="primary" onClick={acceptDraw}>
              {t('accept')}
            </Button>
          </>
        }
      >
        <p>{t('drawQuestion', { side: otherName })}</p>
      </Dialog>
      <ConfirmDialog
        open={question === 'resign' && !over}
        onClose={close}
        title={t('resignTitle')}
        confirmLabel={t('resign')}
        danger
        onConfirm={() => local.resign(player)}
      >
        <p>{t('resignQuestion', { loser: playerName, winner: otherName })}</p>
      </ConfirmDialog>
    </>
  );
}
