import type { EventBody, GameEvent, Result } from '../../protocol/events.ts';
import type { Action } from '../../protocol/messages.ts';
import { seatOfSide } from '../../protocol/record.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { MINUTE_MS, TERMS } from '../../protocol/terms.ts';
import type { Client } from '../platform/index.ts';
import { badgeOf } from './admission.ts';
import type { Audience } from './audience.ts';
import { decide, overdueEvent } from './decide.ts';
import type { Extras, GameLog } from './game-log.ts';
import type { Hub } from './hub.ts';
import { lagCredit } from './lag.ts';
import { newRematch, seatOf } from './new-game.ts';

/** How often an overdue challenge's maker is looked for, and for how long they may have been gone. */
export const MAKER_CHECK_MS = 5 * MINUTE_MS;

/** Whoever acts: a socket's client, or the server in a player's name. */
export type Actor = Pick<Client, 'principal' | 'roundTripMs'>;

/** How much of the game time between `from` and `until` the player has spent on leave. */
export type LeaveReader = (key: string, from: number, until: number) => Promise<number>;

/**
 * Turns what players do into stored events. Between instances, the log's key lets one event win
 * each number, and the loser reads it and decides again.
 */
export class Arbiter {
  constructor(
    readonly log: GameLog,
    private readonly audience: Audience,
    private readonly hub: Hub,
  ) {}

  async act(client: Actor, action: Action, seen: number): Promise<void> {
    for (;;) {
      const seat = seatOf(this.log.keys, client.principal);
      const lagMs = lagCredit(this.log.record, seat, client.roundTripMs);
      const now = await this.endIfOverdue(lagMs);
      const verdict = await this.#judge(client, action, seen, now, lagMs);
      if (verdict && !(verdict instanceof Refusal)) {
        if (await this.#carryOut(verdict, now, client)) return;
      } else if (!(await this.catchUp())) {
        // With no event to store, only a read proves that the verdict rests on the whole log.
        if (verdict) throw verdict;
        return;
      }
    }
  }

  /** Returns a game time at which nothing was overdue. */
  async endIfOverdue(lagMs?: number): Promise<number> {
    const { time, limits } = this.hub;
    for (;;) {
      const now = await time.confirmedNow();
      const situation = this.log.situation(now);
      if (!overdueEvent(situation, limits.eventsPerGame, lagMs)) return now;
      if (await this.#makerStillWaits(now)) return now;
      const spareMs = (await this.leaveMs(now)) || lagMs;
      const ending = overdueEvent(situation, limits.eventsPerGame, spareMs);
      if (!ending) return now;
      await this.#append(await this.#withAttendance(ending), now);
    }
  }

  /** For how long leave has stopped the clock that now runs. */
  async leaveMs(now: number): Promise<number> {
    const { record, keys } = this.log;
    const running = record.challenge.timing.kind === 'days' ? record.clock?.running : undefined;
    const key = running && keys[seatOfSide(record, running.side)];
    return key ? this.hub.readLeave(key, running.since, now) : 0;
  }

  async end(result: Result): Promise<void> {
    const now = await this.endIfOverdue();
    while (this.log.record.status !== 'over') await this.#append({ type: 'ended', result }, now);
  }

  /** False if there was nothing new. */
  async catchUp(heard?: GameEvent): Promise<boolean> {
    const events = await this.log.catchUp(heard);
    this.audience.publish(events, this.log);
    return events.length > 0;
  }

  /** A challenge does not expire under a maker who is there, if only for a game with the computer. */
  async #makerStillWaits(now: number): Promise<boolean> {
    const { record, keys } = this.log;
    const mostMs = record.badges?.creator?.bot ? TERMS.challengeMs : TERMS.attendedChallengeMs;
    if (record.status !== 'open' || now >= record.positionSince.at + mostMs) return false;
    return this.hub.store.presence.wasConnectedSince(keys.creator, now - MAKER_CHECK_MS);
  }

  /** Black cannot move first, so on a clock, being connected is all that Black can do to show up. */
  async #withAttendance(ending: EventBody): Promise<EventBody> {
    const { record, keys } = this.log;
    if (ending.type !== 'ended' || ending.result.awarded !== 'black') return ending;
    if (record.challenge.tournament?.firstMoveMs === undefined) return ending;
    const black = keys[seatOfSide(record, 'black')] as string;
    const came = await this.hub.store.presence.wasConnectedSince(black, record.startedAt ?? 0);
    return came ? ending : { ...ending, result: { ...ending.result, awarded: undefined } };
  }

  async #judge(
    client: Actor,
    action: Action,
    seen: number,
    now: number,
    lagMs = 0,
  ): Promise<EventBody | Refusal | undefined> {
    const { log } = this;
    const seat = seatOf(log.keys, client.principal);
    if (seat && action.kind === 'move' && (await log.hasMove(seat, action.uci, seen)))
      return undefined;
    const claims = seat && (action.kind === 'claim-win' || action.kind === 'claim-draw');
    const presence = claims ? await this.hub.presence.read(this.audience) : undefined;
    try {
      return decide(log.situation(now), { action, seat, seen, presence, lagMs });
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  }

  /** As `#append`, but whoever takes a seat by this event is admitted first. */
  async #carryOut(body: EventBody, now: number, by: Actor): Promise<boolean> {
    const { admission } = this.hub;
    const { record, keys } = this.log;
    if (body.type === 'rematched') {
      const spawn = await newRematch(body.gameId, record, keys, now, admission);
      return this.#append(body, now, { spawn });
    }
    if (body.type !== 'joined') return this.#append(body, now);
    if (await this.hub.store.reader.hasDeparted(keys.creator)) throw new Refusal('game-over');
    const place = {
      challenge: record.challenge,
      seat: 'joiner',
      opponentKey: keys.creator,
    } as const;
    const { player } = await admission.admit(by.principal, body.name, place);
    const joined = { ...body, name: player.name, badge: badgeOf(player) };
    return this.#append(joined, now, { joinerKey: player.key });
  }

  /** False if the race for the event's number was lost; the winner has then been read. */
  async #append(body: EventBody, now: number, extras: Extras = {}): Promise<boolean> {
    const stored = await this.log.append(body, now, extras);
    if (!stored) {
      await this.catchUp();
      return false;
    }
    this.audience.publish([stored.event], this.log);
    this.hub.onStored(stored.head);
    if (stored.spawn) this.hub.onStored(stored.spawn.head);
    return true;
  }
}
