import { type KeyboardEvent, type ReactNode, useMemo, useRef, useState } from 'react';
import { displayCell } from '../../notation/cells.ts';
import { useHost, useWords } from '../host/host.ts';
import { describeCell } from '../host/wording.ts';
import { pressKey } from '../model/keys.ts';
import { slicingOf } from '../model/slicing.ts';
import type { ViewProps } from '../model/view-model.ts';
import { useBox } from '../state/use-box.ts';
import { useCursor } from '../state/use-cursor.ts';
import { useLatest } from '../state/use-latest.ts';
import { CameraControls, ZOOM_STEP } from './CameraControls.tsx';
import styles from './cube.module.css';
import { Labels, type LabelsHandle } from './Labels.tsx';
import type { Choice } from './pointer.ts';
import type { CubeScene } from './scene/cube-scene.ts';
import { postureFor } from './scene/space.ts';
import { TargetChooser } from './TargetChooser.tsx';
import { type Failure, useScene } from './use-scene.ts';

const TURN_STEP = Math.PI / 24;
const KEY_TURNS: Readonly<Record<string, Parameters<CubeScene['nudge']>[0]>> = {
  ArrowLeft: { right: -TURN_STEP },
  ArrowRight: { right: TURN_STEP },
  ArrowUp: { up: TURN_STEP },
  ArrowDown: { up: -TURN_STEP },
};
const KEY_ZOOMS: Readonly<Record<string, number>> = { '+': ZOOM_STEP, '-': 1 / ZOOM_STEP };

interface StageProps extends ViewProps {
  readonly onFailure: (failure: Failure) => void;
}

/** The canvas, with all that lies over it. */
export function Stage({ onFailure, ...view }: StageProps): ReactNode {
  const { model, events } = view;
  const words = useWords();
  const { t } = words;
  const { spacing: chosen, setSpacing, announce } = useHost();
  const cursor = useCursor(model, true);
  const handling = useLatest(view.handling);
  const { variant, hovered, selected } = model;
  const host = useRef<HTMLDivElement>(null);
  const labels = useRef<LabelsHandle>(null);
  const [choice, setChoice] = useState<Choice>();
  const fitted = postureFor(variant, useBox(host));
  const spacing = chosen ?? fitted.spacing;
  const { onCellClick, onHover, onDraw, onFocusLevel } = events;
  const pointerEvents = useMemo(
    () => ({ onCellClick, onHover, onDraw, onChoice: setChoice, handling }),
    [onCellClick, onHover, onDraw, handling],
  );
  const scene = useScene(host, {
    model,
    spacing,
    tilt: fitted.tilt,
    events: pointerEvents,
    onDrawn: (places) => labels.current?.place(places),
    onFailure,
  });

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (KEY_ZOOMS[key]) scene?.nudge({ zoom: KEY_ZOOMS[key] });
    else if (shiftKey && KEY_TURNS[key]) scene?.nudge(KEY_TURNS[key]);
    else {
      const next = pressKey(
        view,
        slicingOf(variant, 'level', model.orientation),
        cursor.cell,
        event,
      );
      if (!next) return;
      if (next !== cursor.cell)
        announce(describeCell(words, next, model.pieces.get(next), model.marks.get(next)));
      cursor.moveTo(next);
      onHover(next);
    }
    event.preventDefault();
  }

  function reset(): void {
    setSpacing(undefined);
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
        aria-label={t('cube.label')}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: its keys play and move the camera
        tabIndex={0}
        onKeyDown={onKeyDown}
        onFocus={() => {
          cursor.setKeysInUse(true);
          onHover(cursor.cell);
        }}
        onBlur={() => {
          cursor.setKeysInUse(false);
          onHover(undefined);
        }}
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
        onSpacing={setSpacing}
        onLook={(preset) => scene?.look(preset)}
        onZoom={(zoom) => scene?.nudge({ zoom })}
        onFrame={() => scene?.frameInPlay()}
        onReset={reset}
      />
      {openChoice && (
        <TargetChooser choice={openChoice} events={events} onClose={() => setChoice(undefined)} />
      )}
    </div>
  );
}
