import { Eraser, Plus, RotateCcw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { NO_AIDS } from '../../../board/model/aids.ts';
import { cellCoordinates, displayCell } from '../../../notation/cells.ts';
import { opposite, type Role, SIDES } from '../../../rules/piece.ts';
import { isBuiltIn, type Variant } from '../../../rules/variant.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { optionsOf, Segmented } from '../../kit/ui/fields.tsx';
import { Row } from '../../kit/ui/Page.tsx';
import { useMediaQuery } from '../../kit/ui/use-media-query.ts';
import { Board } from '../../shared/board/Board.tsx';
import {
  addBlocker,
  diagramOffsets,
  movePiece,
  removeBlocker,
  startStudy,
  withoutBlockers,
} from '../../shared/teaching/movement.ts';
import styles from './article.module.css';
import { useText } from './texts/en.ts';

const PHONE = '(width < 600px)';
/** Beyond this many files, five equal diagrams on a phone are too fine to touch. */
const LARGEST_ON_PHONE = 5;

interface MovementStudyProps {
  readonly variant: Variant;
  readonly role: Role;
}

/** The five diagrams round a piece's level and the cube, with everything on them movable. */
export function MovementStudy({ variant, role }: MovementStudyProps): ReactNode {
  const t = useText();
  const [study, setStudy] = useState(() => startStudy(variant, { side: 'white', role }));
  const { snapshot, piece, cell } = study;
  const { level } = cellCoordinates(variant, cell);
  const layout =
    useMediaQuery(PHONE) && Math.max(variant.files, variant.ranks) > LARGEST_ON_PHONE
      ? 'one'
      : 'all';
  // A thumbnail has no room for the word.
  const reference = layout === 'one' ? 'Z' : t('study.reference');
  const slices = diagramOffsets(study).map((offset) => ({
    index: level + offset,
    caption: offset === 0 ? reference : `Z${offset > 0 ? '+' : '−'}${Math.abs(offset)}`,
  }));
  return (
    <div className={styles.figure}>
      <div className={styles.caption}>
        <p>
          <strong role="status">
            {t('study.reach', { cell: displayCell(cell), count: snapshot.reach(cell).length })}
          </strong>{' '}
          <span className="muted">{t('study.help')}</span>
        </p>
        <Row>
          {role === 'pawn' && (
            <Segmented
              label={t('side')}
              hideLabel
              options={optionsOf(SIDES, (side) => t(`common.side.${side}`))}
              value={piece.side}
              onChange={(side) => setStudy(startStudy(variant, { side, role }))}
            />
          )}
          <Button size="small" icon={Plus} onClick={() => setStudy(addBlocker(study, piece.side))}>
            {t('study.addFriend')}
          </Button>
          <Button
            size="small"
            icon={Plus}
            onClick={() => setStudy(addBlocker(study, opposite(piece.side)))}
          >
            {t('study.addFoe')}
          </Button>
          <Button size="small" icon={Eraser} onClick={() => setStudy(withoutBlockers(study))}>
            {t('study.clear')}
          </Button>
          <Button
            size="small"
            icon={RotateCcw}
            onClick={() => setStudy(startStudy(variant, piece))}
          >
            {t('study.reset')}
          </Button>
        </Row>
      </div>
      <div className={styles.study}>
        <Board
          label={t('study.title')}
          snapshot={snapshot}
          showTargetsOf={cell}
          // The mark keeps the piece's level the enlarged one.
          marks={layout === 'one' ? [{ cell, kind: 'hint' }] : undefined}
          placement={{
            onMove: (from, to) => setStudy(movePiece(study, from, to)),
            onRemove: (at) => setStudy(removeBlocker(study, at)),
          }}
          view={{ mode: 'both', axis: 'level', layout, slices }}
          aids={{
            ...NO_AIDS,
            classes: role === 'unicorn' && isBuiltIn(variant),
            promotion: role === 'pawn',
          }}
          toolbar={false}
        />
      </div>
    </div>
  );
}
