// Few attacks change from one position to the next, so the last ones found are kept and checked.
import {
  ARMY_ATTACKS,
  attacksOf,
  BLOCKERS,
  firstOfficer,
  KEPT_PAWNS,
  KEPT_PAWNS_SIZE,
  KING,
  KNIGHT,
  keptOf,
  MEN,
  MOST_OFFICERS,
  menOf,
  OCCUPIED,
  PAWN,
  REACH,
  rayOf,
  reachOf,
  SAFE,
  SET,
  TWICE,
  VECTOR,
} from './memory';
import { clear, copy, firstOf, has, intersect, lowest, subtract, unite } from './sets';

function renewAttacks(role: i32, from: i32): void {
  const reach = reachOf(role, from);
  const attacks = keptOf(role, from);
  copy(attacks, reach);
  for (let at = 0; at < SET; at += 8) {
    const blockers = load<u64>(reach + at, BLOCKERS - REACH) & load<u64>(at, OCCUPIED);
    for (let bits = blockers; bits !== 0; bits &= bits - 1)
      subtract(attacks, attacks, rayOf(lowest(at, bits), from, lowest(at, bits)));
  }
  intersect(attacks + SET, attacks, OCCUPIED);
}

/** The set that a role other than the pawn attacks from a spot. */
export function findAttacks(role: i32, from: i32): i32 {
  const attacks = keptOf(role, from);
  let changed = i32x4.splat(0);
  for (let at = 0; at < SET; at += VECTOR) {
    const met = v128.and(v128.load(attacks + at), v128.load(at, OCCUPIED));
    changed = v128.or(changed, v128.xor(met, v128.load(attacks + at, SET)));
  }
  if (v128.any_true(changed)) renewAttacks(role, from);
  return attacks;
}

function addAttacks(once: i32, twice: i32, attacks: i32): void {
  for (let at = 0; at < SET; at += VECTOR) {
    const added = v128.load(attacks + at);
    const before = v128.load(once + at);
    v128.store(twice + at, v128.or(v128.load(twice + at), v128.and(before, added)));
    v128.store(once + at, v128.or(before, added));
  }
}

function markPawns(ply: i32, side: i32): void {
  const all = attacksOf(side, MEN);
  const twice = TWICE + side * SET;
  clear(all);
  clear(twice);
  for (let at = 0; at < SET; at += 8) {
    const pawns = load<u64>(menOf(ply, side, PAWN) + at);
    const kept = KEPT_PAWNS + ((side * SET + at) >> 3) * KEPT_PAWNS_SIZE;
    if (load<u64>(kept, 2 * SET) !== pawns) {
      store<u64>(kept, pawns, 2 * SET);
      clear(kept);
      clear(kept + SET);
      for (let bits = pawns; bits !== 0; bits &= bits - 1)
        addAttacks(kept, kept + SET, reachOf(side, lowest(at, bits)));
    }
    addAttacks(all, twice, kept);
    unite(twice, twice, kept + SET);
  }
  copy(attacksOf(side, PAWN), all);
}

/** Fills the side's sets of attacks and its list of officers. */
function markSide(ply: i32, side: i32): void {
  const all = attacksOf(side, MEN);
  const twice = TWICE + side * SET;
  markPawns(ply, side);
  let count = 0;
  const officers = firstOfficer(side);
  for (let role = KNIGHT; role < KING; role++) {
    const men = menOf(ply, side, role);
    const own = attacksOf(side, role);
    clear(own);
    for (let at = 0; at < SET; at += 8) {
      for (let bits = load<u64>(men + at); bits !== 0 && count < MOST_OFFICERS; bits &= bits - 1) {
        const spot = lowest(at, bits);
        const attacks = findAttacks(role, spot);
        addAttacks(all, twice, attacks);
        unite(own, own, attacks);
        store<i32>(officers + 4 * count++, 16 * spot + role);
      }
    }
  }
  store<i32>(officers + 4 * count, 0);
  copy(ARMY_ATTACKS + side * SET, all);
  copy(attacksOf(side, KING), reachOf(KING, firstOf(menOf(ply, side, KING))));
  addAttacks(all, twice, attacksOf(side, KING));
}

function markSafe(ply: i32, side: i32): void {
  const safe = SAFE + side * SET;
  unite(safe, menOf(ply, side, MEN), attacksOf(side ^ 1, MEN));
  for (let at = 0; at < SET; at += VECTOR) v128.store(safe + at, v128.not(v128.load(safe + at)));
}

/** The lowest role of a side that attacks a spot, or 0. */
export function lowestAttacker(spot: i32, by: i32): i32 {
  if (!has(attacksOf(by, MEN), spot)) return 0;
  let role = PAWN;
  while (!has(attacksOf(by, role), spot)) role++;
  return role;
}

export function markAttacks(ply: i32): void {
  unite(OCCUPIED, menOf(ply, 0, MEN), menOf(ply, 1, MEN));
  markSide(ply, 0);
  markSide(ply, 1);
  markSafe(ply, 0);
  markSafe(ply, 1);
}
