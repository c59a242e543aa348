import { ArrowLeft, FileUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Game } from '../../../../game/game.ts';
import { Button } from '../../../kit/ui/Button.tsx';
import { Dialog } from '../../../kit/ui/Dialog.tsx';
import { FileChooser } from '../../../kit/ui/FileChooser.tsx';
import { TextArea } from '../../../kit/ui/fields.tsx';
import { Row } from '../../../kit/ui/Page.tsx';
import styles from './open.module.css';
import type { GoodEntry, Source } from './read-source.ts';
import { SourceReader } from './SourceReader.tsx';
import { useText } from './texts/en.ts';

interface OpenDialogProps {
  /** What was dropped or pasted. */
  readonly given?: Source;
  readonly onOpen: (game: Game) => void;
  readonly onOpenAll?: (games: Game[]) => void;
  readonly onClose: () => void;
}

export default function OpenDialog({
  given,
  onOpen,
  onOpenAll,
  onClose,
}: OpenDialogProps): ReactNode {
  const t = useText();
  const [source, setSource] = useState(given);
  // It stays, so that a slip in a pasted game can be mended.
  const [typed, setTyped] = useState(typeof given === 'string' ? given : '');
  const closing =
    <Chosen,>(open: (chosen: Chosen) => void) =>
    (chosen: Chosen): void => {
      onClose();
      open(chosen);
    };

  return (
    <Dialog wide title={t('title')} onClose={onClose}>
      {source ? (
        <>
          <Row>
            <Button autoFocus size="small" icon={ArrowLeft} onClick={() => setSource(undefined)}>
              {t('other')}
            </Button>
          </Row>
          <SourceReader
            source={source}
            onChoose={closing((entry: GoodEntry) => onOpen(entry.open()))}
            onChooseAll={onOpenAll && closing(onOpenAll)}
          />
        </>
      ) : (
        <>
          <div className={styles.dropZone}>
            <FileChooser kind="primary" icon={FileUp} multiple onFiles={setSource}>
              {t('chooseFile')}
            </FileChooser>
            <span className="muted">{t('orDrop')}</span>
          </div>
          <TextArea
            className={styles.pasted}
            label={t('paste')}
            placeholder={t('pasteHint')}
            rows={7}
            spellCheck={false}
            autoCapitalize="off"
            value={typed}
            onChange={setTyped}
          />
          <Button disabled={typed.trim() === ''} onClick={() => setSource(typed)}>
            {t('read')}
          </Button>
        </>
      )}
    </Dialog>
  );
}
