import type { Pairing, Round } from '../../protocol/club/tournament.ts';

export function roundRobinLength(players: number): number {
  return players % 2 === 0 ? players - 1 : players;
}

/**
 * One round of the Berger tables, counted from 0. In an odd field the last place is the bye. Rounds
 * after the last make up the games that a late entrant, who takes that place, has missed.
 */
export function pairRoundRobin(seeds: readonly number[], round: number): Round {
  const circle = roundRobinLength(seeds.length);
  if (round >= circle)
    return { pairings: pairRoundRobin(seeds, round - circle).pairings.slice(0, 1) };
  const boards = (circle + 1) / 2;
  const at = (offset: number): number => seeds[(round * boards + offset + circle) % circle];
  const pairings: Pairing[] = [];
  for (let board = 1; board < boards; board++)
    pairings.push({ white: at(board), black: at(-board) });
  const fixed = seeds.at(circle);
  if (fixed === undefined) return { pairings, bye: at(0) };
  const first = round % 2 === 0 ? { white: at(0), black: fixed } : { white: fixed, black: at(0) };
  return { pairings: [first, ...pairings] };
}
