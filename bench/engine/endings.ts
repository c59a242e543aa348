import { allocateHash } from '../../src/engine/search/hash-table.ts';
import { Snapshot } from '../../src/game/snapshot.ts';
import { playGame } from '../../src/match/play-game.ts';
import { SearcherPlayer } from '../../src/match/searcher-player.ts';
import { UciPlayer } from '../../src/match/uci-player.ts';
import { writeCell } from '../../src/notation/cells.ts';
import { pieceOfLetter } from '../../src/notation/letters.ts';
import { parseVariant } from '../../src/notation/variant-id.ts';
import type { Piece } from '../../src/rules/piece.ts';
import { randomFractions } from '../../src/rules/random.ts';
import { tablesOf } from '../../src/rules/tables.ts';
import type { VariantLike } from '../../src/rules/variant.ts';

/** With equal nodes the bare king walks into short mates, and loses even the drawn KQ ending of HDC. */
const PREY_ODDS = 10;
const PATIENCE_MS = 60_000;

/** Both kings and White's army on random cells, with no piece hanging next to the bare king. */
function scatter(variant: VariantLike, army: string, random: () => number): string {
  const empty = Snapshot.empty(variant);
  const cells = tablesOf(empty.variant).cells.map((cell) => writeCell(empty.variant, cell));
  const pieces = [...`Kk${army}`].flatMap((letter) => pieceOfLetter(empty.variant, letter) ?? []);
  for (;;) {
    const placed = new Map<string, Piece>(
      pieces.map((piece) => [cells[Math.floor(random() * cells.length)], piece]),
    );
    const snapshot = empty.with({ pieces: placed });
    if (placed.size < pieces.length || snapshot.error()) continue;
    if ([...placed.keys()].every((cell) => snapshot.attackers(cell, 'black').length === 0))
      return snapshot.fen();
  }
}

interface Trial {
  readonly games: number;
  readonly nodes: number;
  readonly seed: number;
  readonly peer?: string;
}

/** Which armies mate a bare king before the 50-move draw, when the engine plays both sides. */
export async function benchEndings(
  variant: VariantLike,
  armies: readonly string[],
  { games, nodes, seed, peer: defender }: Trial,
): Promise<void> {
  const player = (name: string, limit: number): SearcherPlayer =>
    new SearcherPlayer(name, { nodes: limit }, { hash: allocateHash(8, false) });
  const players = {
    white: player('hunter', nodes),
    black: defender
      ? new UciPlayer({ name: 'prey', command: defender, options: [], patienceMs: PATIENCE_MS })
      : player('prey', PREY_ODDS * nodes),
  };
  for (const army of armies) {
    const random = randomFractions(seed);
    const lengths: number[] = [];
    for (let played = 0; played < games; played++) {
      const rules = {
        variant,
        fen: scatter(variant, army, random),
        limits: { nodes: PREY_ODDS * nodes },
        maxPlies: 400,
      };
      const { game, reason } = await playGame(players, rules, []);
      if (reason === 'checkmate') lengths.push(Math.ceil(game.current.ply / 2));
    }
    const longest =
      lengths.length > 0 ? `, in ${Math.min(...lengths)} to ${Math.max(...lengths)} moves` : '';
    console.log(
      `${parseVariant(variant).id}, K${army} against K: ${lengths.length} of ${games} mated${longest}`,
    );
  }
  players.black.close();
}
