import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type DiagramOptions, diagramSvg } from '../../../../diagram/diagram.ts';
import type { Snapshot } from '../../../../game/snapshot.ts';
import { describeError } from '../../../kit/errors/describe-error.ts';
import { useStore } from '../../../kit/storage/versioned.ts';
import { Button } from '../../../kit/ui/Button.tsx';
import { download } from '../../../kit/ui/download.ts';
import { Switch, TextArea, TextField } from '../../../kit/ui/fields.tsx';
import { Row, Stack } from '../../../kit/ui/Page.tsx';
import { toast } from '../../../kit/ui/toast.tsx';
import styles from './DiagramExport.module.css';
import { DiagramLook } from './DiagramLook.tsx';
import { diagramLookStore } from './diagram-look-store.ts';
import { svgDataUrl, svgToPng } from './svg-image.ts';
import { text, useText } from './texts/en.ts';

interface DiagramExportProps {
  readonly snapshot: Snapshot;
  /** The file's name, without its ending. */
  readonly stem: string;
  /** The captions are where the user's own start from. */
  readonly options: DiagramOptions;
}

async function savePng(name: string, svg: string): Promise<void> {
  try {
    download(name, await svgToPng(svg));
  } catch {
    toast(text('pngFailed'), 'danger');
  }
}

/** Captions that are too long are left out, with the reason. */
function draw(snapshot: Snapshot, options: DiagramOptions): { svg: string; error?: string } {
  try {
    return { svg: diagramSvg(snapshot, options) };
  } catch (error) {
    const svg = diagramSvg(snapshot, { ...options, title: '', stipulation: '', notes: [] });
    return { svg, error: describeError(error) };
  }
}

/** A diagram to print: its preview, its choices, and the buttons that save it. */
export function DiagramExport({ snapshot, stem, options }: DiagramExportProps): ReactNode {
  const t = useText();
  const look = useStore(diagramLookStore);
  const [title, setTitle] = useState(options.title ?? '');
  const [stipulation, setStipulation] = useState(options.stipulation ?? '');
  const [count, setCount] = useState<boolean>();
  const [hasArrows, setArrows] = useState(true);
  const { lastMove, shapes = [], ...plain } = options;
  const arrows = hasArrows ? { lastMove, shapes } : {};
  const { svg, error } = draw(snapshot, {
    ...plain,
    ...arrows,
    ...look,
    title,
    stipulation,
    count,
  });
  return (
    <>
      <img
        className={styles.picture}
        data-view={look.view}
        src={svgDataUrl(svg)}
        alt={t('diagram')}
      />
      <DiagramLook />
      <details className={styles.captions}>
        <summary>{t('print.captions')}</summary>
        <Stack>
          <TextArea
            label={t('print.title')}
            rows={2}
            value={title}
            error={error}
            onChange={setTitle}
          />
          <TextField label={t('print.stipulation')} value={stipulation} onChange={setStipulation} />
          <Switch
            label={t('print.count')}
            checked={count ?? stipulation !== ''}
            onChange={setCount}
          />
          {(lastMove || shapes.length > 0) && (
            <Switch label={t('print.arrows')} checked={hasArrows} onChange={setArrows} />
          )}
        </Stack>
      </details>
      <Row>
        <Button icon={Download} onClick={() => download(`${stem}.svg`, svg, 'image/svg+xml')}>
          {t('saveSvg')}
        </Button>
        <Button icon={Download} onClick={() => savePng(`${stem}.png`, svg)}>
          {t('savePng')}
        </Button>
      </Row>
    </>
  );
}
