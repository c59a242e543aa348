import { Eraser, Hand, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { pieceDataUrl } from '../../../../diagram/pieces.ts';
import { pieceLetter } from '../../../../notation/letters.ts';
import { MIN_BOARD_SIZE } from '../../../../notation/rule-file/shape.ts';
import { MAX_BOARD_SIZE } from '../../../../rules/cell.ts';
import { SIDES } from '../../../../rules/piece.ts';
import type { RuleFile } from '../../../../rules/rule-file.ts';
import { Button } from '../../../kit/ui/Button.tsx';
import { optionsOf, Segmented, Select, Switch } from '../../../kit/ui/fields.tsx';
import { Card, Row } from '../../../kit/ui/Page.tsx';
import { roleName } from '../../../shared/rule-sets/piece-name.ts';
import { clear, setCastling } from '../draft/array.ts';
import { resize, setMirror, setNotation } from '../draft/board.ts';
import { useText } from '../texts/en.ts';
import { edit } from '../work.ts';
import styles from './form.module.css';
import type { FormProps } from './form-props.ts';
import { Toggles } from './Toggles.tsx';

/** What a click on the board does: `move`, `erase`, or put down the man with this letter. */
export interface Brush {
  readonly tool: string;
  readonly isMirrored: boolean;
}

interface ArrayFormProps extends FormProps {
  readonly brush: Brush;
  readonly onBrush: (brush: Brush) => void;
}

export function ArrayForm({ draft, preview, brush, onBrush }: ArrayFormProps): ReactNode {
  const t = useText();
  const { tool, isMirrored } = brush;
  const choose = (chosen: string): void =>
    onBrush({ ...brush, tool: chosen === tool ? 'move' : chosen });
  const castlings = draft.castling?.map(({ written }) => written).join(', ');
  return (
    <Card className={styles.form}>
      {SIDES.slice(0, isMirrored ? 1 : 2).map((side) => (
        <Toggles
          key={side}
          label={t(`common.side.${side}`)}
          hideLabel
          toggles={preview.roles.map((role) => {
            const letter = pieceLetter(preview, { side, role });
            return {
              key: letter,
              label: roleName(preview, role),
              image: pieceDataUrl({ side, role }, preview),
              isOn: tool === letter,
              onToggle: () => choose(letter),
            };
          })}
        />
      ))}
      <Row fill className={styles.tools}>
        <Button
          size="small"
          icon={Hand}
          aria-pressed={tool === 'move'}
          onClick={() => choose('move')}
        >
          {t('array.move')}
        </Button>
        <Button
          size="small"
          icon={Eraser}
          aria-pressed={tool === 'erase'}
          onClick={() => choose('erase')}
        >
          {t('array.erase')}
        </Button>
        <Button size="small" icon={Trash2} onClick={() => edit(clear(draft))}>
          {t('array.clear')}
        </Button>
      </Row>
      <p className="note">{t('array.help')}</p>
      <Switch
        label={t('array.mirrored')}
        checked={isMirrored}
        onChange={(checked) => onBrush({ tool: 'move', isMirrored: checked })}
      />
      <Switch
        label={t('array.castling')}
        hint={castlings === '' ? t('array.noCastling') : castlings}
        checked={draft.castling !== undefined}
        onChange={(checked) => edit(setCastling(draft, checked))}
      />
    </Card>
  );
}

const AXES = ['files', 'ranks', 'levels'] as const;

export function SizeForm({ draft }: FormProps): ReactNode {
  const t = useText();
  const sizesFrom = (least: number): number[] =>
    Array.from({ length: MAX_BOARD_SIZE - least + 1 }, (_, index) => least + index);
  return (
    <Card className={styles.form}>
      <div className={styles.columns}>
        {AXES.map((axis) => (
          <Select
            key={axis}
            label={t(`size.${axis}`)}
            value={draft.board[axis]}
            options={optionsOf(sizesFrom(axis === 'levels' ? 1 : MIN_BOARD_SIZE))}
            onChange={(size) => edit(resize(draft, { ...draft.board, [axis]: size }))}
          />
        ))}
      </div>
      <Segmented
        label={t('size.black')}
        value={draft.mirror.includes('level') ? 'above' : 'opposite'}
        options={optionsOf(['above', 'opposite'], (value) => t(`size.${value}`))}
        onChange={(value) =>
          edit(setMirror(draft, value === 'above' ? ['rank', 'level'] : ['rank']))
        }
      />
      <Segmented<RuleFile['notation']>
        label={t('size.notation')}
        value={draft.notation}
        options={[
          { value: 'level-first', label: 'Ab1' },
          { value: 'level-last', label: 'B1–I' },
          ...(draft.board.levels === 1 ? [{ value: 'flat', label: 'b1' } as const] : []),
        ]}
        onChange={(notation) => edit(setNotation(draft, notation))}
      />
    </Card>
  );
}
