import type { Snapshot } from '../game/snapshot.ts';
import { parseCell } from '../notation/cells.ts';
import { levelOf } from '../rules/cell.ts';
import type { Role } from '../rules/piece.ts';
import { ownName } from '../rules/variant.ts';
import type { Explanation, Mate } from './cause.ts';
import english from './english.ts';
import type { Judgement, MateFault } from './judgement.ts';
import { wayBetween } from './motifs.ts';
import type { Race } from './race.ts';
import type { Step } from './steps.ts';
import { isLong, type Tactic } from './tactic.ts';

/** More cells than these are not listed: the arrow shows them better. */
const MOST_CELLS_NAMED = 3;

type Sentences = typeof english;
type Key = {
  [Group in keyof Sentences]: Sentences[Group] extends string
    ? Group
    : `${Group}.${keyof Sentences[Group] & string}`;
}[keyof Sentences];

/** A language, and the way in which it shows moves and cells. */
export interface Voice {
  readonly say: (key: Key, values?: Readonly<Record<string, string | number>>) => string;
  readonly move: (step: Step) => string;
  readonly cell: (cell: string) => string;
}

/** As a review is written into a file. */
export const FILE_VOICE: Voice = {
  say(key, values = {}) {
    const [group, name] = key.split('.');
    const entry: string | Record<string, string> = english[group as keyof Sentences];
    const sentence = typeof entry === 'string' ? entry : entry[name];
    return sentence.replace(/{{(\w+)}}/g, (_, field) => String(values[field]));
  },
  move: ({ move }) => move.san,
  cell: (cell) => cell,
};

export function pieceName({ say }: Voice, { variant }: Snapshot, role: Role): string {
  const name = ownName(variant, role);
  return name === undefined ? say(`piece.${role}`) : say('piece.other', { name });
}

function pieceAt(voice: Voice, position: Snapshot, cell: string): string {
  return pieceName(voice, position, position.pieces.get(cell)?.role ?? 'pawn');
}

/** With its cell, unless its side has only one of the kind. */
function whichPiece(voice: Voice, position: Snapshot, cell: string): string {
  const { side, role } = position.pieces.get(cell) ?? {};
  const alike = [...position.pieces.values()].filter((p) => p.side === side && p.role === role);
  const piece = pieceAt(voice, position, cell);
  return alike.length > 1 ? voice.say('pieceOn', { piece, cell: voice.cell(cell) }) : piece;
}

function describeWay({ say, cell }: Voice, { before, move }: Step): string {
  if (move.enPassant) return say('way.passing');
  const { kind, through } = wayBetween(before, move.from, move.to);
  if (kind === 'leap') return say('way.leap');
  if (through.length === 0) {
    const [from, to] = [move.from, move.to].map((at) => levelOf(parseCell(before.variant, at)));
    return say(from === to ? 'way.beside' : from > to ? 'way.above' : 'way.below');
  }
  if (through.length > MOST_CELLS_NAMED)
    return say('way.far', { way: say(`way.${kind}`), cell: cell(move.from) });
  const names = through.map(cell);
  const last = names.pop() as string;
  const cells = names.length > 0 ? say('way.pair', { first: names.join(', '), last }) : last;
  return say('way.through', { way: say(`way.${kind}`), cells });
}

/** Nobody follows a long line in their head, so only its ends are named. */
function describeLine(voice: Voice, steps: readonly Step[]): string {
  const moves = steps.map(voice.move);
  if (!isLong(steps)) return moves.join(', ');
  const later = (moves.length - 1) / 2;
  return voice.say('longLine', { first: moves[0], moves: later, last: moves[moves.length - 1] });
}

/** A piece that is attacked and then simply taken needs a word on why it does not run. */
function isPlainAttack(blow: Tactic | Race): boolean {
  if (blow.kind !== 'combination') return false;
  const [{ before, move, after }, ...rest] = blow.steps;
  const { cell } = blow.prize;
  const next = rest.findIndex((step) => [move.to, cell].includes(step.move.from));
  const isTakenThere = next === rest.length - 1 && rest[next].move.to === cell;
  const isNew = after.reach(move.to).includes(cell) && !before.reach(move.from).includes(cell);
  return isTakenThere && isNew;
}

/** Every value that a sentence about a tactic may want. */
function tacticValues(voice: Voice, blow: Tactic | Race): Record<string, string> {
  const [opening] = blow.steps;
  const { before, after } = opening;
  const line = describeLine(voice, blow.steps);
  if ('pawn' in blow) return { prize: whichPiece(voice, before, blow.pawn), line };
  const { kind, cells } = blow;
  const exact = whichPiece(voice, before, blow.prize.cell);
  const move = voice.move(opening);
  if (kind === 'promotion' || kind === 'combination') return { move, prize: exact, line };
  const brief = pieceName(voice, before, blow.prize.role);
  if (kind === 'capture') return { move, prize: brief, way: describeWay(voice, opening) };
  const [by, ...targets] = cells;
  const [first, second = ''] = targets.map((cell) => whichPiece(voice, after, cell));
  const isNamed =
    kind === 'fork' && new Set(targets.map((at) => pieceAt(voice, after, at))).size > 1;
  const prize = isNamed ? brief : exact;
  if (blow.isLocal) return { move, first, second };
  return { how: voice.say(`how.${kind}`, { move, prize, first, second, by: voice.cell(by) }) };
}

function hangingReason({ before, move, after }: Step, taker: string, cell: string) {
  if (move.to === cell) return move.promotion ? 'promoted' : move.captured ? 'traded' : 'put';
  if (
    !before.reach(taker).includes(cell) &&
    wayBetween(after, taker, cell).through.includes(move.from)
  )
    return 'uncovered';
  const isDefended = (position: Snapshot): boolean =>
    position.attackers(cell, move.side).length > 0;
  return isDefended(before) && !isDefended(after) ? 'unguarded' : 'left';
}

function describeHanging(voice: Voice, { played, refutation }: Explanation, blow: Tactic): string {
  const [{ move: capture }, answer] = refutation;
  const { before, move } = played;
  const sentence = voice.say(`hanging.${hangingReason(played, capture.from, blow.prize.cell)}`, {
    ...tacticValues(voice, blow),
    taken: move.captured ? pieceName(voice, before, move.captured) : '',
  });
  const regained = answer?.move.to === capture.to && answer.move.captured;
  if (!regained) return sentence;
  return `${sentence} ${voice.say('hanging.recapture', { piece: pieceName(voice, before, regained) })}`;
}

function describeMate(voice: Voice, { mateIn, steps }: Mate, now: Key, soon: Key): string {
  const side = voice.say(`side.${steps[0].move.side}`);
  return voice.say(mateIn === 1 ? now : soon, { side, moves: mateIn, move: voice.move(steps[0]) });
}

/** What the move lets the opponent do. Undefined if nothing is certain. */
export function describeLoss(voice: Voice, explanation: Explanation): string | undefined {
  const blow = explanation.loss;
  if (!blow || blow.kind === 'step') return undefined;
  if (blow.kind === 'mate') return describeMate(voice, blow, 'mate.now', 'mate.soon');
  if (isWrongPromotion(explanation)) return voice.say('wrongPromotion');
  if (blow.kind === 'capture' && blow.isLocal)
    return voice.say('allowed.local', tacticValues(voice, blow));
  if (blow.kind === 'capture') return describeHanging(voice, explanation, blow);
  const kind = isPlainAttack(blow) ? 'attack' : blow.kind;
  return voice.say(`allowed.${kind}`, tacticValues(voice, blow));
}

/** How a line wins its prize. Undefined if the way has no name. */
export function describeGain(voice: Voice, tactic: Tactic): string | undefined {
  if (tactic.kind === 'promotion' || tactic.kind === 'combination') return undefined;
  return voice.say(`won.${tactic.kind}`, tacticValues(voice, tactic));
}

export function describeThreat(voice: Voice, blow: Tactic | Mate): string {
  if (blow.kind === 'mate')
    return describeMate(voice, blow, 'mate.threatenedNow', 'mate.threatenedSoon');
  return voice.say(`threatened.${blow.kind}`, tacticValues(voice, blow));
}

/** The right step of the right pawn, to the wrong piece. */
function isWrongPromotion({ played: { move }, bestLine: [best] }: Explanation): boolean {
  return move.from === best?.move.from && move.to === best.move.to && move.uci !== best.move.uci;
}

function sentencesOn(voice: Voice, explanation: Explanation): (string | undefined)[] {
  const {
    cause,
    bestLine,
    refutation: [reply],
  } = explanation;
  const best = voice.say('best', { move: voice.move(bestLine[0]) });
  if (isWrongPromotion(explanation) && cause?.blow.kind !== 'mate')
    return [voice.say('wrongPromotion'), best];
  if (!cause) return reply ? [best, voice.say('answer', { move: voice.move(reply) })] : [best];
  const { blow, missed } = cause;
  const loss = describeLoss(voice, explanation);
  if (blow.kind === 'mate')
    return [best, missed ? describeMate(voice, blow, 'mate.missedNow', 'mate.missedSoon') : loss];
  if (blow.kind === 'sortie') {
    const prize = whichPiece(voice, bestLine[0].before, blow.prize.cell);
    return [voice.say('missed.sortie', { move: voice.move(bestLine[0]), prize })];
  }
  if ('isLocal' in blow && blow.kind !== 'capture') {
    const values = tacticValues(voice, blow);
    const attack = blow.kind === 'fork' ? 'double' : 'single';
    return missed
      ? [voice.say(`missed.${attack}`, values)]
      : [voice.say(`allowed.${attack}`, values), best];
  }
  if (!missed) return [loss ?? voice.say('allowed.tempo', tacticValues(voice, blow)), best];
  const kind = 'isLocal' in blow ? 'local' : isPlainAttack(blow) ? 'attack' : blow.kind;
  return [voice.say(`missed.${kind}`, tacticValues(voice, blow))];
}

/** All that a review says of a move: how poor it was, why, and what was better. */
export function describeVerdict(
  voice: Voice,
  { judgement, mateFault }: { readonly judgement: Judgement; readonly mateFault?: MateFault },
  explanation: Explanation | undefined,
): string {
  const heading = voice.say(`heading.${mateFault ?? 'plain'}`, {
    judgement: voice.say(`judgement.${judgement}`),
  });
  return [heading, ...(explanation ? sentencesOn(voice, explanation) : [])].join(' ');
}
