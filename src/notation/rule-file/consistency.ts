import { coordinatesIn, type Step } from '../../rules/cell.ts';
import { nameOfCell } from '../../rules/cell-names.ts';
import { deltaOf, ORTHOGONAL, RELATION } from '../../rules/geometry.ts';
import { hasLegalMove } from '../../rules/movegen.ts';
import { BLACK, BORDER, ROLES, WHITE } from '../../rules/piece.ts';
import type { RuleFile } from '../../rules/rule-file.ts';
import { DOUBLE_STEPS, PROMOTES, tablesOf } from '../../rules/tables.ts';
import type { Variant } from '../../rules/variant.ts';
import { isVariantId } from '../../variants/built-in.ts';
import { lettersOf } from '../../variants/compile.ts';
import { standardRole } from '../../variants/standard-pieces.ts';
import { TriagonalError } from '../error.ts';
import { parseFen } from '../fen.ts';
import { positionOf } from '../position.ts';
import { expected, refuse, wholeNumber } from './fields.ts';

function checkKinds(file: RuleFile): void {
  const letters = lettersOf(file);
  const stranger = letters.find((letter) => !standardRole(letter) && !file.pieces?.[letter]);
  if (stranger) {
    const field = file.pawn.promotions.includes(stranger) ? 'pawn.promotions' : 'start';
    refuse(field, 'undefined-piece', `has the letter ${stranger}, which "pieces" does not define`, {
      input: stranger,
    });
  }
  if (letters.length > ROLES.length) {
    const cause = `makes ${letters.length} kinds of piece (${letters.join(' ')}) with those of "start" and "pawn.promotions", but the most is ${ROLES.length}`;
    refuse('pieces', 'too-many-kinds', cause, { limit: ROLES.length });
  }
  const unused = Object.keys(file.values ?? {}).find((letter) => !letters.includes(letter));
  if (unused)
    refuse(`values.${unused}`, 'undefined-piece', 'is not a piece of this rule set', {
      input: unused,
    });
}

/** Why a pawn cannot have a step. Its move resets the count of fifty, so it must be one for good. */
export function pawnStepFault(
  { mirror }: RuleFile,
  list: 'moves' | 'captures',
  [, rank, level]: Step,
): string | undefined {
  if (rank < 0 || (rank === 0 && level < 0 && mirror.includes('level'))) return 'goes backwards';
  return list === 'moves' && rank === 0 && level <= 0 ? 'goes neither forward nor up' : undefined;
}

function checkPawn(file: RuleFile): void {
  const { pawn, board } = file;
  for (const list of ['moves', 'captures'] as const) {
    pawn[list].forEach((step, index) => {
      const fault = pawnStepFault(file, list, step);
      if (fault) refuse(`pawn.${list}[${index}]`, 'backward-step', fault);
    });
  }
  if (pawn.moves.length === 0) refuse('pawn.moves', 'no-moves', 'needs at least one step');
  for (const [index, level] of pawn.promotionLevels.entries())
    wholeNumber(1, board.levels)(level, `pawn.promotionLevels[${index}]`);
  if (pawn.promotionLevels.length > 0 && !pawn.promotions)
    refuse('pawn.promotions', 'no-promotions', 'needs a piece to promote to');
  if (pawn.doubleStepRank) wholeNumber(1, board.ranks)(pawn.doubleStepRank, 'pawn.doubleStepRank');
}

function checkCastlingCells(file: RuleFile): void {
  const cells = coordinatesIn(file.board).map((cell) => nameOfCell(file.notation, cell));
  file.castling?.forEach((castling, index) => {
    for (const man of ['king', 'rook'] as const) {
      if (!cells.includes(castling[man]))
        expected(castling[man], `castling[${index}].${man}`, `a cell such as ${cells[0]}`);
    }
    if (!lettersOf(file).includes('R'))
      refuse('castling', 'castling', 'needs a rook (R) among the pieces');
  });
}

/** What must hold between a file's fields before it can be compiled. */
export function checkFile(file: RuleFile): void {
  if (isVariantId(file.id)) refuse('id', 'built-in-id', `is ${file.id}, which is a built-in id`);
  if (file.notation === 'flat' && file.board.levels > 1)
    expected('flat', 'notation', '"level-first" or "level-last" on a board of several levels');
  checkKinds(file);
  checkPawn(file);
  checkCastlingCells(file);
}

/** One move is a double step, a capture en passant or a promotion, never two of them. */
function checkDoubleStep(variant: Variant): void {
  const { cells, pawns, emptyBoard } = tablesOf(variant);
  const { moves, cellTraits } = pawns[WHITE];
  for (const from of cells) {
    const skipped = from + moves[0];
    const to = skipped + moves[0];
    if (!(cellTraits[from] & DOUBLE_STEPS) || emptyBoard[to] === BORDER) continue;
    if ((cellTraits[to] | pawns[BLACK].cellTraits[skipped]) & PROMOTES)
      refuse('pawn.doubleStepRank', 'double-step', 'lets a double step touch a promotion cell');
  }
}

function checkCastlings(variant: Variant): void {
  const { castlings } = tablesOf(variant);
  castlings.forEach((castling, index) => {
    const { king, rook, between, side } = castling;
    const field = `castling[${index % variant.castlings.length}]`;
    if (!(RELATION[deltaOf(king, rook)] & ORTHOGONAL) || between.length === 0)
      refuse(
        field,
        'castling',
        "needs king and rook on a rook's line, with a cell or more between",
      );
    for (const other of castlings.slice(0, index)) {
      if (
        other.right === castling.right ||
        (other.side === side && other.written === castling.written)
      )
        refuse(field, 'castling', 'repeats the right or the written form of another castling');
      if (other.kingTo === castling.kingTo)
        refuse(field, 'castling', 'brings a king to the same cell as another castling');
    }
  });
}

function checkStart(variant: Variant): void {
  try {
    if (hasLegalMove(positionOf(parseFen(variant, variant.start)))) return;
  } catch (error) {
    if (!(error instanceof TriagonalError)) throw error;
    const message = `Invalid rule file: "start" cannot be played. ${error.message}`;
    const refusal = new TriagonalError('invalid-rules', message, {
      reason: 'start',
      field: 'start',
    });
    throw Object.assign(refusal, { cause: error });
  }
  refuse('start', 'start-over', 'leaves the side to move without a legal move');
}

/** What shows only on the board. */
export function checkVariant(variant: Variant): void {
  checkDoubleStep(variant);
  checkCastlings(variant);
  checkStart(variant);
}
