import { Flag, Handshake, Lightbulb, Redo2, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { opposite } from '../../../rules/piece.ts';
import { useCommonText } from '../../kit/i18n/texts/en.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { ConfirmDialog, Dialog } from '../../kit/ui/Dialog.tsx';
import { toast } from '../../kit/ui/toast.tsx';
import { GameAction } from '../../shared/game/GameLayout.tsx';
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
  const [offersCopy, setOffersCopy] = useState(false);
  const undo = local.saved.outcome ? () => setOffersCopy(true) : local.undo;
  return (
    <>
      <GameAction icon={Undo2} disabled={local.undoPly === undefined} onClick={undo}>
        {t('undo')}
      </GameAction>
      <GameAction icon={Redo2} disabled={local.redoPly === undefined} onClick={local.redo}>
        {t('redo')}
      </GameAction>
      <GameAction icon={Lightbulb} disabled={isBusy(local)} onClick={local.showHint}>
        {t('hint')}
      </GameAction>
      <ConfirmDialog
        open={offersCopy}
        onClose={() => setOffersCopy(false)}
        title={t('playOnTitle')}
        confirmLabel={t('playOn')}
        onConfirm={() => start(() => local.undoInCopy())}
      >
        <p>{t('playOnHelp')}</p>
      </ConfirmDialog>
    </>
  );
}

export function EndActions({ local }: ActionsProps): ReactNode {
  const t = useText();
  const common = useCommonText();
  const [question, setQuestion] = useState<'draw' | 'resign'>();
  const close = (): void => setQuestion(undefined);
  const { saved } = local;
  const over = saved.outcome !== undefined;
  const player = saved.computer ? homeSide(saved) : local.turn;
  const playerName = common(`side.${player}`);
  const otherName = opponentIn(saved)?.name ?? common(`side.${opposite(player)}`);

  const offerDraw = async (): Promise<void> => {
    if (!saved.computer) setQuestion('draw');
    else if ((await local.offerDraw()) === false) toast(t('drawDeclined', { name: otherName }));
  };
  const acceptDraw = (): void => {
    close();
    local.agreeDraw();
  };

  return (
    <>
      <GameAction
        icon={Handshake}
        title={t('offerDraw')}
        disabled={isBusy(local)}
        onClick={offerDraw}
      >
        {t('draw')}
      </GameAction>
      <GameAction icon={Flag} disabled={over} onClick={() => setQuestion('resign')}>
        {t('resign')}
      </GameAction>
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
        <p>{t('resignQuestion', { winner: otherName })}</p>
      </ConfirmDialog>
    </>
  );
}
