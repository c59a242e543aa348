import type { Game } from '../game/game.ts';
import { Snapshot } from '../game/snapshot.ts';
import type { GameNode } from '../game/tree.ts';
import { isMate, type Judge, type Question } from './judge.ts';

/** A chapter of a study is a game. Its kind is in a tag, as Lichess writes it. */
const MODE_TAG = 'ChapterMode';
const FIND_THE_MOVE = 'gamebook';
/** `!` and `!!`. */
const PRAISE = [1, 3];
/** Such as `[%cal …]`, which are for programs, and ChessBase's mark for a diagram. */
const COMMANDS = /\[%\w+\s[^[\]]*\]|\[#\]/g;

export function isFindTheMove({ tags, root }: Game): boolean {
  return tags.get(MODE_TAG) === FIND_THE_MOVE && root.children.length > 0;
}

export function setFindTheMove({ tags }: Game, isOn: boolean): void {
  if (isOn) tags.set(MODE_TAG, FIND_THE_MOVE);
  else tags.delete(MODE_TAG);
}

/** What the comments say to a reader. */
export function proseOf(comments: readonly string[]): string {
  return comments.join(' ').replace(COMMANDS, '').trim();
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
export function chapterExercise(game: Game): { start: Snapshot; judge: Judge<string> } {
  const judge: Judge<string> = {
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
  return { start: Snapshot.fromFen(game.rules, game.startFen), judge };
}
