import { Film, X } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { DiagramOptions } from '../../../../diagram/diagram.ts';
import type { Game } from '../../../../game/game.ts';
import { Snapshot } from '../../../../game/snapshot.ts';
import { framesOf, GIF_SCALE } from '../../../../pictures/frames.ts';
import { useStore } from '../../../kit/storage/versioned.ts';
import { Button } from '../../../kit/ui/Button.tsx';
import { download } from '../../../kit/ui/download.ts';
import { ProgressBar } from '../../../kit/ui/feedback.tsx';
import { Select } from '../../../kit/ui/fields.tsx';
import { toast } from '../../../kit/ui/toast.tsx';
import styles from './DiagramExport.module.css';
import { diagramLookStore } from './diagram-look-store.ts';
import { svgToPixels } from './svg-image.ts';
import { useText } from './texts/en.ts';

interface GifExportProps extends Pick<DiagramOptions, 'orientation'> {
  readonly game: Game;
  readonly stem: string;
}

function moveNumbersOf(game: Game): number[] {
  const { moveNumber, turn } = Snapshot.fromFen(game.rules, game.startFen);
  const length = Math.ceil((game.mainline().length + (turn === 'black' ? 1 : 0)) / 2);
  return Array.from({ length }, (_, index) => moveNumber + index);
}

/** Saves the game, or a part of it, as an animation that looks like the diagram above it. */
export function GifExport({ game, stem, orientation }: GifExportProps): ReactNode {
  const t = useText();
  const look = useStore(diagramLookStore);
  const numbers = moveNumbersOf(game);
  const [from, setFrom] = useState(numbers[0]);
  const [last, setLast] = useState(Infinity);
  const to = Math.max(from, Math.min(last, numbers[numbers.length - 1]));
  const [share, setShare] = useState<number>();
  const work = useRef<AbortController>(undefined);
  useEffect(() => () => work.current?.abort(), []);

  async function save(): Promise<void> {
    work.current = new AbortController();
    const { signal } = work.current;
    setShare(0);
    try {
      const { animate } = await import('../../../../pictures/animation.ts');
      const gif = await animate(framesOf(game, { ...look, orientation, from, to }), {
        paint: (svg) => svgToPixels(svg, GIF_SCALE),
        onProgress(done) {
          signal.throwIfAborted();
          setShare(done);
        },
      });
      download(`${stem}.gif`, new Blob([gif], { type: 'image/gif' }));
    } catch {
      if (!signal.aborted) toast(t('gif.failed'), 'danger');
    }
    setShare(undefined);
  }

  const options = (least: number): { value: number; label: number }[] =>
    numbers.filter((each) => each >= least).map((value) => ({ value, label: value }));
  return (
    <div className={styles.animation}>
      <Select label={t('gif.from')} value={from} options={options(0)} onChange={setFrom} />
      <Select label={t('gif.to')} value={to} options={options(from)} onChange={setLast} />
      <Button icon={Film} disabled={share !== undefined} onClick={save}>
        {t('gif.save')}
      </Button>
      {share !== undefined && (
        <div className={styles.working}>
          <ProgressBar value={share} label={t('gif.working')} />
          <Button icon={X} label={t('gif.stop')} onClick={() => work.current?.abort()} />
        </div>
      )}
    </div>
  );
}
