import { Flag, Handshake, Lightbulb, Redo2, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { opposite } from '../../../rules/piece.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { ConfirmButton, ConfirmDialog, Dialog, Opener } from '../../kit/ui/Dialog.tsx';
import { toast } from '../../kit/ui/toast.tsx';
import { homeSide, opponentIn } from '../../shared/saved-games/saved-game.ts';
import { useStartGame } from '../../shared/start/use-start-game.ts';
import type { LocalGame } from './local-game.ts';
import { useText } from './texts/en.ts';

interface ActionsProps {
  readonly local: LocalGame;
}

function isBusy(local: LocalGame): boolean {
  return Boolean(local.saved.outcome || local.isComputersTurn || local.computer.isBusy);
}

export function MoveActions({ local }: ActionsProps): ReactNode {
  const t = useText();
  const start = useStartGame();
  const undo = { size: 'captioned', icon: Undo2, disabled: local.undoPly === undefined } as const;
  const offerCopy = (close: () => void): ReactNode => (
    <ConfirmDialog
      onClose={close}
      title={t('playOnTitle')}
      confirmLabel={t('playOn')}
      onConfirm={() => start(() => local.undoInCopy())}
    >
      <p>{t('playOnHelp')}</p>
    </ConfirmDialog>
  );
  return (
    <>
      {local.saved.outcome ? (
        <Opener {...undo} opens={offerCopy}>
          {t('undo')}
        </Opener>
      ) : (
        <Button {...undo} onClick={local.undo}>
          {t('undo')}
        </Button>
      )}
      <Button
        size="captioned"
        icon={Redo2}
        disabled={local.redoPly === undefined}
        onClick={local.redo}
      >
        {t('redo')}
      </Button>
      <Button size="captioned" icon={Lightbulb} disabled={isBusy(local)} onClick={local.showHint}>
        {t('hint')}
      </Button>
    </>
  );
}

export function EndActions({ local }: ActionsProps): ReactNode {
  const t = useText();
  const [offersDraw, setOffersDraw] = useState(false);
  const close = (): void => setOffersDraw(false);
  const { saved } = local;
  const over = saved.outcome !== undefined;
  const player = saved.computer ? homeSide(saved) : local.turn;
  const playerName = t(`common.side.${player}`);
  const otherName = opponentIn(saved)?.name ?? t(`common.side.${opposite(player)}`);

  const offerDraw = async (): Promise<void> => {
    if (!saved.computer) setOffersDraw(true);
    else if ((await local.offerDraw()) === false) toast(t('drawDeclined', { name: otherName }));
  };

  return (
    <>
      <Button
        size="captioned"
        icon={Handshake}
        title={t('offerDraw')}
        disabled={isBusy(local)}
        onClick={offerDraw}
      >
        {t('draw')}
      </Button>
      <ConfirmButton
        size="captioned"
        icon={Flag}
        disabled={over}
        text={t('resign')}
        heading={t('resignTitle')}
        onConfirm={() => local.resign(player)}
      >
        {t('resignQuestion', { winner: otherName })}
      </ConfirmButton>
      {offersDraw && !over && (
        <Dialog
          onClose={close}
          title={t('drawOffered', { side: playerName })}
          actions={
            <>
              <Button onClick={close}>{t('decline')}</Button>
              <Button kind="primary" onClick={() => local.agreeDraw()}>
                {t('accept')}
              </Button>
            </>
          }
        >
          <p>{t('drawQuestion', { side: otherName })}</p>
        </Dialog>
      )}
    </>
  );
}
