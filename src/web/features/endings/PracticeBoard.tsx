import { Lightbulb, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { Game } from '../../../game/game.ts';
import type { Move } from '../../../game/move.ts';
import { Snapshot } from '../../../game/snapshot.ts';
import type { Side } from '../../../rules/piece.ts';
import type { Probe } from '../../../tables/probe.ts';
import { navigate } from '../../kit/navigation/router.ts';
import { playMoveSound } from '../../kit/sound/sound.ts';
import { BoardLayout } from '../../kit/ui/BoardLayout.tsx';
import { IconButton, LinkButton } from '../../kit/ui/Button.tsx';
import { Notice } from '../../kit/ui/feedback.tsx';
import { Board } from '../../shared/board/Board.tsx';
import { TableWait } from '../../shared/endings/TableWait.tsx';
import { useProbe } from '../../shared/endings/use-tables.ts';
import { describeOutcome } from '../../shared/game/outcome.ts';
import { ExercisePicker } from './ExercisePicker.tsx';
import { movesOf, type Practice, practicePath } from './practice.ts';
import { useText } from './texts/en.ts';

/** Long enough to see one's own move land. */
const REPLY_DELAY_MS = 400;

type PracticeProps = Practice & { readonly game: Game };

function Standing(props: PracticeProps & { player: Side; probe: Probe | undefined }): ReactNode {
  const { game, par, player, probe } = props;
  const t = useText();
  const outcome = game.outcome();
  const count = Math.ceil(game.current.ply / 2);
  if (outcome?.winner === player) {
    const verdict = par && count > par ? t('mated', { count, par }) : t('perfect', { count });
    return <Notice tone="success">{verdict}</Notice>;
  }
  if (outcome) return <Notice tone="warning">{describeOutcome(outcome).reason}</Notice>;
  if (!probe || game.snapshot().turn !== player) return <Notice>{t('waiting')}</Notice>;
  if (probe.result !== 'win')
    return <Notice tone="warning">{t(count === 0 ? 'notWon' : 'spoilt')}</Notice>;
  return <Notice>{t(`toGo.${player}`, { count: probe.mateIn ?? 0 })}</Notice>;
}

/** The player against the table's longest defence. */
export function PracticeBoard(props: PracticeProps): ReactNode {
  const { game, exercise, par } = props;
  const t = useText();
  const snapshot = useMemo(() => game.snapshot(), [game]);
  const player = useMemo(() => Snapshot.fromFen(game.rules, game.startFen).turn, [game]);
  const answer = useProbe(snapshot);
  const probe = answer.value;
  const [hinted, setHinted] = useState<Snapshot>();
  const isOpen = !game.outcome();
  const isPlayersTurn = snapshot.turn === player;
  const best = useMemo(
    () => probe?.moves[0] && snapshot.parseMove(probe.moves[0].move),
    [probe, snapshot],
  );

  const moves = movesOf(game);
  const goTo = (line: readonly string[]): void => {
    const known = moves.length === 0 ? (probe?.mateIn ?? undefined) : par;
    navigate(practicePath({ exercise, par: known }, game, line), { replace: true });
  };
  const play = (move: Move): void => {
    playMoveSound(move);
    goTo([...moves, move.uci]);
  };
  const reply = isOpen && !isPlayersTurn ? best : undefined;
  // biome-ignore lint/correctness/useExhaustiveDependencies: a reply belongs to one position
  useEffect(() => {
    if (!reply) return;
    const timer = setTimeout(play, REPLY_DELAY_MS, reply);
    return () => clearTimeout(timer);
  }, [reply]);

  const mayMove = isOpen && isPlayersTurn && probe?.result === 'win';
  const shapes = useMemo(
    () => (hinted === snapshot && best ? [{ from: best.from, to: best.to }] : []),
    [hinted, snapshot, best],
  );
  const isWaiting = answer.progress !== undefined || answer.error !== undefined;

  return (
    <BoardLayout
      folded
      title={t('title')}
      board={
        <Board
          snapshot={snapshot}
          lastMove={game.current.move}
          orientation={player}
          movable={mayMove ? player : 'none'}
          onMove={play}
          shapes={shapes}
        />
      }
      notices={
        isWaiting ? <TableWait {...answer} /> : <Standing {...props} {...{ player, probe }} />
      }
      dock={
        <>
          <IconButton
            icon={Undo2}
            label={t('undo')}
            disabled={moves.length === 0}
            onClick={() => goTo(moves.slice(0, isPlayersTurn ? -2 : -1))}
          />
          <IconButton
            icon={Lightbulb}
            label={t('hint')}
            disabled={!mayMove}
            onClick={() => setHinted(snapshot)}
          />
          <LinkButton
            kind={isOpen ? 'quiet' : 'primary'}
            to={practicePath({ exercise, par: undefined }, exercise ? undefined : game)}
          >
            {t(exercise ? 'another' : 'again')}
          </LinkButton>
        </>
      }
    >
      <ExercisePicker exercise={exercise} />
    </BoardLayout>
  );
}
