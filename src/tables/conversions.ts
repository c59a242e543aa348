import { EMPTY, makePiece, PAWN, roleOf, type SideCode, sideOf } from '../rules/piece.ts';
import { tablesOf } from '../rules/tables.ts';
import type { Arrangement } from './arrangement.ts';
import { type Code, codeBefore, ILLEGAL, meritOf } from './codes.ts';
import type { Spot } from './grid.ts';
import { KING_COUNT, type Layout } from './layout.ts';
import type { Material } from './material.ts';
import { type Table, TableView } from './table.ts';

export const NO_CONVERSION = -1;
/** A king is never taken, so its number can stand for nobody. */
const NO_VICTIM = 0;

/** The moves that leave an ending for another: captures and promotions. */
export class Conversions {
  /** By victim: the table after a capture. */
  private readonly afterCapture: TableView[][];
  /** By man and victim: the tables after each promotion. None for a man that is not a pawn. */
  private readonly afterPromotion: TableView[][][];
  private best: Code = NO_CONVERSION;

  constructor(
    { variant, material, pieces }: Layout,
    private readonly men: Arrangement,
    tableOf: (material: Material) => Table,
  ) {
    const viewOf = (left: Material): TableView =>
      new TableView(tableOf(left.filter((piece) => piece !== EMPTY)), left);
    const without = (victim: number): Material =>
      victim < KING_COUNT ? material : material.with(victim - KING_COUNT, EMPTY);
    this.afterCapture = pieces.map((_, victim) =>
      victim < KING_COUNT ? [] : [viewOf(without(victim))],
    );
    this.afterPromotion = pieces.map((piece, man) =>
      (roleOf(piece) === PAWN ? pieces : []).map((_, victim) =>
        (victim === man ? [] : tablesOf(variant).promotions).map((role) =>
          viewOf(without(victim).with(man - KING_COUNT, makePiece(sideOf(piece), role))),
        ),
      ),
    );
  }

  /** What the best of them is worth to the side to move, in the arrangement as it stands. */
  bestFor(side: SideCode): Code {
    const { men } = this;
    const own = men.armies[side];
    const enemies = men.armies[side ^ 1];
    this.best = NO_CONVERSION;
    for (let slot = 0; slot < own.length; slot++) {
      const man = own[slot];
      for (let enemySlot = 0; enemySlot < enemies.length - 1; enemySlot++) {
        const victim = enemies[enemySlot];
        const to = men.spots[victim];
        if (!men.attacks(man, to)) continue;
        const promotes = men.routes[man].promotesAt[to] !== 0;
        const views = promotes ? this.afterPromotion[man][victim] : this.afterCapture[victim];
        this.weigh(side, man, to, views);
      }
      if (this.afterPromotion[man].length > 0) this.weighPromotions(side, man);
    }
    return this.best;
  }

  private weighPromotions(side: SideCode, pawn: number): void {
    const { routes, spots, occupied } = this.men;
    const { starts, targets, runEnds } = routes[pawn].onward;
    for (let step = starts[spots[pawn]]; step < starts[spots[pawn] + 1]; ) {
      const to = targets[step];
      step = occupied[to] === 0 ? step + 1 : runEnds[step];
      if (occupied[to] === 0 && routes[pawn].promotesAt[to] !== 0)
        this.weigh(side, pawn, to, this.afterPromotion[pawn][NO_VICTIM]);
    }
  }

  private weigh(side: SideCode, man: number, to: Spot, views: readonly TableView[]): void {
    const { spots } = this.men;
    const from = spots[man];
    spots[man] = to;
    for (let index = 0; index < views.length; index++) {
      const after = views[index].codeOf(side ^ 1, spots);
      if (after === ILLEGAL) continue;
      const code = codeBefore(after);
      if (this.best === NO_CONVERSION || meritOf(code) > meritOf(this.best)) this.best = code;
    }
    spots[man] = from;
  }
}
