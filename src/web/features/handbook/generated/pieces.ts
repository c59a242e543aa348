import { type Step, stepsWithin } from '../../../../rules/cell.ts';
import { MAX_LEAP } from '../../../../rules/geometry.ts';
import type { Role } from '../../../../rules/piece.ts';
import { SLIDE_KINDS } from '../../../../rules/rule-file.ts';
import type { Variant } from '../../../../rules/variant.ts';
import { pieceValue } from '../../../../variants/values.ts';
import { listInWords, stepInWords } from '../../../shared/rule-sets/step-words.ts';
import type { LevelWords, PieceFacts } from '../content.ts';
import { pieceText } from '../pieces/texts/en.ts';
import { text } from './texts/en.ts';

/** Each order and sign of the steps that this board has room for. */
function turnsOf({ files, ranks, levels }: Variant, steps: readonly Step[]): Step[] {
  const shape = (step: Step): string => step.map(Math.abs).sort().join();
  return stepsWithin(MAX_LEAP).filter(
    (step) =>
      steps.some((other) => shape(other) === shape(step)) &&
      [files, ranks, levels].every((size, axis) => Math.abs(step[axis]) < size),
  );
}

function colourOf(steps: readonly Step[], goesOn: boolean): string {
  const changes = steps.map(([file, rank, level]) => (file + rank + level) % 2 !== 0);
  if (!changes.includes(true)) return text('colour.keeps');
  return text(goesOn || changes.includes(false) ? 'colour.both' : 'colour.changes');
}

function officerFacts(variant: Variant, role: Role): PieceFacts {
  const { letter, slides, leaps } = variant.pieces[role];
  const firstSteps = slides.map((kind): Step => {
    const axes = SLIDE_KINDS.indexOf(kind) + 1;
    return [1, Number(axes > 1), Number(axes > 2)];
  });
  const [lines, jumps] = [firstSteps, leaps].map((steps) => turnsOf(variant, steps));
  const either = (ifSlides: string, ifLeaps: string): string =>
    [slides.length > 0 && ifSlides, leaps.length > 0 && ifLeaps].filter(Boolean).join(' ');
  return {
    lead: text('piece.lead', { letter, count: pieceValue(variant, role) }),
    move: either(
      text('piece.slides', {
        lines: listInWords(
          slides.map((kind) => text(`piece.line.${kind}`)),
          'disjunction',
        ),
      }),
      text('piece.leaps', {
        leaps: listInWords(
          leaps.map((leap) => leap.toReversed().join('-')),
          'disjunction',
        ),
      }),
    ),
    capture: text('piece.capture'),
    blocking: either(text('piece.slideBlocking'), text('piece.leapBlocking')),
    colour: colourOf([...lines, ...jumps], lines.length > 0),
    directions: either(
      text('piece.lines', { number: lines.length }),
      text('piece.jumps', { number: jumps.length }),
    ),
  };
}

function pawnFacts(variant: Variant): PieceFacts {
  const { pawnMoves, pawnCaptures, doubleStepRank, mirror } = variant;
  const inWords = (steps: readonly Step[]): string =>
    text('pawn.steps', { steps: steps.map(stepInWords).join('; ') });
  const doubleStep =
    doubleStepRank === undefined ? '' : ` ${doubleStepInWords(variant, doubleStepRank)}`;
  return {
    lead: text(mirror.includes('level') ? 'pawn.leadTurned' : 'pawn.lead'),
    move: inWords(pawnMoves) + doubleStep,
    capture: pawnCaptures.length > 0 ? inWords(pawnCaptures) : text('pawn.noCaptures'),
    blocking: text('pawn.blocking'),
    colour: colourOf([...pawnMoves, ...pawnCaptures], doubleStep !== ''),
    directions: text('pawn.directions', { moves: pawnMoves.length, captures: pawnCaptures.length }),
  };
}

export function doubleStepInWords({ pawnMoves, ranks }: Variant, rank: number): string {
  return text('pawn.doubleStep', {
    white: rank + 1,
    black: ranks - rank,
    step: stepInWords(pawnMoves[0]),
  });
}

export function generatePieceFacts(variant: Variant, role: Role, words: LevelWords): PieceFacts {
  if (role === 'pawn') return pawnFacts(variant);
  if (role !== 'king') return officerFacts(variant, role);
  const number = turnsOf(variant, variant.pieces.king.leaps).length;
  return {
    lead: text('kingLead'),
    move: pieceText('king.move', words),
    capture: pieceText('king.capture'),
    blocking: pieceText('king.blocking'),
    colour: pieceText('king.colour'),
    directions: pieceText('king.directions', { number }),
  };
}
