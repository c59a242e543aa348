// biome-ignore-all lint/a11y/useSemanticElements: SVG has no table elements
import type { ReactNode } from 'react';
import type { Point } from '../../diagram/stack-projection.ts';
import { axisNames, cellCoordinates, cellName } from '../../notation/cells.ts';
import type { Coordinates } from '../../rules/cell.ts';
import { useWords } from '../host/host.ts';
import { sliceName } from '../host/wording.ts';
import { hoverOf } from '../model/cells.ts';
import { coordinatesAt, type Slicing } from '../model/slicing.ts';
import type { ViewProps } from '../model/view-model.ts';
import { flag } from '../plane/cell-attributes.ts';
import { Floor } from './Floor.tsx';
import type { Picture } from './picture.ts';
import styles from './Stack.module.css';

interface LevelProps {
  readonly view: ViewProps;
  readonly picture: Picture;
  readonly slicing: Slicing;
  readonly level: number;
  readonly cursor: string;
  readonly hintId: string;
}

/** The level's name at its left, its ranks at its right, and below the lowest level the files. */
function Names({
  picture,
  slicing,
  level,
  hovered,
}: LevelProps & { hovered?: Coordinates }): ReactNode {
  const { variant, projection, fit } = picture;
  const label = (
    axis: keyof Coordinates,
    index: number,
    at: Point,
    x: number,
    y: number,
  ): ReactNode => (
    <text
      key={axis + index}
      x={picture.place(at).x + x}
      y={picture.place(at).y + y}
      data-names={axis}
      data-lit={flag(hovered?.[axis] === index && (axis === 'file' || hovered.level === level))}
    >
      {axisNames(variant, axis)[index]}
    </text>
  );
  const ranks = slicing.rows.indices.toReversed();
  const files = level === 0 ? slicing.columns.indices : [];
  const beside = 8 + fit.shape.slant / 4;
  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a group takes no focus
    <g className={styles.names} aria-hidden="true">
      {label('level', level, projection.point(0, variant.ranks * 0.7, level), -2 * beside, 0)}
      {ranks.map((rank, at) =>
        label('rank', rank, projection.point(variant.files, at + 0.4, level), beside, 2),
      )}
      {files.map((file, at) => label('file', file, projection.point(at + 0.5, 0, level), 0, 9))}
    </g>
  );
}

/** One level's floor. Pieces are drawn later, over all floors. */
export function Level(props: LevelProps): ReactNode {
  const { view, picture, slicing, level, cursor, hintId } = props;
  const { variant, pieces, marks, selected } = view.model;
  const words = useWords();
  const hovered = view.model.hovered ? cellCoordinates(variant, view.model.hovered) : undefined;
  const { x, y } = picture.fit.origin;
  const floor = (row: number, column: number): ReactNode => {
    const at = coordinatesAt(slicing, level, row, column);
    const name = cellName(variant, at);
    return (
      <Floor
        key={name}
        picture={picture}
        name={name}
        piece={pieces.get(name)}
        marks={marks.get(name)}
        selected={name === selected}
        hover={hoverOf(at, hovered)}
        isCursor={name === cursor}
        draggable={view.handling.canDrag(name)}
      />
    );
  };
  return (
    <>
      <path
        className={styles.rim}
        d={picture.projection.levelOutline(level)}
        transform={`translate(${x} ${y + 1})`}
      />
      <g role="grid" aria-label={sliceName(words, 'level', level)} aria-describedby={hintId}>
        {slicing.rows.indices.map((rank, row) => (
          <g key={rank} role="row">
            {slicing.columns.indices.map((_, column) => floor(row, column))}
          </g>
        ))}
      </g>
      <Names {...props} hovered={hovered} />
    </>
  );
}
