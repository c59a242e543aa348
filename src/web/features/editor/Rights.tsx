import { Fragment, type ReactNode, useMemo } from 'react';
import type { Snapshot } from '../../../game/snapshot.ts';
import { displayCell } from '../../../notation/cells.ts';
import { SIDES } from '../../../rules/piece.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { Group, optionsOf, Select } from '../../kit/ui/fields.tsx';
import styles from './editor.module.css';
import { setPosition } from './editor-state.ts';
import { castlingOptions, enPassantOptions, toggleCastling } from './edits.ts';
import { useText } from './texts/en.ts';

interface RightsProps {
  readonly snapshot: Snapshot;
}

export function CastlingRights({ snapshot }: RightsProps): ReactNode {
  const t = useText();
  const options = castlingOptions(snapshot.variant);
  if (options.length === 0) return null;
  return (
    <Group label={t('castling')} className={styles.rights}>
      {SIDES.map((side) => (
        <Fragment key={side}>
          <span>{t(`common.side.${side}`)}</span>
          {options
            .filter((option) => option.side === side)
            .map(({ right, written, rook }) => (
              <Button
                key={right}
                size="small"
                aria-label={`${t(`common.side.${side}`)} ${written}`}
                aria-pressed={snapshot.castling.includes(right)}
                title={`${t('common.role.rook')} ${displayCell(rook)}`}
                onClick={() => setPosition(toggleCastling(snapshot, right))}
              >
                {written}
              </Button>
            ))}
        </Fragment>
      ))}
    </Group>
  );
}

export function EnPassantChoice({ snapshot }: RightsProps): ReactNode {
  const t = useText();
  // A typed position string may name a cell that is no option, and it must still show.
  const cells = useMemo(
    () => [...new Set(['-', ...enPassantOptions(snapshot), snapshot.enPassant])],
    [snapshot],
  );
  if (snapshot.variant.doubleStepRank === undefined) return null;
  return (
    <Select
      label={t('enPassant')}
      value={snapshot.enPassant}
      disabled={cells.length === 1}
      options={optionsOf(cells, (value) => (value === '-' ? t('none') : displayCell(value)))}
      onChange={(enPassant) => setPosition(snapshot.with({ enPassant }))}
    />
  );
}
