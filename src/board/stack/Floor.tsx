import { memo, type ReactNode } from 'react';
import { cellCoordinates } from '../../notation/cells.ts';
import type { Side } from '../../rules/piece.ts';
import { isDark, type Variant } from '../../rules/variant.ts';
import { useWords } from '../host/host.ts';
import { type CellState, factsOf, flag, semanticsOf } from '../plane/cell-attributes.ts';
import { groundOf } from '../plane/ground.ts';
import { marksAbove, marksBelow } from '../plane/marks.tsx';
import type { Picture } from './picture.ts';
import styles from './Stack.module.css';

interface FloorProps extends CellState {
  readonly picture: Picture;
}

function isDarkCell(variant: Variant, name: string): boolean {
  return isDark(variant, cellCoordinates(variant, name));
}

function finishLine(promotes: Side, viewer: Side): ReactNode {
  return (
    <rect className={styles.finish} y={promotes === viewer ? 0 : 88} width={100} height={12} />
  );
}

/** A cell of the stack, with the marks that lie flat on it. */
export const Floor = memo(function Floor(props: FloorProps): ReactNode {
  const { picture, name, marks = {}, selected } = props;
  const words = useWords();
  const fill = groundOf(isDarkCell(picture.variant, name), marks, selected);
  return (
    <g
      className={styles.floor}
      transform={picture.floorOf(name)}
      data-hover={selected ? undefined : props.hover}
      data-draggable={flag(props.draggable)}
      {...semanticsOf(words, props)}
      {...factsOf(props)}
    >
      <rect width={100} height={100} style={{ fill }} />
      {marks.promotion && finishLine(marks.promotion, picture.projection.orientation)}
      {marksBelow(marks)}
      {marksAbove({ circle: marks.circle })}
      {(props.hover || props.isCursor) && (
        <rect className={styles.frame} x={2} y={4} width={96} height={92} />
      )}
    </g>
  );
});
