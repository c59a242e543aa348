import { writeClock } from '../../notation/pgn/comment.ts';
import { escapeComment } from '../../notation/pgn/escape.ts';
import {
  cleanTagName,
  DERIVED_TAGS,
  ROSTER,
  RULES_TAG,
  writeTag,
} from '../../notation/pgn/tags.ts';
import { wrap } from '../../notation/pgn/wrap.ts';
import type { GameResult } from '../../notation/result.ts';
import { isBuiltIn } from '../../rules/variant.ts';
import type { Game } from '../game.ts';
import type { GameNode, MoveNode } from '../tree.ts';
import { gameResult, terminationOf } from './ending.ts';
import { ordinaryChess } from './ordinary-chess.ts';

function tagsOf(game: Game, result: GameResult): Map<string, string> {
  const tags = new Map(ROSTER).set('Result', result).set('Variant', game.variant);
  if (!isBuiltIn(game.rules) && game.rules.key !== ordinaryChess().key)
    tags.set(RULES_TAG, JSON.stringify(game.rules.ref));
  if (game.startFen !== game.rules.start) tags.set('SetUp', '1').set('FEN', game.startFen);
  const termination = terminationOf(game);
  if (termination) tags.set('Termination', termination);

  const taken = new Set<string>();
  for (const [given, value] of game.tags) {
    let name = cleanTagName(given);
    if (DERIVED_TAGS.includes(name)) continue;
    while (taken.has(name)) name += '_';
    taken.add(name);
    tags.set(name, String(value));
  }
  return tags;
}

/** Collects the movetext as the pieces between which a line may break. */
class MovetextWriter {
  readonly pieces: string[] = [];
  /** Plies before the game's first position, counted from White's first move. */
  readonly #plyOffset: number;

  constructor({ startFen }: Game) {
    const [, turn, , , , moveNumber] = startFen.split(' ');
    this.#plyOffset = 2 * (Number(moveNumber) - 1) + (turn === 'b' ? 1 : 0);
  }

  addNotes({ nags, comments, clockMs }: GameNode): void {
    for (const nag of nags) this.pieces.push(`$${nag}`);
    this.#addComments(comments);
    if (clockMs !== undefined) this.pieces.push(`{${writeClock(clockMs)}}`);
  }

  addLine(first: MoveNode | undefined): void {
    let isInterrupted = true;
    for (let node = first; node; node = node.children[0]) {
      this.#addMove(node, isInterrupted);
      const [main, ...alternatives] = node.parent.children;
      const variations = node === main ? alternatives : [];
      for (const variation of variations) this.#addVariation(variation);
      isInterrupted =
        variations.length > 0 || node.comments.length > 0 || node.clockMs !== undefined;
    }
  }

  #addComments(comments: readonly string[]): void {
    for (const comment of comments)
      for (const word of `{${escapeComment(comment)}}`.split(' ')) this.pieces.push(word);
  }

  #addMove(node: MoveNode, isInterrupted: boolean): void {
    const { move, startingComments } = node;
    const moveNumber = Math.ceil((this.#plyOffset + node.ply) / 2);
    const number = moveNumber + (move.side === 'white' ? '.' : '...');
    if (startingComments.length > 0) {
      // After the number, they cannot be taken for comments on the move before.
      this.pieces.push(number);
      this.#addComments(startingComments);
      this.pieces.push(move.san);
    } else {
      this.pieces.push(move.side === 'white' || isInterrupted ? `${number} ${move.san}` : move.san);
    }
    this.addNotes(node);
  }

  #addVariation(first: MoveNode): void {
    const { pieces } = this;
    const start = pieces.length;
    this.addLine(first);
    pieces[start] = `(${pieces[start]}`;
    pieces[pieces.length - 1] += ')';
  }
}

/** The whole tree as PGN, ending in a blank line so that games can simply be joined. */
export function writePgn(game: Game): string {
  const result = gameResult(game);
  const tags = [...tagsOf(game, result)].map(([name, value]) => writeTag({ name, value }));
  const movetext = new MovetextWriter(game);
  movetext.addNotes(game.root);
  movetext.addLine(game.root.children[0]);
  return `${tags.join('\n')}\n\n${wrap([...movetext.pieces, result])}\n\n`;
}
