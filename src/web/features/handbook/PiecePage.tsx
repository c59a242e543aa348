import type { ReactNode } from 'react';
import { pieceDataUrl } from '../../../diagram/pieces.ts';
import { type Role, SIDES } from '../../../rules/piece.ts';
import type { Variant } from '../../../rules/variant.ts';
import { useCommonText } from '../../kit/i18n/texts/index.ts';
import { useLevelWords } from '../../shared/teaching/texts/index.ts';
import styles from './article.module.css';
import { MovementStudy } from './MovementStudy.tsx';
import { directionCount } from './pieces/movement.ts';
import { usePieceText } from './pieces/texts/index.ts';
import { useText } from './texts/index.ts';
import { useStartingCells } from './use-wording.ts';

function entryOf(
  variant: Variant,
  role: Role,
): Exclude<Role, 'pawn'> | `${'climb' | 'march'}ingPawn` {
  if (role !== 'pawn') return role;
  return variant.pawnMoves.some(([, , level]) => level !== 0) ? 'climbingPawn' : 'marchingPawn';
}

export function PiecePage({ variant, role }: { variant: Variant; role: Role }): ReactNode {
  const t = useText();
  const common = useCommonText();
  const pieceText = usePieceText();
  const startOf = useStartingCells(variant);
  const number = directionCount(variant, { side: 'white', role });
  const values = { ...useLevelWords(variant), number };
  const entry = entryOf(variant, role);
  const steps =
    entry === 'king' || entry === 'knight' || entry === 'climbingPawn' || entry === 'marchingPawn';
  const facts = [
    ['move', pieceText(`${entry}.move`, values)],
    ['capture', pieceText(steps ? `${entry}.capture` : 'sliderCapture')],
    ['blocking', pieceText(steps ? `${entry}.blocking` : 'sliderBlocking')],
    ['colour', pieceText(`${entry}.colour`)],
    ['directions', pieceText(`${entry}.directions`, values)],
    [
      'start',
      SIDES.map((side) => `${common(`side.${side}`)}: ${startOf({ side, role })}`).join('\n'),
    ],
  ] as const;
  return (
    <>
      <header className={styles.head}>
        <img src={pieceDataUrl({ side: 'white', role })} alt="" />
        <div>
          <h1>{common(`role.${role}`)}</h1>
          <p>{pieceText(`${entry}.lead`, values)}</p>
        </div>
      </header>
      <dl className={styles.sections}>
        {facts.map(([name, fact]) => (
          <div key={name}>
            <dt>{t(`fact.${name}`)}</dt>
            <dd>{fact}</dd>
          </div>
        ))}
      </dl>
      <MovementStudy variant={variant} role={role} />
    </>
  );
}
