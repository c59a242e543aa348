import type { Goal, Theme } from '../../src/exercise/puzzles/puzzle.ts';
import { Snapshot } from '../../src/game/snapshot.ts';
import type { Role } from '../../src/rules/piece.ts';
import type { VariantId } from '../../src/rules/variant.ts';
import type { Draft } from './draft.ts';
import type { Purpose } from './goal.ts';

/** Goals, with the plain cases set apart so that they cannot crowd out the instructive ones. */
export type Kind = keyof (typeof QUOTAS)[VariantId];

/** What a puzzle counts towards. */
export interface Sort {
  readonly kind: Kind;
  /** The piece that makes the first move, once that is known. */
  readonly role: Role | undefined;
}

/** Upper limits. The rare kinds stay below theirs. */
const QUOTAS = {
  raumschach: {
    mate: 195,
    capture: 130,
    combination: 240,
    promotion: 20,
    breakthrough: 40,
    save: 55,
    stop: 80,
    defend: 15,
    evasion: 65,
  },
  'raumschach-classic': {
    mate: 170,
    capture: 80,
    combination: 230,
    promotion: 20,
    breakthrough: 40,
    save: 55,
    stop: 45,
    defend: 15,
    evasion: 40,
  },
  hdc: {
    mate: 90,
    capture: 130,
    combination: 170,
    promotion: 10,
    breakthrough: 6,
    save: 35,
    stop: 8,
    defend: 10,
    evasion: 70,
  },
} satisfies Record<VariantId, Record<string, number>>;

/** The themes that each kind is searched for. */
export const THEMES_OF_KIND: Readonly<Record<Kind, readonly Theme[]>> = {
  mate: ['mate'],
  capture: ['capture'],
  combination: ['fork', 'pin', 'skewer', 'discovered-attack', 'sacrifice'],
  promotion: ['promote'],
  breakthrough: ['promote'],
  save: ['save'],
  stop: ['stop'],
  defend: ['defend'],
  evasion: ['defend'],
};

/** The share of a kind that one sort of officer may begin. The queen would take nearly all. */
const MOST_BY_ONE_ROLE = 0.5;

function kindOf(goal: Goal, plies: number, threat: string | undefined): Kind {
  if (goal === 'win') return plies === 1 ? 'capture' : 'combination';
  if (goal === 'promote') return plies === 1 ? 'promotion' : 'breakthrough';
  return goal === 'defend' && !threat ? 'evasion' : goal;
}

export function sortOf({ goal, key, moves, threat }: Purpose): Sort {
  return { kind: kindOf(goal, moves.length, threat), role: key.piece };
}

export function sortOfDraft(variant: VariantId, draft: Draft): Sort {
  const { goal, fen, line, payoff = [], threat } = draft;
  const role = Snapshot.fromFen(variant, fen).parseMove(line[0]).piece;
  return { kind: kindOf(goal, line.length + payoff.length, threat), role };
}

export function hasRoom(variant: VariantId, held: readonly Sort[], { kind, role }: Sort): boolean {
  const quota = QUOTAS[variant][kind];
  const peers = held.filter((sort) => sort.kind === kind);
  if (peers.length >= quota) return false;
  const isPawnsWork = role === 'pawn' && (kind === 'promotion' || kind === 'breakthrough');
  return (
    isPawnsWork || peers.filter((sort) => sort.role === role).length < quota * MOST_BY_ONE_ROLE
  );
}

export function isFull(variant: VariantId, held: readonly Sort[]): boolean {
  const kinds = Object.keys(QUOTAS[variant]) as Kind[];
  return !kinds.some((kind) => hasRoom(variant, held, { kind, role: undefined }));
}
