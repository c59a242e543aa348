import type { Badge, Challenge, Seat } from '../../protocol/events.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { Principal } from '../platform/principal.ts';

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
    challenge: Challenge,
    seat: Seat,
    opponentKey?: string,
  ): Promise<Admitted> {
    const { key, account, bot } = principal;
    const player = { key, name: account ?? name, account: account !== undefined, bot };
    let admitted: Admitted = { player };
    for (const gate of this.gates) {
      const verdict = await gate({
        principal,
        player: admitted.player,
        challenge,
        seat,
        opponentKey: opponentKey ?? admitted.invitedKey,
      });
      admitted = { ...admitted, ...verdict };
    }
    if (challenge.rated && account === undefined)
      throw new Refusal('not-allowed', 'a rated game needs an account');
    if (seat === 'creator' && challenge.invitee !== undefined && !admitted.invitedKey)
      throw new Refusal('not-allowed', 'there is no such player');
    return admitted;
  }

  /** A player as they are now, with today's rating, for a rematch. */
  async readmit(
    player: Player,
    challenge: Challenge,
    seat: Seat,
    opponentKey?: string,
  ): Promise<Player> {
    const { key, name, account, bot = false } = player;
    const principal = { key, otherKeys: [], account: account ? name : undefined, bot };
    return (
      await this.admit(principal, name, { ...challenge, invitee: undefined }, seat, opponentKey)
    ).player;
  }
}
