import type { ReactNode } from 'react';
import { pieceDataUrl } from '../../../diagram/pieces.ts';
import type { Piece } from '../../../rules/piece.ts';
import { CELL_COLOURS, CLASS_COLOURS, MARK_COLOURS } from '../palette.ts';
import type { CellMarks, Target, Wash } from '../view-model.ts';
import styles from './Cell.module.css';

// All marks are drawn in a box of 100 by 100.
const STAR = 'M0-10 2.9-3.6 9.8-2.9 4.7 1.8 6.1 8.6 0 5.2-6.1 8.6-4.7 1.8-9.8-2.9-2.9-3.6Z';
const CORNERS = 'M0 0H36L0 36ZM100 0V36L64 0ZM100 100H64L100 64ZM0 100V64L36 100Z';
const BRACKETS = 'M5 34V5H34M66 5H95V34M95 66V95H66M34 95H5V66';
const DIAMOND = 'M50 30 70 50 50 70 30 50Z';
const TRIANGLE = 'M81 5 96 32H66Z';
const HATCHING =
  'M0 25 25 0M0 50 50 0M0 75 75 0M0 100 100 0M25 100 100 25M50 100 100 50M75 100 100 75';
const INK = '#16181f';

const WASH_STRENGTH: Readonly<Record<Wash | 'selected', number>> = {
  selected: 58,
  'last-move': 52,
  premove: 42,
  pending: 42,
  check: 30,
  hint: 45,
  goal: 30,
  error: 55,
};

/** A cell's CSS background. */
export function groundOf(dark: boolean, marks: CellMarks = {}, selected = false): string {
  const shades = marks.cellClass === undefined ? CELL_COLOURS : CLASS_COLOURS[marks.cellClass];
  const plain = dark ? shades.dark : shades.light;
  const wash = selected ? 'selected' : marks.wash;
  if (!wash) return plain;
  const washed = `color-mix(in srgb, ${MARK_COLOURS[wash]} ${WASH_STRENGTH[wash]}%, ${plain})`;
  if (wash !== 'check') return washed;
  return `radial-gradient(closest-side, ${MARK_COLOURS.check} 45%, transparent 135%) ${washed}`;
}

export function Figure({ piece }: { readonly piece: Piece }): ReactNode {
  return (
    <img className={styles.figure} src={pieceDataUrl(piece)} alt="" draggable={false} data-figure />
  );
}

function targetShape({ capture, covered, tone }: Target): ReactNode {
  const colour = MARK_COLOURS[covered && tone === 'move' ? 'covered' : tone];
  if (covered) {
    const path = capture ? BRACKETS : DIAMOND;
    return <path d={path} fill="none" stroke={colour} strokeWidth={capture ? 10 : 8} />;
  }
  if (capture) return <path d={CORNERS} fill={colour} />;
  return <circle cx={50} cy={50} r={16} fill={colour} />;
}

function threatShape(threat: NonNullable<CellMarks['threat']>): ReactNode {
  if (threat === 'undefended') {
    return <circle cx={82} cy={18} r={10} fill="#fff" stroke={MARK_COLOURS.blue} strokeWidth={6} />;
  }
  const fill = threat === 'hanging' ? MARK_COLOURS.attack : '#fff';
  return <path d={TRIANGLE} fill={fill} stroke={MARK_COLOURS.attack} strokeWidth={6} />;
}

function marksBelow(
  { target, escape: way, promotion, wash }: CellMarks,
  occupied: boolean,
): ReactNode[] {
  const starred = promotion && !occupied && !target && !way && wash !== 'goal';
  return [
    starred && (
      <path
        key="promotion"
        d={STAR}
        transform="translate(50 51) scale(1.5)"
        fill={promotion === 'white' ? '#fff' : INK}
        stroke={INK}
        strokeWidth={1}
        opacity={promotion === 'white' ? 0.5 : 0.24}
      />
    ),
    wash === 'goal' && (
      <path
        key="goal"
        d={STAR}
        transform="translate(50 53) scale(3.8)"
        fill={MARK_COLOURS.goal}
        stroke="#8a5a00"
        strokeWidth={0.9}
      />
    ),
    way?.kind === 'covered' && (
      <g key="covered">
        <rect width={100} height={100} fill={MARK_COLOURS.check} opacity={0.14} />
        <path d={HATCHING} stroke={MARK_COLOURS.check} strokeWidth={4} opacity={0.38} />
      </g>
    ),
    way?.kind === 'own' && (
      <path key="own" d={HATCHING} stroke={INK} strokeWidth={4} opacity={0.22} />
    ),
    way?.kind === 'free' && (
      <rect
        key="free"
        x={9}
        y={9}
        width={82}
        height={82}
        rx={14}
        fill={MARK_COLOURS.selected}
        fillOpacity={0.22}
        stroke={MARK_COLOURS.move}
        strokeWidth={5}
      />
    ),
    target && (
      <g key="target" className={target.capture ? undefined : styles.dot}>
        {targetShape(target)}
      </g>
    ),
  ].filter(Boolean);
}

function marksAbove(
  { target, circle, threat, promotion }: CellMarks,
  occupied: boolean,
): ReactNode[] {
  return [
    circle && (
      <circle
        key="circle"
        data-circle={circle}
        cx={50}
        cy={50}
        r={44}
        fill="none"
        stroke={MARK_COLOURS[circle]}
        strokeWidth={8}
      />
    ),
    threat && <g key="threat">{threatShape(threat)}</g>,
    promotion && (occupied || target) && (
      <path
        key="promotion"
        d={STAR}
        transform="translate(15 15) scale(1.15)"
        fill={promotion === 'white' ? '#fff' : INK}
        stroke={INK}
        strokeWidth={1}
        opacity={target ? 0.9 : 0.45}
      />
    ),
    target?.endsPromotion && (
      <g key="ends" transform="translate(22 22) scale(1.35)">
        <circle r={13} fill="#fff" stroke={MARK_COLOURS.error} strokeWidth={2.5} />
        <path d={STAR} fill={INK} />
        <path d="M-9 9 9-9" stroke={MARK_COLOURS.error} strokeWidth={3} />
      </g>
    ),
  ].filter(Boolean);
}

function Layer({ shapes }: { readonly shapes: readonly ReactNode[] }): ReactNode {
  if (shapes.length === 0) return null;
  return (
    <svg className={styles.layer} viewBox="0 0 100 100" strokeLinejoin="round" aria-hidden="true">
      {shapes}
    </svg>
  );
}

/** What stands and is drawn on a cell, on the board and in the legend. */
export function CellFace({ piece, marks }: { piece?: Piece; marks?: CellMarks }): ReactNode {
  const coverer = marks?.escape?.by;
  return (
    <>
      {marks && <Layer shapes={marksBelow(marks, piece !== undefined)} />}
      {piece && <Figure piece={piece} />}
      {marks && <Layer shapes={marksAbove(marks, piece !== undefined)} />}
      {coverer && (
        <img className={styles.coverer} src={pieceDataUrl(coverer)} alt="" draggable={false} />
      )}
    </>
  );
}
