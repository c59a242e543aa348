import { Copy, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../kit/ui/Button.tsx';
import { copyText } from '../../../kit/ui/clipboard.ts';
import { downloadPgn } from '../../../kit/ui/download.ts';
import { Row } from '../../../kit/ui/Page.tsx';
import { useText } from './texts/en.ts';

interface PgnButtonsProps {
  /** The file's name, without its ending. */
  readonly stem: string;
  readonly pgn: string;
  /** The buttons' words, if not the usual ones. */
  readonly save?: string;
  readonly copy?: string;
}

export function PgnButtons({ stem, pgn, save, copy }: PgnButtonsProps): ReactNode {
  const t = useText();
  return (
    <Row>
      <Button icon={Download} onClick={() => downloadPgn(stem, pgn)}>
        {save ?? t('savePgn')}
      </Button>
      <Button icon={Copy} onClick={() => copyText(pgn)}>
        {copy ?? t('copyPgn')}
      </Button>
    </Row>
  );
}
