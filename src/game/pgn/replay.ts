import { type ErrorDetails, TriagonalError } from '../../notation/error.ts';
import { createNotice, type Notice } from '../../notation/notice.ts';
import type { Movetext, Notes, WrittenMove } from '../../notation/pgn/movetext.ts';
import type { GameRecord } from '../../notation/pgn/record.ts';
import { splitMovePair } from '../../notation/pgn/words.ts';
import type { VariantId } from '../../rules/variant.ts';
import { Game } from '../game.ts';
import type { GameNode } from '../tree.ts';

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

  constructor(
    readonly game: Game,
    isSetUp: boolean,
  ) {
    this.#numberOffset = isSetUp ? undefined : 0;
  }

  /**
   * Plays a line to its end, and its variations on the way back, so that one which repeats a move
   * of the line cannot take its place. Returns the line's last node.
   */
  playLine(moves: readonly WrittenMove[], isMain: boolean): GameNode {
    const { game } = this;
    const start = game.current;
    const branches: { ply: number; variations: WrittenMove[][] }[] = [];
    for (const move of moves) {
      if (isMain) this.#checkNumber(move);
      this.#play(move);
      const { variations } = move;
      if (variations.length > 0) branches.push({ ply: game.current.ply - 1, variations });
    }
    const end = game.current;
    for (const { ply, variations } of branches.reverse()) {
      this.#backTo(ply);
      for (const variation of variations) this.playLine(variation, false);
    }
    if (!isMain) this.#backTo(start.ply);
    return end;
  }

  #backTo(ply: number): void {
    while (this.game.current.ply > ply) this.game.undo();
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

  #play(written: WrittenMove): void {
    const { game } = this;
    const { text, line } = written;
    try {
      game.play(text);
    } catch (error) {
      const refusal = withDetails(error, {
        line,
        moveNumber: game.moveNumber(),
        side: game.turn(),
      });
      if (!this.#playAsPair(text)) throw refusal;
      this.notices.push(createNotice('moves-split', line, { input: text }));
    }
    this.progress++;
    const node = game.current;
    if (MATE_MARK.test(text) && !node.move?.san.endsWith('#')) this.falseMates++;
    for (const comment of written.startingComments) node.startingComments.push(comment);
    annotate(node, written);
  }

  #playAsPair(text: string): boolean {
    const pair = this.game.turn() === 'white' ? splitMovePair(text) : undefined;
    try {
      for (const move of pair ?? []) this.game.play(move);
      return pair !== undefined;
    } catch (error) {
      if (error instanceof TriagonalError) return false;
      throw error;
    }
  }
}

/** Plays a game's moves under one rule set. */
export function replay(
  variant: VariantId,
  { tags }: GameRecord,
  { intro, mainline }: Movetext,
): Replayed | Refused {
  const fenTag = tags.get('FEN');
  const fen = fenTag?.value.trim() || undefined;
  let run: Replay | undefined;
  try {
    run = new Replay(new Game(variant, { fen }), fen !== undefined);
    annotate(run.game.root, intro);
    const end = run.playLine(mainline, true);
    if (run.game.current !== end) run.game.goTo(end);
    return run;
  } catch (error) {
    return {
      variant,
      error: withDetails(error, { line: fenTag?.line }),
      progress: run?.progress ?? -1,
    };
  }
}
