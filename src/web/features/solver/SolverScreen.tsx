import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { Game } from '../../../game/game.ts';
import type { Move } from '../../../game/move.ts';
import { opposite } from '../../../rules/piece.ts';
import type { ScreenProps } from '../../kit/navigation/feature.ts';
import { navigate } from '../../kit/navigation/router.ts';
import { playMoveSound } from '../../kit/sound/sound.ts';
import { BoardLayout } from '../../kit/ui/BoardLayout.tsx';
import { Card } from '../../kit/ui/Page.tsx';
import { Board } from '../../shared/board/Board.tsx';
import { StepButtons } from '../../shared/game/StepButtons.tsx';
import { useGame } from '../../shared/game/use-game.ts';
import { useKeys } from '../../shared/game/use-keys.ts';
import { LinkError } from '../../shared/share/send/LinkError.tsx';
import { CurrentLine } from './CurrentLine.tsx';
import { ProblemCard } from './ProblemCard.tsx';
import { type Problem, problemPath, readProblem } from './problem-link.ts';
import { StepList } from './StepList.tsx';
import styles from './solver.module.css';
import { shapesOf } from './step-moves.ts';
import { useText } from './texts/index.ts';
import { useSolving } from './use-solving.ts';
import { mainMove, useStep } from './use-step.ts';
import { Verdict } from './Verdict.tsx';

function Workbench({ problem }: { readonly problem: Problem }): ReactNode {
  const t = useText();
  const [game] = useState(() => new Game(problem.variant, { fen: problem.fen }));
  const [side] = useState(() => game.turn());
  const [orientation, setOrientation] = useState(side);
  const [pointed, setPointed] = useState<Move>();
  const { node, snapshot, lastMove, change, goTo } = useGame(game);
  const { solving, start, stop } = useSolving();
  const solution = solving.status === 'solved' ? solving.solution : undefined;
  const step = useStep(solution, node);

  // With the main move in the tree, the forward button always has somewhere to go.
  const next = step && mainMove(step);
  useEffect(() => {
    if (!next || node.children.length > 0) return;
    change(() => {
      game.play(next);
      game.undo();
    });
  }, [next, node, game, change]);

  const play = (move: Move): void => {
    playMoveSound(move);
    setPointed(undefined);
    change(() => {
      game.play(move);
      game.promote();
    });
  };
  const solve = (): void => {
    change(() => {
      for (const child of [...game.root.children]) game.remove(child);
    });
    start(problem);
  };
  const flip = (): void => setOrientation(opposite);
  useKeys({ f: flip });

  const shapes =
    pointed && snapshot.legalMoves().some(({ uci }) => uci === pointed.uci)
      ? [{ from: pointed.from, to: pointed.to, brush: 'yellow' as const }]
      : shapesOf(snapshot, step);

  return (
    <BoardLayout
      title={t('title')}
      board={
        <Board
          snapshot={snapshot}
          orientation={orientation}
          onFlip={flip}
          lastMove={lastMove}
          movable={solution ? 'both' : 'none'}
          onMove={play}
          shapes={shapes}
        />
      }
    >
      <ProblemCard
        problem={problem}
        side={side}
        isRunning={solving.status === 'running'}
        onChange={(changed, replace) => navigate(problemPath(changed), { replace })}
        onSolve={solve}
        onStop={stop}
      />
      <Card flush grow aria-label={t('solution')} className={solution && styles.solved}>
        <Verdict solving={solving} />
        {solution && step && (
          <>
            <CurrentLine node={node} onGoTo={goTo} />
            <StepList
              step={step}
              position={snapshot}
              ply={node.ply}
              length={solution.length}
              onPlay={play}
              onPoint={setPointed}
            />
            <StepButtons node={node} onGoTo={goTo} />
          </>
        )}
      </Card>
    </BoardLayout>
  );
}

export default function SolverScreen({ query }: ScreenProps): ReactNode {
  const link = useMemo(() => {
    try {
      return { problem: readProblem(query) };
    } catch (error) {
      return { error };
    }
  }, [query]);
  const { problem } = link;
  if (!problem) return <LinkError error={link.error} back="/solver" />;
  return <Workbench key={problem.variant + problem.fen} problem={problem} />;
}
