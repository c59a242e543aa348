import type { Snapshot } from '../../game/snapshot.ts';
import { axisNames, displayCell } from '../../notation/cells.ts';
import type { Piece } from '../../rules/piece.ts';
import type { PlayedMove } from '../model/played.ts';
import type { Refusal } from '../model/selection.ts';
import type { CellMarks, Line, Target } from '../model/view-model.ts';
import type { Axis, CellPair } from '../props.ts';
import type { Words } from './words.ts';

function sentenceCase(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function listCells(cells: readonly string[]): string {
  return cells.map(displayCell).join(', ');
}

/** Levels that are numbered, not lettered, are called layers. */
export function axisWord(words: Words, axis: Axis): string {
  return words.t(
    `axis.${axis === 'level' && words.variant.notation === 'level-last' ? 'layer' : axis}`,
  );
}

export function sliceName(words: Words, axis: Axis, index: number): string {
  return `${axisWord(words, axis)} ${axisNames(words.variant, axis)[index]}`;
}

/** A cell's name for screen readers and the status line: everything that its marks say. */
export function describeCell(
  words: Words,
  cell: string,
  piece?: Piece,
  marks: CellMarks = {},
): string {
  const { target, wash, threat, escape: way, promotion } = marks;
  return [
    displayCell(cell),
    piece ? words.piece(piece) : !target && words.t('cell.empty'),
    target && words.t(`cell.${target.castles ? 'castles' : target.capture ? 'capture' : 'target'}`),
    target?.covered && words.t('cell.covered'),
    target?.endsPromotion && words.t('cell.endsPromotion'),
    wash && words.t(`cell.${wash}`),
    threat && words.t(`cell.${threat}`),
    way?.kind === 'free' && words.t('cell.free'),
    way?.by && words.t('cell.coveredBy', { piece: words.piece(way.by) }),
    promotion && words.t('cell.promotion', { side: words.side(promotion) }),
  ]
    .filter(Boolean)
    .join(', ');
}

export function describeAttackers(words: Words, lines: readonly Line[]): string {
  const part = (kind: Line['kind'], key: 'attackers' | 'defenders'): string => {
    const cells = lines.filter((line) => line.kind === kind).map(({ from }) => from);
    return cells.length > 0 ? ` · ${words.t(`status.${key}`, { cells: listCells(cells) })}` : '';
  };
  return part('attack', 'attackers') + part('defence', 'defenders');
}

export function describeSelection(
  words: Words,
  snapshot: Snapshot,
  cell: string,
  targets: ReadonlyMap<string, Target>,
): string {
  const piece = snapshot.pieces.get(cell);
  if (!piece) return '';
  const all = [...targets.values()];
  const captures = all.filter(({ capture, castles }) => capture && !castles).length;
  const subject = words.t(all[0]?.tone === 'preview' ? 'status.preview' : 'status.selected', {
    piece: words.piece(piece),
    cell: displayCell(cell),
  });
  const counts = [
    all.length > 0
      ? words.t('targetCount', { count: all.length })
      : words.t(snapshot.reach(cell).length > 0 ? 'status.allExposeKing' : 'status.noTargets'),
    ...(captures > 0 ? [words.t('captureCount', { count: captures })] : []),
  ];
  const warning = all.some((it) => it.endsPromotion) ? ` ${words.t('status.endsPromotion')}` : '';
  return `${sentenceCase(subject)}: ${counts.join(', ')}.${warning}`;
}

export function describeCheck(words: Words, snapshot: Snapshot): string | undefined {
  const checkers = snapshot.checkers();
  if (checkers.length === 0) return undefined;
  const mate = snapshot.legalMoves().length === 0 && !snapshot.error();
  return words.t(mate ? 'status.checkmate' : 'status.check', { cells: listCells(checkers) });
}

function shownCells({ from, to }: CellPair): Record<keyof CellPair, string> {
  return { from: displayCell(from), to: displayCell(to) };
}

export function describePremove(words: Words, premove: CellPair): string {
  return words.t('status.premove', shownCells(premove));
}

/** A move in whole sentences, which a screen reader says better than notation. */
export function describeMove(words: Words, move: PlayedMove, after: Snapshot): string {
  const { piece, captured, promotion, castles } = move;
  return [
    sentenceCase(words.t('status.move', { piece: words.piece(piece), ...shownCells(move) })),
    castles && words.t('status.castles'),
    captured && words.t('status.captures', { piece: words.piece(captured) }),
    promotion && words.t('status.promotes', { role: words.role(promotion) }),
    describeCheck(words, after),
  ]
    .filter(Boolean)
    .join(' ');
}

/** The same, short enough for one line of a phone. */
export function nameMove(words: Words, move: PlayedMove): string {
  const { piece, captured, promotion, castles, gives } = move;
  return [
    sentenceCase(words.t('played.move', { piece: words.piece(piece), ...shownCells(move) })),
    castles && words.t('played.castles'),
    captured && words.t('played.takes', { role: words.roleInSentence(captured.role) }),
    promotion && words.t('played.promotes', { role: words.roleInSentence(promotion) }),
    gives && words.t(`played.${gives}`),
  ]
    .filter(Boolean)
    .join('');
}

export function describeRefusal(words: Words, refusal: Refusal): string {
  return typeof refusal === 'string' ? words.t(`refusal.${refusal}`) : words.error(refusal);
}
