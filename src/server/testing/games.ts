import type { Challenge } from '../../protocol/events.ts';
import { toGame } from '../../protocol/to-game.ts';
import { Guest } from './guest.ts';

export const OPENING = ['Ab1Cb2', 'Eb5Cb4', 'Aa2Aa3', 'Ea4Ea3'];

export interface Pair {
  readonly white: Guest;
  readonly black: Guest;
  readonly gameId: string;
}

/** Two guests at the start of a game, each on the given server. */
export async function startGame(
  whiteUrl: string,
  challenge: Partial<Challenge> = {},
  blackUrl = whiteUrl,
): Promise<Pair> {
  const [white, black] = await Promise.all([Guest.connect(whiteUrl), Guest.connect(blackUrl)]);
  const gameId = await white.create(challenge);
  await black.watch(gameId);
  await black.act({ kind: 'join', name: 'Bo' });
  await white.untilSeq(2);
  return { white, black, gameId };
}

/** Plays moves in turn, and waits until both sides have seen each. */
export async function play({ white, black }: Pair, moves: readonly string[]): Promise<void> {
  for (const uci of moves) {
    const [mover, other] = (white.record?.moves.length ?? 0) % 2 ? [black, white] : [white, black];
    const answer = await mover.move(uci);
    if (answer !== 'ok') throw new Error(`${uci}: ${answer}`);
    await other.untilSeq(mover.events.length);
  }
}

/** A legal move, chosen by `pick`, after which the game goes on. */
export function quietMove({ record }: Guest, pick: number): string {
  if (!record) throw new Error('No game is being watched');
  const game = toGame(record);
  const legal = game.legalMoves();
  for (let offset = 0; offset < legal.length; offset++) {
    const { uci } = game.play(legal[(pick + offset) % legal.length]);
    if (!game.outcome()) return uci;
    game.undo();
  }
  return legal[0].uci;
}
