import type { Badge, Challenge, Seat } from '../../protocol/events.ts';
import type { Principal } from '../platform/index.ts';

/** Someone in a seat: its key, and what the game shows of them. */
export interface Player extends Badge {
  readonly key: string;
  readonly name: string;
}

export interface Entry {
  readonly principal: Principal;
  readonly player: Player;
  readonly challenge: Challenge;
  readonly seat: Seat;
  /** If it is known by now who would sit opposite. */
  readonly opponentKey?: string;
}

export interface Admitted {
  readonly player: Player;
  /** Of the challenge's `invitee`. */
  readonly invitedKey?: string;
}

/** Another subject's say in who takes a seat, and as whom. It refuses by throwing a `Refusal`. */
export type Gate = (entry: Entry) => Promise<Partial<Admitted> | undefined>;

export function badgeOf({ account, bot, rating }: Player): Badge | undefined {
  if (!account && !bot) return undefined;
  return { account: account || undefined, bot: bot || undefined, rating };
}

export class Admission {
  readonly gates: Gate[] = [];

  async admit(
    principal: Principal,
    name: string,
    place: Omit<Entry, 'principal' | 'player'>,
  ): Promise<Admitted> {
    const { key, account, bot } = principal;
    let admitted: Admitted = {
      player: { key, name: account ?? name, account: account !== undefined, bot },
    };
    for (const gate of this.gates) {
      const { player, invitedKey } = admitted;
      const entry = { principal, player, opponentKey: invitedKey, ...place };
      admitted = { ...admitted, ...(await gate(entry)) };
    }
    return admitted;
  }
}
