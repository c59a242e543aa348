import { useEffect, useEffectEvent, useState } from 'react';
import type { VariantId } from '../../../rules/variant.ts';
import { playSound } from '../../kit/sound/sound.ts';
import { type Drill, recordScore } from '../../shared/teaching/training/drill-store.ts';
import { ask } from './questions.ts';
import { isSettled, type Round, startRound, withAnswer } from './round.ts';

const RUN_MS = 60_000;
const TICK_MS = 200;
/** How long a finished question stays, and one whose answer was asked for. */
const SOLVED_MS = 500;
const REVEALED_MS = 2500;

type Stage =
  | { readonly name: 'ready' }
  | { readonly name: 'running'; readonly endsAt: number }
  | { readonly name: 'over'; readonly isRecord: boolean };

export interface Run {
  readonly stage: Stage;
  /** Before the start it is an example. */
  readonly round: Round;
  readonly score: number;
  readonly secondsLeft: number;
  readonly start: () => void;
  readonly answer: (answer: string) => void;
  readonly reveal: () => void;
}

/** A minute of one drill. It goes by the clock, so a hidden tab gains no time. */
export function useRun(variant: VariantId, drill: Drill): Run {
  const nextRound = (): Round => startRound(ask(variant, drill, Math.random));
  const [stage, setStage] = useState<Stage>({ name: 'ready' });
  const [round, setRound] = useState<Round>(() => ({ ...nextRound(), isRevealed: true }));
  const [score, setScore] = useState(0);
  const [secondsLeft, setSecondsLeft] = useState(RUN_MS / 1000);
  const reveal = (): void => setRound((now) => ({ ...now, isRevealed: true }));

  const tick = useEffectEvent((endsAt: number): void => {
    const left = Math.max(0, Math.ceil((endsAt - Date.now()) / 1000));
    setSecondsLeft(left);
    if (left > 0 || stage.name !== 'running') return;
    const isRecord = recordScore(variant, drill, score);
    playSound(isRecord ? 'success' : 'end');
    setStage({ name: 'over', isRecord });
    reveal();
  });
  useEffect(() => {
    if (stage.name !== 'running') return;
    const timer = setInterval(() => tick(stage.endsAt), TICK_MS);
    return () => clearInterval(timer);
  }, [stage]);

  const moveOn = useEffectEvent((): void => setRound(nextRound()));
  useEffect(() => {
    if (stage.name !== 'running' || !isSettled(round)) return;
    const timer = setTimeout(() => moveOn(), round.isRevealed ? REVEALED_MS : SOLVED_MS);
    return () => clearTimeout(timer);
  }, [stage, round]);

  return {
    stage,
    round,
    score,
    secondsLeft,
    start() {
      setRound(nextRound());
      setScore(0);
      setSecondsLeft(RUN_MS / 1000);
      setStage({ name: 'running', endsAt: Date.now() + RUN_MS });
    },
    answer(answer) {
      const next = withAnswer(round, answer);
      if (stage.name !== 'running' || next === round) return;
      playSound(next.points === 1 ? 'move' : 'error');
      setScore(Math.max(0, score + (next.points ?? 0)));
      setRound(next);
    },
    reveal,
  };
}
