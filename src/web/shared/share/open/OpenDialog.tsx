import { ArrowLeft, FileUp } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import type { Game } from '../../../../game/game.ts';
import { Button } from '../../../kit/ui/Button.tsx';
import { Dialog } from '../../../kit/ui/Dialog.tsx';
import { TextArea } from '../../../kit/ui/fields.tsx';
import { Row } from '../../../kit/ui/Page.tsx';
import styles from './open.module.css';
import type { GoodEntry, Source } from './read-source.ts';
import { SourceReader } from './SourceReader.tsx';
import { useText } from './texts/en.ts';

/** `id` tells two offers of the same text apart. */
export interface Offer {
  readonly id: number;
  readonly source: Source;
}

interface OpenDialogProps {
  readonly offer: Offer | undefined;
  readonly onOffer: (source: Source | undefined) => void;
  readonly onChoose: (game: Game) => void;
  readonly onChooseAll?: (games: Game[]) => void;
  readonly onClose: () => void;
}

export function OpenDialog(props: OpenDialogProps): ReactNode {
  const { offer, onOffer, onChoose, onChooseAll, onClose } = props;
  const t = useText();
  const picker = useRef<HTMLInputElement>(null);
  // It stays, so that a slip in a pasted game can be mended.
  const [typed, setTyped] = useState(typeof offer?.source === 'string' ? offer.source : '');
  const choose = (entry: GoodEntry): void => onChoose(entry.open());

  return (
    <Dialog wide open title={t('title')} onClose={onClose}>
      {offer ? (
        <>
          <Row>
            <Button autoFocus size="small" icon={ArrowLeft} onClick={() => onOffer(undefined)}>
              {t('other')}
            </Button>
          </Row>
          <SourceReader
            key={offer.id}
            source={offer.source}
            onChoose={choose}
            onChooseAll={onChooseAll}
          />
        </>
      ) : (
        <>
          <div className={styles.dropZone}>
            <Button kind="primary" icon={FileUp} onClick={() => picker.current?.click()}>
              {t('chooseFile')}
            </Button>
            <span className="muted">{t('orDrop')}</span>
            {/* No `accept`: phones grey out every file whose ending they do not know, such as .rgn. */}
            <input
              ref={picker}
              type="file"
              multiple
              hidden
              onChange={({ target }) => target.files?.length && onOffer([...target.files])}
            />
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
          <Button disabled={typed.trim() === ''} onClick={() => onOffer(typed)}>
            {t('read')}
          </Button>
        </>
      )}
    </Dialog>
  );
}
