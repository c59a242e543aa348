import { Snapshot } from '../../game/snapshot.ts';
import { cellCoordinates } from '../../notation/cells.ts';
import { opposite, SIDES, type Side } from '../../rules/piece.ts';
import type { Variant } from '../../rules/variant.ts';
import type { Aids } from '../props.ts';
import { allCells, isLarge, neighboursOf, unicornClass } from './cells.ts';
import type { CellMarks, Line } from './view-model.ts';

export type MarkEntry = readonly [cell: string, marks: CellMarks];

export const DEFAULT_AIDS: Aids = {
  covered: true,
  previews: true,
  threats: false,
  attackers: false,
  classes: false,
  escapes: true,
  promotion: true,
  recede: true,
  neighbours: true,
};

/** Promotion cells are part of the rules, and a large board must stay readable, so those stay. */
export const NO_AIDS: Aids = { ...DEFAULT_AIDS, covered: false, previews: false, escapes: false };

/** What the menu offers in place of a switch for each aid. */
export const AID_PRESETS = {
  few: NO_AIDS,
  standard: DEFAULT_AIDS,
  many: { ...DEFAULT_AIDS, threats: true, attackers: true },
} satisfies Record<string, Aids>;

type AidPreset = keyof typeof AID_PRESETS;

/** The preset that these aids amount to, unless the user has mixed their own. */
export function presetOf(aids: Aids): AidPreset | undefined {
  return (Object.keys(AID_PRESETS) as AidPreset[]).find((name) =>
    Object.entries(AID_PRESETS[name]).every(([aid, on]) => aids[aid as keyof Aids] === on),
  );
}

function promotionMarks(snapshot: Snapshot): MarkEntry[] {
  return allCells(snapshot.variant).flatMap((cell): MarkEntry[] => {
    const promotion = SIDES.find((side) => snapshot.promotionAt(cell, side) === 'here');
    return promotion ? [[cell, { promotion }]] : [];
  });
}

function classMarks({ variant }: Snapshot): MarkEntry[] {
  return allCells(variant).map((cell) => [
    cell,
    { cellClass: unicornClass(cellCoordinates(variant, cell)) },
  ]);
}

function threatMarks(snapshot: Snapshot): MarkEntry[] {
  return [...snapshot.pieces].flatMap(([cell, { side, role }]): MarkEntry[] => {
    if (role === 'king') return [];
    const attacked = snapshot.attackers(cell, opposite(side)).length > 0;
    const defended = snapshot.attackers(cell, side).length > 0;
    if (attacked) return [[cell, { threat: defended ? 'attacked' : 'hanging' }]];
    return defended ? [] : [[cell, { threat: 'undefended' }]];
  });
}

/** The king of the side to move, if it is in check. */
export function checkedKing(snapshot: Snapshot): string | undefined {
  return snapshot.checkers().length > 0 ? snapshot.king(snapshot.turn) : undefined;
}

function escapeMarks(snapshot: Snapshot): MarkEntry[] {
  const king = checkedKing(snapshot);
  if (!king) return [];
  const checkers = snapshot.checkers();
  return neighboursOf(snapshot.variant, king).map((cell): MarkEntry => {
    if (snapshot.pieces.get(cell)?.side === snapshot.turn) {
      return [cell, { escape: { kind: 'own' } }];
    }
    const coverers = snapshot.attackers(cell, opposite(snapshot.turn), king);
    const by = snapshot.pieces.get(coverers.find((it) => checkers.includes(it)) ?? coverers[0]);
    return [cell, { escape: by ? { kind: 'covered', by } : { kind: 'free' } }];
  });
}

const starts = new WeakMap<Variant, Snapshot>();

/** Whether a cell holds the piece that it held at the start of the game. */
function isAtHome(
  { variant, pieces }: Pick<Snapshot, 'variant' | 'pieces'>,
  cell: string,
): boolean {
  const start = starts.get(variant) ?? Snapshot.fromFen(variant);
  starts.set(variant, start);
  const [now, then] = [pieces.get(cell), start.pieces.get(cell)];
  return now?.role === then?.role && now?.side === then?.side;
}

/** With no more pieces than this, as in an ending or a lesson, each one counts. */
const FEW_PIECES = 32;

/** The pieces that have moved, or all of a few. */
export function piecesInPlay(position: Pick<Snapshot, 'variant' | 'pieces'>): string[] {
  const cells = [...position.pieces.keys()];
  return cells.length <= FEW_PIECES ? cells : cells.filter((cell) => !isAtHome(position, cell));
}

function emphasisMarks(snapshot: Snapshot, { recede }: Aids): MarkEntry[] {
  if (!isLarge(snapshot.variant)) return [];
  const inPlay = new Set(piecesInPlay(snapshot));
  return [...snapshot.pieces].flatMap(([cell, { role }]): MarkEntry[] => {
    if (role === 'king') return [[cell, { emphasis: 'beacon' }]];
    if (inPlay.has(cell)) return [[cell, { emphasis: 'prominent' }]];
    return recede && role === 'pawn' ? [[cell, { emphasis: 'receded' }]] : [];
  });
}

/** The marks that follow from the position alone. */
export function aidMarks(snapshot: Snapshot, aids: Aids): MarkEntry[] {
  return [
    ...emphasisMarks(snapshot, aids),
    ...(aids.promotion ? promotionMarks(snapshot) : []),
    ...(aids.classes ? classMarks(snapshot) : []),
    ...(aids.threats ? threatMarks(snapshot) : []),
    ...(aids.escapes ? escapeMarks(snapshot) : []),
  ];
}

/**
 * Lines from the pieces that bear on a cell: attack from the opponents of `side`, defence from its
 * own. `vacated` is a piece that is about to go there.
 */
export function attackerLines(
  snapshot: Snapshot,
  cell: string,
  side: Side,
  vacated?: string,
): Line[] {
  return SIDES.flatMap((by) =>
    snapshot
      .attackers(cell, by, vacated)
      .filter((from) => from !== vacated)
      .map(
        (from): Line => ({ from, to: cell, kind: by === side ? 'defence' : 'attack', weight: 0.4 }),
      ),
  );
}
