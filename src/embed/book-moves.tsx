import { Fragment, type ReactNode } from 'react';
import { DIAGRAM_NAG, proseOf } from '../exercise/chapter.ts';
import type { Game } from '../game/game.ts';
import { lastNode } from '../game/pgn/ending.ts';
import { Snapshot } from '../game/snapshot.ts';
import type { MoveNode } from '../game/tree.ts';
import { glyphSymbol } from '../notation/pgn/glyph-symbols.ts';

/** How each part of the text is drawn. */
interface Type {
  readonly move: (node: MoveNode, number: string, glyphs: string) => ReactNode;
  readonly remark: (text: string) => ReactNode;
  readonly variation: (parts: ReactNode, depth: number) => ReactNode;
  /** What follows a move, if anything. */
  readonly figure?: (node: MoveNode) => ReactNode;
}

/** A game's moves with their comments and variations, as a book prints them. */
export function bookMoves(game: Game, type: Type): ReactNode {
  const start = Snapshot.fromFen(game.rules, game.startFen);
  const remark = (comments: readonly string[]): ReactNode => {
    const text = proseOf(comments);
    return text && type.remark(text);
  };

  function line(first: MoveNode | undefined, depth: number): ReactNode[] {
    const parts: ReactNode[] = [];
    let isResumed = true;
    for (let node = first; node; node = node.children[0]) {
      const { move, ply, nags } = node;
      const [main, ...others] = node.parent.children;
      const variations = (main === node ? others : []).map((other) => (
        <Fragment key={other.move.uci}> {type.variation(line(other, depth + 1), depth)}</Fragment>
      ));
      const count = start.moveNumber + Math.floor((start.turn === 'white' ? ply - 1 : ply) / 2);
      const number = move.side === 'white' ? `${count}. ` : isResumed ? `${count}… ` : '';
      const glyphs = nags
        .filter((nag) => nag !== DIAGRAM_NAG)
        .map((nag) => (nag > 6 ? ' ' : '') + glyphSymbol(nag));
      const [before, after] = [node.startingComments, node.comments].map(remark);
      const figure = type.figure?.(node);
      parts.push(
        <Fragment key={ply}>
          {node !== first && ' '}
          {before && <>{before} </>}
          {type.move(node, number, glyphs.join(''))}
          {figure}
          {after && <> {after}</>}
          {variations}
        </Fragment>,
      );
      isResumed = Boolean(figure || after) || variations.length > 0;
    }
    return parts;
  }

  const result = lastNode(game).recordedResult;
  return (
    <>
      {line(game.root.children[0], 0)}
      {result && result !== '*' && <strong> {result}</strong>}
    </>
  );
}
