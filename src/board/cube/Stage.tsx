import { type KeyboardEvent, type ReactNode, useMemo, useRef, useState } from 'react';
import { displayCell } from '../../notation/cells.ts';
import { useStore } from '../../web/kit/storage/versioned.ts';
import { setSpacing, spacingStore } from '../../web/shared/board/spacing-store.ts';
import type { ViewProps } from '../view-model.ts';
import { CameraControls, ZOOM_STEP } from './CameraControls.tsx';
import styles from './cube.module.css';
import { Labels, type LabelsHandle } from './Labels.tsx';
import type { Choice } from './pointer.ts';
import type { CubeScene } from './scene/cube-scene.ts';
import { defaultSpacing } from './scene/space.ts';
import { TargetChooser } from './TargetChooser.tsx';
import { useText } from './texts/index.ts';
import { type Failure, useScene } from './use-scene.ts';

const TURN_STEP = Math.PI / 24;
const KEY_NUDGES: Readonly<Record<string, Parameters<CubeScene['nudge']>[0]>> = {
  ArrowLeft: { right: -TURN_STEP },
  ArrowRight: { right: TURN_STEP },
  ArrowUp: { up: TURN_STEP },
  ArrowDown: { up: -TURN_STEP },
  '+': { zoom: ZOOM_STEP },
  '-': { zoom: 1 / ZOOM_STEP },
};

interface StageProps extends ViewProps {
  readonly onFailure: (failure: Failure) => void;
}

/** The canvas, with all that lies over it. */
export function Stage({ model, events, onFailure }: StageProps): ReactNode {
  const t = useText();
  const { variant, hovered, selected } = model;
  const host = useRef<HTMLDivElement>(null);
  const labels = useRef<LabelsHandle>(null);
  const [choice, setChoice] = useState<Choice>();
  const spacing = useStore(spacingStore)[variant.size] ?? defaultSpacing(variant);
  const { onCellClick, onHover, onDraw, onFocusLevel } = events;
  const pointerEvents = useMemo(
    () => ({ onCellClick, onHover, onDraw, onChoice: setChoice }),
    [onCellClick, onHover, onDraw],
  );
  const scene = useScene(host, {
    model,
    spacing,
    events: pointerEvents,
    onDrawn: (places) => labels.current?.place(places),
    onFailure,
  });

  function onKeyDown(event: KeyboardEvent): void {
    const nudge = KEY_NUDGES[event.key];
    if (!nudge || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    scene?.nudge(nudge);
  }

  function reset(): void {
    setSpacing(variant, undefined);
    onFocusLevel(undefined);
    scene?.look('angled');
  }

  const pointsAtChoice = hovered && (model.pieces.has(hovered) || model.marks.get(hovered)?.target);
  const openChoice = choice?.cells.every((cell) => model.marks.get(cell)?.target) && choice;
  const named = hovered ?? selected;
  return (
    <div className={styles.cube} data-cube data-clickable={pointsAtChoice ? '' : undefined}>
      <div
        ref={host}
        className={styles.canvas}
        role="application"
        aria-label={t('cube')}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: its keys move the camera
        tabIndex={0}
        onKeyDown={onKeyDown}
        // Only the keyboard focuses it, so after a click the arrow keys still step through the game.
        onMouseDown={(event) => event.preventDefault()}
      />
      <Labels ref={labels} model={model} onFocusLevel={onFocusLevel} />
      {named && (
        <span className={styles.cellName} aria-hidden>
          {displayCell(named)}
        </span>
      )}
      <CameraControls
        spacing={spacing}
        onSpacing={(value) => setSpacing(variant, value)}
        onLook={(preset) => scene?.look(preset)}
        onZoom={(zoom) => scene?.nudge({ zoom })}
        onReset={reset}
      />
      {openChoice && (
        <TargetChooser choice={openChoice} events={events} onClose={() => setChoice(undefined)} />
      )}
    </div>
  );
}
