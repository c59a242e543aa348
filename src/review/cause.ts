import type { Move } from '../game/move.ts';
import type { Snapshot } from '../game/snapshot.ts';
import { opposite } from '../rules/piece.ts';
import type { MateFault } from './judgement.ts';
import { gainOf } from './material.ts';
import type { MistakeKind } from './mistake-kinds.ts';
import { LEAST_GAIN } from './motifs.ts';
import { isAboutToPromote, type Race, raceIn, stepIn, tempoIn } from './race.ts';
import { type Sortie, sortieIn } from './sortie.ts';
import { capturedAt, originOf, playLine, type Step } from './steps.ts';
import {
  isLong,
  lineGain,
  localCapture,
  localFork,
  localThreat,
  type Tactic,
  tacticsOf,
} from './tactic.ts';

/** What the engine found around a poor move. Moves are in coordinate form. */
export interface Evidence {
  /** Its line in place of the move. */
  readonly bestLine: readonly string[];
  /** Its line after the move. */
  readonly refutation: readonly string[];
  readonly mateFault?: MateFault;
  /** The length of that mate, in the winner's moves. */
  readonly mateIn?: number;
}

export interface Mate {
  readonly kind: 'mate';
  readonly mateIn: number;
  /** The line, which stops short of a long mate. */
  readonly steps: readonly Step[];
}

/** Something that a line achieves for the side that begins it. */
export type Blow = Tactic | Mate | Race;
/** That, or a mere gain of room. */
export type Point = Blow | Sortie;

interface Lines {
  readonly played: Step;
  readonly bestLine: readonly Step[];
  readonly refutation: readonly Step[];
}

interface Findings {
  /** What the move lets the opponent do, even where it misses something greater. */
  readonly loss?: Blow;
  /** What the move lets the opponent do, or what it fails to do. Undefined where none is certain. */
  readonly cause?: { readonly blow: Point; readonly missed: boolean };
}

export type Explanation = Lines & Findings;

function allows(blow: Blow): Findings {
  return { loss: blow, cause: { blow, missed: false } };
}

function misses(blow: Point): Findings {
  return { cause: { blow, missed: true } };
}

/** Whether a line from the same position has the same pawn promote, or the same piece taken. */
function happensIn(line: readonly Step[], { kind }: Tactic, cell: string): boolean {
  if (kind !== 'promotion') return capturedAt(line, cell) >= 0;
  return line.some(
    ({ move }, index) => move.promotion && originOf(line.slice(0, index), move.from) === cell,
  );
}

/**
 * At the far end of a line, one pawn is as likely the search's horizon as the move's fault. So is
 * a promotion that the other side is about to match.
 */
function isRemote({ kind, prize, steps }: Tactic, line: readonly Step[]): boolean {
  if (!isLong(steps)) return false;
  if (kind === 'promotion') return isAboutToPromote(line, opposite(steps[0].move.side));
  return prize.role === 'pawn';
}

/** A piece that is simply taken says more than a distant gain, or than another promotion. */
function isPlainer(allowed: Tactic, missed: Tactic, played: Move): boolean {
  if (allowed.kind !== 'capture' || allowed.prize.role === 'pawn') return false;
  return isLong(missed.steps) || (missed.kind === 'promotion' && !!played.promotion);
}

/** A loss is the move's fault only if the best line avoids it, and a gain missed only if it is gone. */
function materialCause(
  { played, bestLine, refutation }: Lines,
  takesLatePawns = false,
): Findings | undefined {
  const playedLine = [played, ...refutation];
  const [playedGain, bestGain] = [lineGain(playedLine), lineGain(bestLine)];
  const swing = bestGain - playedGain;
  if (swing < LEAST_GAIN) return undefined;
  // A piece that goes in both lines still counts if one of them gets its worth back.
  const setsApart = (tactic: Tactic, other: readonly Step[], cell: string): boolean =>
    !happensIn(other, tactic, cell) || swing >= gainOf(tactic.steps[tactic.steps.length - 1]) / 2;
  const counts = (tactic: Tactic, line: readonly Step[]): boolean =>
    !isRemote(tactic, line) || (takesLatePawns && tactic.kind !== 'promotion');
  const allowed = tacticsOf(refutation, LEAST_GAIN + gainOf(played)).find(
    (tactic) =>
      counts(tactic, refutation) &&
      setsApart(tactic, bestLine, originOf([played], tactic.prize.cell)),
  );
  const missed = tacticsOf(bestLine).find(
    (tactic) => counts(tactic, bestLine) && setsApart(tactic, playedLine, tactic.prize.cell),
  );
  if (allowed && missed && isPlainer(allowed, missed, played.move)) return allows(allowed);
  if (missed && (!allowed || bestGain > -playedGain)) return { ...misses(missed), loss: allowed };
  return allowed && allows(allowed);
}

/** The lead in a pawn race counts only where the two lines differ in it. */
function raceCause({ played, bestLine, refutation }: Lines): Findings | undefined {
  const { side } = played.move;
  const allowed = raceIn(refutation, opposite(side));
  if (allowed && allowed.steps.length < bestLine.length && !raceIn(bestLine, opposite(side)))
    return allows(allowed);
  const missed = raceIn(bestLine, side);
  if (missed && missed.steps.length <= refutation.length && !raceIn([played, ...refutation], side))
    return misses(missed);
  return undefined;
}

/** Where the lines are too tangled to count, a piece that goes at once is still a reason. */
function localCause({ played, bestLine, refutation }: Lines): Findings | undefined {
  const allowed = localCapture(refutation, LEAST_GAIN + gainOf(played));
  const cell = allowed && originOf([played], allowed.prize.cell);
  if (cell && capturedAt(bestLine, cell) !== 1) return allows(allowed);
  const missed = localCapture(bestLine, LEAST_GAIN + gainOf(played));
  return missed && misses(missed);
}

function tempoCause({ played, bestLine, refutation }: Lines): Findings | undefined {
  const { side } = played.move;
  const playedLine = [played, ...refutation];
  const missed = tempoIn(bestLine, playedLine, side);
  if (missed) return misses(missed);
  const allowed = tempoIn(playedLine, bestLine, opposite(side));
  // It is no loss that a coach should stop a game for.
  return allowed && { cause: { blow: allowed, missed: false } };
}

/** More men than Raumschach starts with. */
const CROWD = 40;

/** Among walls of pawns, games turn on a raid that wins just one, or threatens two. */
function faintCause(lines: Lines): Findings | undefined {
  const late = materialCause(lines, lines.played.before.pieces.size > CROWD);
  if (late) return late;
  const allowed = localFork(lines.refutation);
  if (allowed) return { cause: { blow: allowed, missed: false } };
  const missed = localFork(lines.bestLine);
  return missed && misses(missed);
}

/** Where the lines end alike, their first moves still show who gains time. */
function timeCause({ played, bestLine, refutation }: Lines): Findings | undefined {
  const missed = stepIn(bestLine, played) ?? localThreat(bestLine);
  if (missed) return misses(missed);
  const isNew = refutation[0].move.uci !== bestLine[1]?.move.uci;
  const allowed = isNew ? localThreat(refutation) : undefined;
  if (allowed) return { cause: { blow: allowed, missed: false } };
  const sortie = sortieIn(bestLine, played);
  return sortie && misses(sortie);
}

function causeIn(lines: Lines): Findings | undefined {
  if (lines.bestLine.length === 0) return materialCause(lines);
  return (
    materialCause(lines) ??
    raceCause(lines) ??
    localCause(lines) ??
    tempoCause(lines) ??
    faintCause(lines) ??
    timeCause(lines)
  );
}

/** Says why a move was poor, from the engine's lines alone. Throws if they are not legal. */
export function explainMove(before: Snapshot, move: Move, evidence: Evidence): Explanation {
  const [played, ...refutation] = playLine(before, [move, ...evidence.refutation]);
  const lines = { played, refutation, bestLine: playLine(before, evidence.bestLine) };
  const { mateFault, mateIn } = evidence;
  if (!mateFault && refutation.length === 0) return lines;
  if (!mateFault) return { ...lines, ...causeIn(lines) };
  const missed = mateFault === 'misses-mate';
  const steps = missed ? lines.bestLine : refutation;
  if (!mateIn || steps.length === 0) return lines;
  return { ...lines, ...(missed ? misses : allows)({ kind: 'mate', mateIn, steps }) };
}

export function mistakeKindOf({ cause }: Explanation): MistakeKind | undefined {
  if (!cause || cause.blow.kind === 'sortie') return undefined;
  const kind = 'pawn' in cause.blow ? 'promotion' : cause.blow.kind;
  if (kind === 'mate' || kind === 'promotion')
    return `${cause.missed ? 'missed' : 'allowed'}-${kind}`;
  if (kind === 'capture') return cause.missed ? 'missed-capture' : 'hanging-piece';
  return cause.missed ? 'missed-tactic' : kind;
}
