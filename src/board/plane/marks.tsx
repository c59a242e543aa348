import type { ReactNode } from 'react';
import type { Role } from '../../rules/piece.ts';
import { useWords } from '../host/host.ts';
import type { CellMarks, Target } from '../model/view-model.ts';
import { MARK_COLOURS } from '../palette.ts';

// A cell is 100 by 100. The star is drawn about the origin.
const STAR = 'M0-10 2.9-3.6 9.8-2.9 4.7 1.8 6.1 8.6 0 5.2-6.1 8.6-4.7 1.8-9.8-2.9-2.9-3.6Z';
const CORNERS = 'M0 0H34L0 34ZM100 0V34L66 0ZM100 100H66L100 66ZM0 100V66L34 100Z';
const BRACKETS = 'M9 30V9H30M70 9H91V30M91 70V91H70M30 91H9V70';
const TRIANGLE = 'M19 6 33 31H5Z';
const HATCHING =
  'M0 25 25 0M0 50 50 0M0 75 75 0M0 100 100 0M25 100 100 25M50 100 100 50M75 100 100 75';
const INK = '#16181f';

export function targetColour({ covered, tone }: Target): string {
  return MARK_COLOURS[covered && tone === 'move' ? 'covered' : tone];
}

function CaptureMark(target: Target): ReactNode {
  const colour = targetColour(target);
  if (target.covered) return <path d={BRACKETS} fill="none" stroke={colour} strokeWidth={7.5} />;
  return <path d={CORNERS} fill={colour} />;
}

function EscapeMark({ kind }: NonNullable<CellMarks['escape']>): ReactNode {
  if (kind === 'own') return <path d={HATCHING} stroke={INK} strokeWidth={4} opacity={0.22} />;
  if (kind === 'free') {
    const look = { fill: MARK_COLOURS.selected, fillOpacity: 0.22, stroke: MARK_COLOURS.move };
    return <rect x={6} y={6} width={88} height={88} rx={14} strokeWidth={5} {...look} />;
  }
  return (
    <>
      <rect width={100} height={100} fill={MARK_COLOURS.check} opacity={0.14} />
      <path d={HATCHING} stroke={MARK_COLOURS.check} strokeWidth={4} opacity={0.38} />
    </>
  );
}

function ThreatMark({ threat }: Pick<CellMarks, 'threat'>): ReactNode {
  if (threat === 'undefended') {
    return <circle cx={17} cy={17} r={9} fill="#fff" stroke={MARK_COLOURS.blue} strokeWidth={6} />;
  }
  const fill = threat === 'hanging' ? MARK_COLOURS.attack : '#fff';
  return <path d={TRIANGLE} fill={fill} stroke={MARK_COLOURS.attack} strokeWidth={6} />;
}

function Star({ transform }: { readonly transform: string }): ReactNode {
  return <path d={STAR} transform={transform} fill={MARK_COLOURS.goal} stroke="#7a5000" />;
}

function NoPromotionMark(): ReactNode {
  return (
    <g transform="translate(78 22) scale(1.35)" stroke={MARK_COLOURS.error} strokeWidth={2.5}>
      <circle r={13} fill="#fff" />
      <path d={STAR} fill={INK} stroke="none" />
      <path d="M-9 9 9-9" />
    </g>
  );
}

/** What keeps a king off a cell: a letter, since a picture would be taken for a piece there. */
export function CoverTag({ role, ...place }: { role: Role; transform?: string }): ReactNode {
  return (
    <g data-covered-by={role} {...place}>
      <rect x={-19} y={-17} width={38} height={34} rx={10} fill={MARK_COLOURS.check} />
      <text y={10} fill="#fff" fontSize={28} fontWeight={700} textAnchor="middle">
        {useWords().variant.pieces[role].letter}
      </text>
    </g>
  );
}

/** The marks that lie under a piece. */
export function marksBelow({ target, escape: way, wash }: CellMarks): ReactNode {
  if (!target?.capture && !way && wash !== 'goal') return null;
  return (
    <>
      {wash === 'goal' && <Star transform="translate(50 53) scale(3.8)" />}
      {way && <EscapeMark {...way} />}
      {target?.capture && <CaptureMark {...target} />}
    </>
  );
}

/** The marks that lie over a piece. */
export function marksAbove({ target, circle, threat }: CellMarks): ReactNode {
  if (!circle && !threat && !target?.promotes && !target?.endsPromotion) return null;
  return (
    <>
      {circle && (
        <g data-circle={circle} fill="none" stroke={MARK_COLOURS[circle]} strokeWidth={8}>
          <circle cx={50} cy={50} r={44} />
        </g>
      )}
      {threat && <ThreatMark threat={threat} />}
      {target?.promotes && <Star transform="translate(77 25) scale(1.9)" />}
      {target?.endsPromotion && <NoPromotionMark />}
    </>
  );
}
