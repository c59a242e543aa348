import { BLACK, EMPTY, WHITE } from '../../src/rules/piece.ts';
import type { Variant } from '../../src/rules/variant.ts';
import { ILLEGAL, isWin, movesOf } from '../../src/tables/codes.ts';
import { fenOf } from '../../src/tables/figures.ts';
import type { Spot } from '../../src/tables/grid.ts';
import { lettersOf, type Material } from '../../src/tables/material.ts';
import { provideTables } from '../../src/tables/provide.ts';
import { TableView } from '../../src/tables/table.ts';
import { Tablebase } from '../../src/tables/tablebase.ts';
import type { EndingFigures } from '../../src/variants/endings.ts';
import { Formations } from './formations.ts';
import { addSpot, countBits, hasSpot, KingSteps, listSpots, wordsFor } from './spot-sets.ts';

/**
 * Retrograde analysis of officers against a bare king, for endings too large for a table. It treats
 * all the king's spots at once, as a set for each formation of White's, and keeps no distances.
 */
class KingHunt {
  private readonly men: Formations;
  private readonly steps: KingSteps;
  private readonly words: number;
  /** Where the king may not step, or loses by stepping. */
  private readonly closed: Int32Array;
  /** Where it cannot stand, or its fate on the move is known. */
  private readonly judged: Int32Array;
  private readonly newlyLost: Int32Array;
  /** By formation: 1 if its `closed` has grown, or later in a round, if it has `newlyLost`. */
  private changed: Uint8Array;
  /** By the moves that White then needs: formations, each with the spot of a man to be taken in vain. */
  private readonly vainCaptures: number[][] = [];
  private readonly board: Int32Array;
  private readonly set: Int32Array;
  private readonly near: Int32Array;
  private readonly listed: Int32Array;
  legal = 0;
  won = 0;
  private readonly lastWin = { formation: 0, king: 0 };

  constructor(
    variant: Variant,
    army: Material,
    /** By White's man, less one: the table that is left without it. */
    private readonly remainders: readonly TableView[],
  ) {
    this.men = new Formations(variant, army);
    this.steps = new KingSteps(variant);
    const { count, spotCount } = this.men;
    this.words = wordsFor(spotCount);
    this.closed = new Int32Array(count * this.words);
    this.judged = new Int32Array(count * this.words);
    this.newlyLost = new Int32Array(count * this.words);
    this.changed = new Uint8Array(count);
    this.board = new Int32Array(this.words);
    for (let spot = 0; spot < spotCount; spot++) addSpot(this.board, 0, spot);
    this.set = new Int32Array(this.words);
    this.near = new Int32Array(this.words);
    this.listed = new Int32Array(spotCount);
  }

  /** Gives the longest mate, in moves. */
  run(onRound: (moves: number) => void): number {
    for (let formation = 0; formation < this.men.count; formation++) this.prepare(formation);
    let longest = 0;
    for (let moves = 1; moves <= longest + 1 || moves <= this.vainCaptures.length; moves++) {
      const wonBefore = this.won;
      this.closeCaptures(this.vainCaptures[moves - 1] ?? []);
      const { changed } = this;
      for (let at = changed.indexOf(1); at >= 0; at = changed.indexOf(1, at + 1))
        changed[at] = Number(this.findLosses(at));
      this.changed = new Uint8Array(changed.length);
      for (let at = changed.indexOf(1); at >= 0; at = changed.indexOf(1, at + 1)) this.retract(at);
      if (this.won > wonBefore) longest = moves;
      onRound(moves);
    }
    return longest;
  }

  /** Closes what White attacks, and judges stalemates and the spots where no king can be. */
  private prepare(formation: number): void {
    const { men, words, closed, judged, board, set, near } = this;
    const { spots, occupied } = men;
    const start = formation * words;
    men.setUp(formation);
    if (spots.some((spot) => occupied[spot] > 1)) return;
    for (let man = 0; man < spots.length; man++) {
      const { starts, targets, runEnds } = men.rays[man];
      for (let step = starts[spots[man]]; step < starts[spots[man] + 1]; ) {
        addSpot(closed, start, targets[step]);
        if (man === 0) addSpot(judged, start, targets[step]);
        step = occupied[targets[step]] === 0 ? step + 1 : runEnds[step];
      }
      addSpot(judged, start, spots[man]);
    }
    addSpot(closed, start, spots[0]);
    this.findEscapes(start);
    for (let word = 0; word < words; word++) {
      this.legal += men.weightOf(formation) * countBits(set[word] & ~judged[start + word]);
      judged[start + word] |= (set[word] & ~near[word]) | ~board[word];
    }
    this.changed[formation] = 1;
    this.noteCaptures(formation);
  }

  private noteCaptures(formation: number): void {
    const { listed } = this;
    const { spots } = this.men;
    for (let man = 0; man < spots.length; man++) listed[man === 0 ? WHITE : man + 1] = spots[man];
    for (let man = 1; man < spots.length; man++) {
      listed[BLACK] = spots[man];
      const code = this.remainders[man - 1].codeOf(WHITE, listed);
      if (code === ILLEGAL || !isWin(code)) continue;
      this.vainCaptures[movesOf(code)] ??= [];
      this.vainCaptures[movesOf(code)].push(formation, spots[man]);
    }
  }

  private closeCaptures(captures: readonly number[]): void {
    for (let index = 0; index < captures.length; index += 2) {
      addSpot(this.closed, captures[index] * this.words, captures[index + 1]);
      this.changed[captures[index]] = 1;
    }
  }

  /** Leaves the open spots in `set`, and those next to one in `near`. */
  private findEscapes(start: number): void {
    for (let word = 0; word < this.words; word++)
      this.set[word] = this.board[word] & ~this.closed[start + word];
    this.steps.around(this.set, this.near);
  }

  private findLosses(formation: number): boolean {
    const { words, judged, newlyLost, near } = this;
    const start = formation * words;
    this.findEscapes(start);
    let any = 0;
    for (let word = 0; word < words; word++) {
      const lost = ~near[word] & ~judged[start + word];
      newlyLost[start + word] = lost;
      judged[start + word] |= lost;
      any |= lost;
    }
    return any !== 0;
  }

  /** Takes back each of White's moves. One that would have passed the king finds it closed already. */
  private retract(formation: number): void {
    const { men, words, set } = this;
    const { spots, occupied } = men;
    men.setUp(formation);
    for (let word = 0; word < words; word++) set[word] = this.newlyLost[formation * words + word];
    for (let man = 1; man < spots.length; man++) {
      const { starts, targets, runEnds } = men.rays[man];
      for (let step = starts[spots[man]], end = starts[spots[man] + 1]; step < end; ) {
        const from = targets[step];
        step = occupied[from] === 0 ? step + 1 : runEnds[step];
        if (occupied[from] === 0)
          this.winAll(formation + Math.imul(from - spots[man], men.strides[man]), from);
      }
    }
    if (men.isFirstCopy(formation)) this.retractKing();
  }

  private winAll(formation: number, vacated: Spot): void {
    const { words, closed, set } = this;
    for (let word = 0; word < words; word++) {
      const kings = word === vacated >> 5 ? set[word] & ~(1 << (vacated & 31)) : set[word];
      if (kings !== 0 && (kings & ~closed[formation * words + word]) !== 0)
        this.win(formation, word, kings);
    }
  }

  private retractKing(): void {
    const { men, listed, closed, words } = this;
    const { starts, targets } = men.rays[0];
    const count = listSpots(this.set, listed);
    for (let step = starts[men.spots[0]]; step < starts[men.spots[0] + 1]; step++) {
      const from = targets[step];
      if (men.occupied[from] !== 0) continue;
      for (const turn of men.turns[from]) {
        const formation = men.imageUnder(turn, from);
        for (let index = 0; index < count; index++) {
          const king = turn[listed[index]];
          if (!hasSpot(closed, formation * words, king))
            this.win(formation, king >> 5, 1 << (king & 31));
        }
      }
    }
  }

  private win(formation: number, word: number, kings: number): void {
    const fresh = kings & ~this.closed[formation * this.words + word];
    this.closed[formation * this.words + word] |= fresh;
    this.changed[formation] = 1;
    this.won += this.men.weightOf(formation) * countBits(fresh);
    this.lastWin.formation = formation;
    this.lastWin.king = 32 * word + 31 - Math.clz32(fresh);
  }

  /** The kings, then the army. */
  spotsOfLastWin(): Spot[] | undefined {
    if (this.won === 0) return undefined;
    this.men.setUp(this.lastWin.formation);
    return [...this.men.spots].toSpliced(BLACK, 0, this.lastWin.king);
  }
}

export async function huntKing(
  variant: Variant,
  army: Material,
  onRound: (moves: number, shareWon: number) => void = () => undefined,
): Promise<EndingFigures> {
  const remainders: TableView[] = [];
  for (const man of army.keys()) {
    const table = await provideTables(new Tablebase(variant), army.toSpliced(man, 1));
    remainders.push(new TableView(table, army.with(man, EMPTY)));
  }
  const hunt = new KingHunt(variant, army, remainders);
  const longest = hunt.run((moves) => onRound(moves, hunt.won / hunt.legal));
  const spots = hunt.spotsOfLastWin();
  return {
    army: lettersOf(variant, army, WHITE),
    legal: hunt.legal,
    won: hunt.won,
    longest,
    hardest: spots && fenOf(variant, army, spots),
  };
}
