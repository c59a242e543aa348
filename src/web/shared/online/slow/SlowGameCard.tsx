import { Hourglass } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { DEFAULT_VARIANT } from '../../../../variants/built-in.ts';
import { navigate } from '../../../kit/navigation/router.ts';
import { Button } from '../../../kit/ui/Button.tsx';
import { Card, Row } from '../../../kit/ui/Page.tsx';
import { VariantPicker } from '../../../kit/ui/VariantPicker.tsx';
import { useAttempt } from '../club/hooks.ts';
import { Failure } from '../club/parts.tsx';
import { sharedLink, useLink } from '../link/shared-link.ts';
import { NameField, takeSeatName } from '../NameField.tsx';
import { useSession } from '../session.ts';
import { SlowGameOptions } from './SlowGameOptions.tsx';
import { useText } from './texts/en.ts';

/** The same for all and unrated, so that the few who ask, guests too, find each other. */
const DAYS = 3;

/** One tap asks for a slow game. */
export function SlowGameCard(): ReactNode {
  const t = useText();
  const session = useSession();
  const isOnline = useLink().status === 'online';
  const [variant, setVariant] = useState(DEFAULT_VARIANT);
  const { busy, error, run } = useAttempt();
  const ask = async (): Promise<void> => {
    const { gameId } = await sharedLink().ask({
      type: 'pair',
      variant,
      days: DAYS,
      name: takeSeatName(),
    });
    navigate(`/online/${gameId}`);
  };
  return (
    <Card title={t('title')}>
      <p className="muted">{t('pair.about', { days: DAYS })}</p>
      {!session && <NameField />}
      <VariantPicker value={variant} onChange={setVariant} />
      <Failure error={error} />
      <Row fill>
        <Button
          kind="primary"
          icon={Hourglass}
          disabled={busy || !isOnline}
          onClick={() => run(ask)}
        >
          {t('pair.ask')}
        </Button>
        <SlowGameOptions />
      </Row>
    </Card>
  );
}
