import { FileUp } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { SIDES } from '../../../../rules/piece.ts';
import { useRecords } from '../../../kit/storage/records.ts';
import { Button } from '../../../kit/ui/Button.tsx';
import { Segmented, Select } from '../../../kit/ui/fields.tsx';
import { Card } from '../../../kit/ui/Page.tsx';
import { gamesStore } from '../../../shared/saved-games/games-store.ts';
import { EngineTree } from './EngineTree.tsx';
import styles from './Explorer.module.css';
import { IndexedGames } from './IndexedGames.tsx';
import type { ExplorerProps } from './MoveTable.tsx';
import { indexFiles, indexOwnGames, SOURCES, useSources } from './sources.ts';
import { useText } from './texts/en.ts';

function OwnGames(props: ExplorerProps): ReactNode {
  const t = useText();
  const { own, player } = useSources();
  const saved = useRecords(gamesStore);
  useEffect(() => indexOwnGames(saved), [saved]);
  if (!saved.some(({ ply }) => ply > 0)) return <p>{t('own.empty')}</p>;
  return (
    <>
      {own && <IndexedGames {...props} indexing={own} player={player} />}
      <Select
        hideLabel
        label={t('own.side')}
        value={player ?? 'both'}
        options={(['both', ...SIDES] as const).map((value) => ({
          value,
          label: t(`own.${value}`),
        }))}
        onChange={(side) => useSources.setState({ player: side === 'both' ? undefined : side })}
      />
    </>
  );
}

function FileGames(props: ExplorerProps): ReactNode {
  const t = useText();
  const { file, fileNames } = useSources();
  const picker = useRef<HTMLInputElement>(null);
  const isReading = file?.progress.state === 'reading' && !file.error;
  return (
    <>
      {file ? <IndexedGames {...props} indexing={file} /> : <p>{t('file.help')}</p>}
      <div className={styles.file}>
        <span>{fileNames}</span>
        <Button
          size="small"
          icon={isReading ? undefined : FileUp}
          onClick={() =>
            isReading ? file.worker.ask((games) => games.stop()) : picker.current?.click()
          }
        >
          {t(isReading ? 'file.stop' : 'file.choose')}
        </Button>
      </div>
      {/* No `accept`: phones grey out every file whose ending they do not know, such as .rgn. */}
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          if (target.files?.length) indexFiles([...target.files]);
          target.value = '';
        }}
      />
    </>
  );
}

const VIEWS = { engine: EngineTree, own: OwnGames, file: FileGames };

/** The moves that the engine, the user or the games of a file chose in the current position. */
export default function Explorer(props: ExplorerProps): ReactNode {
  const t = useText();
  const source = useSources((sources) => sources.source);
  const View = VIEWS[source];
  return (
    <Card className={styles.explorer} aria-label={t('title')}>
      <Segmented
        hideLabel
        label={t('source.label')}
        value={source}
        options={SOURCES.map((value) => ({ value, label: t(`source.${value}`) }))}
        onChange={(value) => useSources.setState({ source: value })}
      />
      <View {...props} />
    </Card>
  );
}
