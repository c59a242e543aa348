import { type RefObject, useEffect, useState } from 'react';
import type { ViewModel } from '../model/view-model.ts';
import { useLatest } from '../state/use-latest.ts';
import { type PointerEvents, watchPointer } from './pointer.ts';
import { CubeScene } from './scene/cube-scene.ts';
import type { LabelPlaces } from './scene/labels.ts';
import type { Posture } from './scene/space.ts';

export type Failure = 'unsupported' | 'lost';

interface SceneOptions extends Posture {
  readonly model: ViewModel;
  /** This and the functions below must keep their identity, or the scene starts afresh. */
  readonly events: PointerEvents;
  readonly onDrawn: (labels: LabelPlaces) => void;
  readonly onFailure: (failure: Failure) => void;
}

/** Runs a scene on a canvas of its own that fills `host`, for as long as the component lives. */
export function useScene(
  host: RefObject<HTMLElement | null>,
  { model, spacing, tilt, events, onDrawn, onFailure }: SceneOptions,
): CubeScene | undefined {
  const [scene, setScene] = useState<CubeScene>();
  const latest = useLatest({ model, spacing, tilt, onDrawn });

  useEffect(() => {
    const canvas = document.createElement('canvas');
    const context = canvas.getContext('webgl2', { antialias: true });
    if (!context) return onFailure('unsupported');
    host.current?.append(canvas);
    const first = latest.current;
    const created = new CubeScene(context, first.model, first, first.onDrawn);
    const lifetime = new AbortController();
    const { signal } = lifetime;
    const sizes = new ResizeObserver(([{ contentRect }]) => created.resize(contentRect));
    sizes.observe(canvas);
    canvas.addEventListener('webglcontextlost', () => onFailure('lost'), { signal });
    watchPointer(canvas, created, events, signal);
    setScene(created);
    return () => {
      lifetime.abort();
      sizes.disconnect();
      created.dispose();
      canvas.remove();
    };
  }, [host, events, onFailure, latest]);

  useEffect(() => scene?.show(model, { spacing, tilt }), [scene, model, spacing, tilt]);
  return scene;
}
