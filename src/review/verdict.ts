import type { Game } from '../game/game.ts';
import { Snapshot } from '../game/snapshot.ts';
import { type GameNode, type MoveNode, pathTo } from '../game/tree.ts';
import { TriagonalError } from '../notation/error.ts';
import { type Evidence, type Explanation, explainMove } from './cause.ts';
import type { Judgement, MateFault } from './judgement.ts';

/** What a review has found of a poor move. It is kept in a comment, after its English wording. */
export interface Verdict extends Evidence {
  readonly judgement: Judgement;
  /** How many moves of each line the review put into the game, and a later one may take out. */
  readonly added: { readonly bestLine: number; readonly refutation: number };
}

const COMMAND =
  /\[%review 1 (inaccuracy|mistake|blunder)(?: (allows-mate|misses-mate) (\d{1,3}))? \| (\d{1,2}) ([\w -]{1,200}) \| (\d{1,2})([\w -]{0,200})\]/;
const HEADING = /(?:Inaccuracy|Mistake|Blunder)[.:] /g;

export function writeVerdictCommand(verdict: Verdict): string {
  const { judgement, mateFault, mateIn = 0, bestLine, refutation, added } = verdict;
  const parts = [
    mateFault ? [judgement, mateFault, mateIn] : [judgement],
    [added.bestLine, ...bestLine],
    [added.refutation, ...refutation],
  ];
  return `[%review 1 ${parts.map((words) => words.join(' ')).join(' | ')}]`;
}

export function parseVerdict(comment: string): Verdict | undefined {
  const match = COMMAND.exec(comment);
  if (!match) return undefined;
  const [, judgement, mateFault, mateIn, addedBest, best, addedRefutation, refutation] = match;
  return {
    judgement: judgement as Judgement,
    mateFault: mateFault as MateFault | undefined,
    mateIn: Number(mateIn) || undefined,
    bestLine: best.trim().split(' '),
    refutation: refutation.split(' ').filter(Boolean),
    added: { bestLine: Number(addedBest), refutation: Number(addedRefutation) },
  };
}

/** A comment's verdict, wording and all, and the rest, which other programs may have joined to it. */
export function splitVerdict(comment: string): { verdict: string; rest: string } {
  const match = COMMAND.exec(comment);
  if (!match) return { verdict: '', rest: comment };
  const end = match.index + match[0].length;
  const start = [...comment.slice(0, match.index).matchAll(HEADING)].at(-1)?.index ?? match.index;
  const rest = `${comment.slice(0, start).trim()} ${comment.slice(end).trim()}`.trim();
  return { verdict: comment.slice(start, end), rest };
}

export function verdictOf({ comments }: GameNode): Verdict | undefined {
  return comments.map(parseVerdict).find(Boolean);
}

const snapshots = new WeakMap<GameNode, Snapshot>();

/** The position at a node, without moving the game there. */
export function snapshotAt(game: Game, node: GameNode): Snapshot {
  let snapshot = snapshots.get(game.root) ?? Snapshot.fromFen(game.rules, game.startFen);
  snapshots.set(game.root, snapshot);
  for (const step of pathTo(node)) {
    snapshot = snapshots.get(step) ?? snapshot.after(step.move);
    snapshots.set(step, snapshot);
  }
  return snapshot;
}

const explanations = new WeakMap<GameNode, { comment: string; explanation?: Explanation }>();

/** The reasons for a move's verdict. Undefined also if a damaged file gives it illegal lines. */
export function explanationOf(game: Game, node: GameNode): Explanation | undefined {
  const comment = node.comments.find((text) => COMMAND.test(text));
  const verdict = comment && parseVerdict(comment);
  if (!verdict || !node.move) return undefined;
  if (explanations.get(node)?.comment !== comment) {
    explanations.set(node, { comment });
    try {
      const before = snapshotAt(game, (node as MoveNode).parent);
      explanations.set(node, { comment, explanation: explainMove(before, node.move, verdict) });
    } catch (error) {
      if (!(error instanceof TriagonalError)) throw error;
    }
  }
  return explanations.get(node)?.explanation;
}
