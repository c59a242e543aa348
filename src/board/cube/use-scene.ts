import { type RefObject, useEffect, useEffectEvent, useState } from 'react';
import type { ViewModel } from '../view-model.ts';
import { type PointerEvents, watchPointer } from './pointer.ts';
import { CubeScene } from './scene/cube-scene.ts';
import type { LabelPlaces } from './scene/labels.ts';

export type Failure = 'unsupported' | 'lost';

interface SceneOptions {
  readonly model: ViewModel;
  readonly spacing: number;
  /** This and the functions below must keep their identity, or the scene starts afresh. */
  readonly events: PointerEvents;
  readonly onDrawn: (labels: LabelPlaces) => void;
  readonly onFailure: (failure: Failure) => void;
}

/** Runs a scene on a canvas of its own that fills `host`, for as long as the component lives. */
export function useScene(
  host: RefObject<HTMLElement | null>,
  { model, spacing, events, onDrawn, onFailure }: SceneOptions,
): CubeScene | undefined {
  const [scene, setScene] = useState<CubeScene>();
  const createScene = useEffectEvent(
    (context: WebGL2RenderingContext) => new CubeScene(context, model, spacing, onDrawn),
  );

  useEffect(() => {
    const canvas = document.createElement('canvas');
    const context = canvas.getContext('webgl2', { antialias: true });
    if (!context) return onFailure('unsupported');
    host.current?.append(canvas);
    const created = createScene(context);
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
  }, [host, events, onFailure]);

  useEffect(() => scene?.show(model, spacing), [scene, model, spacing]);
  return scene;
}
