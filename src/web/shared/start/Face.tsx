import type { ReactNode } from 'react';
import { pieceDataUrl } from '../../../diagram/pieces.ts';
import { CHARACTERS } from '../../../engine/strength/characters.ts';
import type { Opponent } from '../saved-games/opponents.ts';

const INK = '#16181f';
/** Brows and mouth, from the guileless to the grim. */
const EXPRESSIONS = [
  'M19 37q5 7 10 0z',
  'M16 28q3-3 5-1m6 0q2-2 5 1M19 38q5 4 10 0',
  'M16 28h5m6-2 5 1M20 39q5 2 9-2',
  'M16 27l5 2m6 0 5-2M20 39h8',
];
const HUE_STEP = 137;

interface FaceProps {
  readonly opponent: Pick<Opponent, 'character'>;
  readonly size?: number;
}

/** A head that wears its piece as a hat. The engine itself has a cube for a head. */
export function Face({ opponent: { character }, size = 40 }: FaceProps): ReactNode {
  const place = character ? CHARACTERS.indexOf(character) : CHARACTERS.length - 1;
  const tint = (lightness: number): string =>
    `hsl(${45 + place * HUE_STEP} ${character ? 70 : 0}% ${lightness}%)`;
  const hat = pieceDataUrl({
    side: place < CHARACTERS.length / 2 ? 'white' : 'black',
    role: character?.face ?? 'king',
  });
  return (
    <svg viewBox="0 0 48 48" width={size} height={size} aria-hidden style={{ flex: 'none' }}>
      <rect width="48" height="48" rx="10" fill={tint(86)} />
      <g stroke={INK} strokeWidth="1.4" strokeLinecap="round" strokeLinejoin="round">
        <rect x="10" y="21" width="28" height="25" rx={character ? 12.5 : 3} fill={tint(68)} />
        <path d="M19 32v1m10-1v1" strokeWidth="3.2" />
        <path
          d={EXPRESSIONS[Math.floor((place * EXPRESSIONS.length) / CHARACTERS.length)]}
          fill="none"
        />
      </g>
      <image href={hat} x="10.5" y="-0.5" width="27" height="27" />
    </svg>
  );
}
