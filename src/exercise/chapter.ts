import type { Game } from '../game/game.ts';
import { Snapshot } from '../game/snapshot.ts';
import type { GameNode } from '../game/tree.ts';
import { TriagonalError } from '../notation/error.ts';
import { problemOf } from '../solver/problem/formats.ts';
import { diagramOf, type Problem, partsOf } from '../solver/problem/problem.ts';
import type { ExerciseOptions } from './exercise.ts';
import { isMate, type Judge, type Question } from './judge.ts';
import { type ProblemSolver, problemJudge } from './problem-judge.ts';

/** A chapter of a study is a game. Its kind is in a tag, as Lichess writes it. */
const MODE_TAG = 'ChapterMode';
const FIND_THE_MOVE = 'gamebook';
/** The glyph by which Scid asks for a printed diagram. */
export const DIAGRAM_NAG = 201;
/** `!` and `!!`. */
const PRAISE = [1, 3];
/** Such as `[%cal …]`, which are for programs, and ChessBase's mark for a diagram. */
const COMMANDS = /\[%\w+\s[^[\]]*\]|\[#\]/g;

export function isFindTheMove({ tags }: Game): boolean {
  return tags.get(MODE_TAG) === FIND_THE_MOVE;
}

export function setFindTheMove({ tags }: Game, isOn: boolean): void {
  if (isOn) tags.set(MODE_TAG, FIND_THE_MOVE);
  else tags.delete(MODE_TAG);
}

/** What the comments say to a reader. */
export function proseOf(comments: readonly string[]): string {
  return comments.join(' ').replace(COMMANDS, '').trim();
}

export function wantsDiagram({ nags, comments }: GameNode): boolean {
  return nags.includes(DIAGRAM_NAG) || comments.some((comment) => comment.includes('[#]'));
}

function nodeAfter({ root }: Game, line: Question['line']): GameNode | undefined {
  return line.reduce<GameNode | undefined>(
    (node, { move }) => node?.children.find((child) => child.move.uci === move.uci),
    root,
  );
}

/**
 * The side that begins must find the main line, a variation that is marked as good, or a mate.
 * Another variation is played as the refutation. The reason is what the author wrote on those moves.
 */
function treeJudge(game: Game): Judge<string> {
  return {
    verdict({ line, after }) {
      const node = nodeAfter(game, line);
      if (!node) return { result: isMate(after) ? 'solved' : 'wrong' };
      const [reply] = node.children;
      const replies = reply ? [reply.move.uci] : [];
      const why = proseOf([...node.startingComments, ...node.comments, ...(reply?.comments ?? [])]);
      const isRight =
        node === node.parent?.children[0] || node.nags.some((nag) => PRAISE.includes(nag));
      if (!isRight && !isMate(after)) return { result: 'wrong', replies, why };
      return { result: reply?.children.length ? 'right' : 'solved', replies, why };
    },
    hint: ({ line }) => nodeAfter(game, line)?.children[0]?.move.uci,
  };
}

/** A stipulation that the solver lacks, or a twin that does not fit, leaves an ordinary game. */
export function posedProblem(game: Game): Problem | undefined {
  try {
    const problem = problemOf(game);
    return problem && partsOf(problem) && problem;
  } catch (error) {
    if (error instanceof TriagonalError) return undefined;
    throw error;
  }
}

/** What a chapter asks of its reader: each twin of its problem, its moves, or nothing. */
export function tasksOf(game: Game, solver?: ProblemSolver): ExerciseOptions<string>[] {
  const problem = posedProblem(game);
  if (problem)
    return partsOf(problem).map((part) => ({
      start: diagramOf(part),
      judge: problemJudge(part, solver),
    }));
  if (!isFindTheMove(game) || game.root.children.length === 0) return [];
  return [{ start: Snapshot.fromFen(game.rules, game.startFen), judge: treeJudge(game) }];
}
