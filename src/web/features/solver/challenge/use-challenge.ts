import { useEffect, useRef, useState } from 'react';
import type { Move } from '../../../../game/move.ts';
import type { Problem } from '../../../../solver/problem/problem.ts';
import { parseStipulation } from '../../../../solver/problem/stipulation.ts';
import { playMoveSound } from '../../../kit/sound/sound.ts';
import { SolverClient } from '../../../shared/solver/solver-client.ts';
import { DIAGRAM, endOf, type Place, playedMoves } from '../place.ts';

export interface Attempt {
  readonly part: number;
  readonly place: Place;
  /** How many plies of the line are known to be right. */
  readonly right: number;
  readonly status:
    | 'open'
    | 'working'
    | 'right'
    | 'wrong'
    | 'solved'
    | 'shown'
    | 'unsolvable'
    | 'failed';
  readonly error?: unknown;
}

export interface Challenge extends Attempt {
  /** How many different solutions of this part the user has found. */
  readonly found: number;
  readonly canMove: boolean;
  play(move: Move): void;
  goTo(place: Place): void;
  /** Takes back the wrong move. */
  retry(): void;
  begin(part: number): void;
  reveal(): void;
}

/** Long enough to see one's own move arrive. */
const REPLY_DELAY_MS = 450;

function beginning(part: number): Attempt {
  return { part, place: DIAGRAM, right: 0, status: 'open' };
}

/** Someone's attempt at the parts of a problem. The solver judges each move, and defends. */
export function useChallenge(parts: readonly Problem[]): Challenge {
  const [client] = useState(() => new SolverClient());
  const [attempt, setAttempt] = useState(() => beginning(0));
  const [found, setFound] = useState<ReadonlySet<string>>(new Set());
  const question = useRef<unknown>(undefined);
  useEffect(() => () => client.close(), [client]);
  const { part, place, right, status } = attempt;
  const isForced = parseStipulation(parts[part].stipulation).play === 'forced';

  const ask = (meanwhile: Attempt, answer: Promise<Partial<Attempt>>): void => {
    question.current = answer;
    setAttempt({ ...meanwhile, status: 'working' });
    void answer
      .catch((error: unknown) => ({ status: 'failed' as const, error }))
      .then((changes) => question.current === answer && setAttempt({ ...meanwhile, ...changes }));
  };

  const judge = async (line: readonly string[]): Promise<Partial<Attempt>> => {
    const seen = new Promise((resolve) => setTimeout(resolve, REPLY_DELAY_MS));
    const { verdict, reply } = await client.judge(parts[part], line);
    if (reply) await seen;
    const answered = endOf(reply ? [...line, reply] : line);
    if (verdict === 'wrong') return { status: verdict, place: answered };
    const solution = `${part} ${isForced ? line[0] : line}`;
    if (verdict === 'solved') setFound((known) => new Set(known).add(solution));
    return { status: verdict, place: answered, right: answered.ply };
  };

  const shownLine = async (): Promise<Partial<Attempt>> => {
    const line = await client.reveal(parts[part]);
    return line
      ? { status: 'shown', place: { line, ply: 1 }, right: line.length }
      : { status: 'unsolvable' };
  };

  return {
    ...attempt,
    found: [...found].filter((solution) => solution.startsWith(`${part} `)).length,
    canMove: status !== 'working' && place.ply <= right && (!isForced || place.ply % 2 === 0),
    play(move) {
      playMoveSound(move);
      const line = [...playedMoves(place), move.uci];
      ask({ part, status, place: endOf(line), right: place.ply }, judge(line));
    },
    goTo: (to) => setAttempt({ ...attempt, place: to }),
    retry: () =>
      setAttempt({ part, right, status: 'open', place: endOf(place.line.slice(0, right)) }),
    begin(index) {
      question.current = undefined;
      if (status === 'working') client.close();
      setAttempt(beginning(index));
    },
    reveal: () => ask(beginning(part), shownLine()),
  };
}
