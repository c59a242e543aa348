import type { Snapshot } from '../game/snapshot.ts';
import { axisNames, displayCell } from '../notation/cells.ts';
import type { Piece } from '../rules/piece.ts';
import type { Variant } from '../rules/variant.ts';
import { describeError } from '../web/kit/errors/describe-error.ts';
import { commonText } from '../web/kit/i18n/texts/index.ts';
import { motionsBetween } from './model/motions.ts';
import type { Refusal } from './model/selection.ts';
import type { Axis, CellPair } from './props.ts';
import { boardText as t } from './texts/index.ts';
import type { CellMarks, Line, Target } from './view-model.ts';

function pieceName({ side, role }: Piece): string {
  return commonText(`piece.${side}.${role}`);
}

function sentenceCase(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function listCells(cells: readonly string[]): string {
  return cells.map(displayCell).join(', ');
}

/** Levels that are numbered, not lettered, are called layers. */
export function axisWord(variant: Variant, axis: Axis): string {
  return t(`axis.${axis === 'level' && variant.notation === 'level-last' ? 'layer' : axis}`);
}

export function sliceName(variant: Variant, axis: Axis, index: number): string {
  return `${axisWord(variant, axis)} ${axisNames(variant, axis)[index]}`;
}

/** A cell's name for screen readers and the status line: everything that its marks say. */
export function describeCell(cell: string, piece?: Piece, marks: CellMarks = {}): string {
  const { target, wash, threat, escape: way, promotion } = marks;
  return [
    displayCell(cell),
    piece ? pieceName(piece) : !target && t('cell.empty'),
    target && t(target.capture ? 'cell.capture' : 'cell.target'),
    target?.covered && t('cell.covered'),
    target?.endsPromotion && t('cell.endsPromotion'),
    wash && t(`cell.${wash}`),
    threat && t(`cell.${threat}`),
    way?.kind === 'free' && t('cell.free'),
    way?.by && t('cell.coveredBy', { piece: pieceName(way.by) }),
    promotion && t('cell.promotion', { side: commonText(`side.${promotion}`) }),
  ]
    .filter(Boolean)
    .join(', ');
}

export function describeAttackers(lines: readonly Line[]): string {
  const part = (kind: Line['kind'], key: 'attackers' | 'defenders'): string => {
    const cells = lines.filter((line) => line.kind === kind).map(({ from }) => from);
    return cells.length > 0 ? ` · ${t(`status.${key}`, { cells: listCells(cells) })}` : '';
  };
  return part('attack', 'attackers') + part('defence', 'defenders');
}

export function describeSelection(
  snapshot: Snapshot,
  cell: string,
  targets: ReadonlyMap<string, Target>,
): string {
  const piece = snapshot.pieces.get(cell);
  if (!piece) return '';
  const all = [...targets.values()];
  const captures = all.filter(({ capture }) => capture).length;
  const subject = t(all[0]?.tone === 'preview' ? 'status.preview' : 'status.selected', {
    piece: pieceName(piece),
    cell: displayCell(cell),
  });
  const counts = [
    all.length > 0
      ? t('targetCount', { count: all.length })
      : t(snapshot.reach(cell).length > 0 ? 'status.allExposeKing' : 'status.noTargets'),
    ...(captures > 0 ? [t('captureCount', { count: captures })] : []),
  ];
  const warning = all.some((it) => it.endsPromotion) ? ` ${t('status.endsPromotion')}` : '';
  return `${sentenceCase(subject)}: ${counts.join(', ')}.${warning}`;
}

export function describeCheck(snapshot: Snapshot): string | undefined {
  const checkers = snapshot.checkers();
  if (checkers.length === 0) return undefined;
  const mate = snapshot.legalMoves().length === 0 && !snapshot.error();
  return t(mate ? 'status.checkmate' : 'status.check', { cells: listCells(checkers) });
}

export function describePremove({ from, to }: CellPair): string {
  return t('status.premove', { from: displayCell(from), to: displayCell(to) });
}

/** A move in words, which a screen reader says better than notation. */
export function describeMove(before: Snapshot, after: Snapshot, { from, to }: CellPair): string {
  const arrived = after.pieces.get(to);
  if (!arrived) return '';
  const motions = motionsBetween(before, after);
  const justPlayed = motions.some((motion) => motion.from === from && motion.to === to);
  const mover = (justPlayed && before.pieces.get(from)) || arrived;
  const captured = [...before.pieces].find(
    ([cell, { side }]) => side !== mover.side && after.pieces.get(cell)?.side !== side,
  );
  const cells = { from: displayCell(from), to: displayCell(to) };
  return [
    sentenceCase(t('status.move', { piece: pieceName(mover), ...cells })),
    justPlayed && motions.length > 1 && t('status.castles'),
    justPlayed && captured && t('status.captures', { piece: pieceName(captured[1]) }),
    mover.role !== arrived.role &&
      t('status.promotes', { role: commonText(`role.${arrived.role}`) }),
    describeCheck(after),
  ]
    .filter(Boolean)
    .join(' ');
}

export function describeRefusal(refusal: Refusal): string {
  return typeof refusal === 'string' ? t(`refusal.${refusal}`) : describeError(refusal);
}
