import { type ReactNode, useMemo, useState } from 'react';
import { Snapshot } from '../../../game/snapshot.ts';
import { axisNames, cellCoordinates, displayCell } from '../../../notation/cells.ts';
import { SIDES } from '../../../rules/piece.ts';
import { isDark, type Variant } from '../../../rules/variant.ts';
import { Board } from '../../shared/board/Board.tsx';
import { roleName } from '../../shared/rule-sets/piece-name.ts';
import { useLevelWords } from '../../shared/teaching/level-words.ts';
import styles from './article.module.css';
import { Table } from './Table.tsx';
import { useText } from './texts/en.ts';
import { startingCellsInWords } from './wording.ts';

interface FigureProps {
  readonly variant: Variant;
}

/** An empty board that names the cell clicked. */
export function CellExplorer({ variant }: FigureProps): ReactNode {
  const t = useText();
  const words = useLevelWords(variant);
  const snapshot = useMemo(() => Snapshot.empty(variant), [variant]);
  const [chosen, setChosen] = useState<string>();

  function describe(cell: string): string {
    const at = cellCoordinates(variant, cell);
    return t('explorer.cell', {
      ...words,
      cell: displayCell(cell),
      file: axisNames(variant, 'file')[at.file],
      rank: axisNames(variant, 'rank')[at.rank],
      name: axisNames(variant, 'level')[at.level],
      shade: t(isDark(variant, at) ? 'explorer.dark' : 'explorer.light'),
    });
  }

  return (
    <div className={styles.figure}>
      <strong role="status">{chosen ? describe(chosen) : t('explorer.prompt')}</strong>
      <div className={styles.board}>
        <Board
          snapshot={snapshot}
          marks={chosen ? [{ cell: chosen, kind: 'hint' }] : []}
          onCellClick={setChosen}
          view={{ mode: 'both' }}
          aids={false}
          toolbar={false}
        />
      </div>
    </div>
  );
}

/** The start position, and the same as a table. */
export function SetupFigure({ variant }: FigureProps): ReactNode {
  const t = useText();
  const snapshot = useMemo(() => Snapshot.fromFen(variant), [variant]);
  return (
    <>
      <div className={styles.figure}>
        <strong>{t('setupPrompt')}</strong>
        <div className={styles.board}>
          <Board snapshot={snapshot} aids={{ previews: true }} />
        </div>
      </div>
      <Table
        label={t('fact.start')}
        head={[t('piece'), t('letter'), ...SIDES.map((side) => t(`common.side.${side}`))]}
        rows={variant.roles.map((role) => [
          roleName(variant, role),
          variant.pieces[role].letter,
          ...SIDES.map((side) => startingCellsInWords(variant, { side, role })),
        ])}
      />
    </>
  );
}
