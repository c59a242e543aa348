import { FileUp } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { SIDES } from '../../../../rules/piece.ts';
import { useRecords } from '../../../kit/storage/records.ts';
import { Button } from '../../../kit/ui/Button.tsx';
import { FileChooser } from '../../../kit/ui/FileChooser.tsx';
import { optionsOf, Segmented, Select } from '../../../kit/ui/fields.tsx';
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
        options={optionsOf(['both', ...SIDES], (value) => t(`own.${value}`))}
        onChange={(side) => useSources.setState({ player: side === 'both' ? undefined : side })}
      />
    </>
  );
}

function FileGames(props: ExplorerProps): ReactNode {
  const t = useText();
  const { file, fileNames } = useSources();
  const isReading = file?.progress.state === 'reading' && !file.error;
  return (
    <>
      {file ? <IndexedGames {...props} indexing={file} /> : <p>{t('file.help')}</p>}
      <div className={styles.file}>
        <span>{fileNames}</span>
        {isReading ? (
          <Button size="small" onClick={() => file.worker.ask((games) => games.stop())}>
            {t('file.stop')}
          </Button>
        ) : (
          <FileChooser size="small" icon={FileUp} multiple onFiles={indexFiles}>
            {t('file.choose')}
          </FileChooser>
        )}
      </div>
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
        options={optionsOf(SOURCES, (value) => t(`source.${value}`))}
        onChange={(value) => useSources.setState({ source: value })}
      />
      <View {...props} />
    </Card>
  );
}
