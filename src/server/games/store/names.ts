// A log keeps the names under which its game began. Later ones are laid over it when it is read.
import { NO_NAME } from '../../../protocol/club/terms.ts';
import type { GameEvent, Seat } from '../../../protocol/events.ts';
import type { GameSummary } from '../../../protocol/summary.ts';

/** By seat, of those who have been renamed or have deleted their account. */
export type NewNames = Readonly<Record<Seat, string | null>>;

/** A new name reaches only the seats that were taken as the account; `NO_NAME` reaches all. */
function renamedSeat(summary: GameSummary, seat: Seat, name: string | null): GameSummary {
  const { names, badges, invitee } = summary;
  if (name === null) return summary;
  const shown = badges?.[seat]?.account || name === NO_NAME ? name : names[seat];
  return {
    ...summary,
    names: { ...names, [seat]: names[seat] && shown },
    badges: name === NO_NAME ? { ...badges, [seat]: undefined } : badges,
    invitee: seat === 'joiner' ? invitee && name : invitee,
  };
}

export function renamedSummary(summary: GameSummary, { creator, joiner }: NewNames): GameSummary {
  return renamedSeat(renamedSeat(summary, 'creator', creator), 'joiner', joiner);
}

export function renamedEvent(event: GameEvent, names: NewNames): GameEvent {
  if (event.type !== 'created' && event.type !== 'joined') return event;
  const renamed = { ...event };
  const name = names[event.type === 'created' ? 'creator' : 'joiner'];
  if (name === NO_NAME) renamed.badge = undefined;
  if (name === NO_NAME || (name !== null && event.badge?.account)) renamed.name = name;
  if (renamed.type === 'created' && renamed.challenge.invitee !== undefined && names.joiner)
    renamed.challenge = { ...renamed.challenge, invitee: names.joiner };
  return renamed;
}
