import { type ErrorDetails, TriagonalError } from '../../notation/error.ts';
import { createNotice, type Notice } from '../../notation/notice.ts';
import {
  type Movetext,
  type Notes,
  type WrittenMove,
  writtenText,
} from '../../notation/pgn/movetext.ts';
import { type GameRecord, invalidPgn } from '../../notation/pgn/record.ts';
import { NOVELTY } from '../../notation/pgn/words.ts';
import { parseVariant } from '../../notation/variant-id.ts';
import type { VariantId, VariantLike } from '../../rules/variant.ts';
import { Game } from '../game.ts';
import type { GameNode } from '../tree.ts';
import { findMending, type Mending, mayMarkNovelty } from './mend.ts';

const MATE_MARK = /#|††|‡/;

export interface Replayed {
  /** At the end of its main line. */
  readonly game: Game;
  readonly notices: Notice[];
  /** Moves marked as mate that are none. */
  readonly falseMates: number;
}

export interface Refused {
  readonly variant: VariantId;
  readonly error: TriagonalError;
  /** How many moves were played before it; -1 if the first position was refused. */
  readonly progress: number;
}

/** The same error with more details. Anything but bad input is thrown on. */
export function withDetails(error: unknown, details: ErrorDetails): TriagonalError {
  if (!(error instanceof TriagonalError)) throw error;
  return new TriagonalError(error.code, error.message, { ...details, ...error.details });
}

function annotate(node: GameNode, { comments, nags, clockMs }: Notes): void {
  for (const comment of comments) node.comments.push(comment);
  for (const nag of nags) if (!node.nags.includes(nag)) node.nags.push(nag);
  node.clockMs ??= clockMs;
}

class Replay {
  readonly notices: Notice[] = [];
  falseMates = 0;
  progress = 0;
  /** The written numbers less the true ones; a game from a set-up position may start anywhere. */
  #numberOffset: number | undefined;
  #numbersEveryPly = true;
  /** The game's last move, once the main line has been played. */
  #last: GameNode | undefined;

  constructor(
    readonly game: Game,
    isSetUp: boolean,
  ) {
    this.#numberOffset = isSetUp ? undefined : 0;
  }

  /**
   * Plays a line to its end, and its variations on the way back, so that one which repeats a move
   * of the line cannot take its place. A variation is played instead of `replaced`. Returns
   * the line's last node.
   */
  playLine(moves: readonly WrittenMove[], replaced?: GameNode): GameNode {
    const { game } = this;
    const start = game.current;
    const branches: { node: GameNode; variations: WrittenMove[][] }[] = [];
    for (let index = 0; index < moves.length; index++) {
      if (!replaced) this.#checkNumber(moves[index]);
      if (this.#isPlaceholder(moves[index])) {
        annotate(game.current, moves[index]);
        continue;
      }
      if (moves[index].isNull && replaced) {
        this.#keepAsComment(moves.slice(index), game.current === start ? replaced : game.current);
        break;
      }
      index += this.#play(moves[index], moves[index + 1]) - 1;
      const { variations } = moves[index];
      if (variations.length > 0) branches.push({ node: game.current, variations });
    }
    const end = game.current;
    if (!replaced) this.#last = end;
    for (const { node, variations } of branches.reverse()) {
      this.#backTo(node.ply - 1);
      for (const variation of variations) this.playLine(variation, node);
    }
    if (replaced) this.#backTo(start.ply);
    return end;
  }

  /** "3. -- Ee3" with Black to move is "3... Ee3". */
  #isPlaceholder({ isNull, number, hasBlacksNumber }: WrittenMove): boolean {
    return isNull && number !== undefined && !hasBlacksNumber && this.game.turn() === 'black';
  }

  #keepAsComment(rest: readonly WrittenMove[], node: GameNode): void {
    node.comments.push(writtenText(rest));
    this.notices.push(createNotice('null-move', rest[0].line, { input: rest[0].text }));
  }

  #backTo(ply: number): void {
    while (this.game.current.ply > ply) this.game.stepBack();
  }

  #checkNumber({ number, line }: WrittenMove): void {
    this.#numbersEveryPly &&= number === this.game.current.ply + 1;
    if (number === undefined || this.#numbersEveryPly) return;
    const moveNumber = this.game.moveNumber();
    const offset = number - moveNumber;
    if (offset !== (this.#numberOffset ?? offset))
      this.notices.push(
        createNotice('move-number-differs', line, { moveNumber, input: `${number}` }),
      );
    this.#numberOffset = offset;
  }

  /** Returns how many of the two texts the move took. */
  #play(written: WrittenMove, next: WrittenMove | undefined): number {
    const { game } = this;
    const { text, line } = written;
    let parts = [written];
    try {
      if (written.isNull) throw invalidPgn('null-move', line, text);
      const isDoubtful = mayMarkNovelty(game, written);
      game.advance(text);
      if (isDoubtful) this.notices.push(createNotice('knight-or-novelty', line, { input: text }));
    } catch (error) {
      const refusal = withDetails(error, {
        line,
        moveNumber: game.moveNumber(),
        side: game.turn(),
      });
      const mending = findMending(game, written, next);
      if (!mending) throw refusal;
      this.#playMended(mending, written);
      if (next && mending.kind === 'moves-joined') parts = [written, next];
    }
    if (next && game.current === this.#last) game.repeatInVariation();
    this.progress++;
    const node = game.current;
    for (const part of parts) {
      if (MATE_MARK.test(part.text) && game.outcome()?.reason !== 'checkmate') this.falseMates++;
      for (const comment of part.startingComments) node.startingComments.push(comment);
      annotate(node, part);
    }
    return parts.length;
  }

  #playMended({ kind, moves }: Mending, { text, line }: WrittenMove): void {
    const { game, notices } = this;
    const novelty = { comments: [], nags: [NOVELTY] };
    if (kind === 'novelty-before') annotate(game.current, novelty);
    for (const move of moves) game.play(move);
    if (kind === 'novelty-after') annotate(game.current, novelty);
    if (kind === 'moves-split') notices.push(createNotice(kind, line, { input: text }));
    // Whoever writes one move so writes them all so.
    if (kind === 'moves-joined' && !notices.some(({ code }) => code === kind))
      notices.push(createNotice(kind, line, { input: moves[0] }));
  }
}

/** Plays a game's moves under one rule set. */
export function replay(
  variant: VariantLike,
  { tags }: GameRecord,
  { intro, mainline }: Movetext,
): Replayed | Refused {
  const fenTag = tags.get('FEN');
  const fen = fenTag?.value.trim() || undefined;
  let run: Replay | undefined;
  try {
    run = new Replay(new Game(variant, { fen }), fen !== undefined);
    annotate(run.game.root, intro);
    const end = run.playLine(mainline);
    if (run.game.current !== end) run.game.goTo(end);
    return run;
  } catch (error) {
    return {
      variant: parseVariant(variant).id,
      error: withDetails(error, { line: fenTag?.line }),
      progress: run?.progress ?? -1,
    };
  }
}
