import { ChartLine, Crown, Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { LinkButton } from '../../../kit/ui/Button.tsx';
import { Row } from '../../../kit/ui/Page.tsx';
import { useTrainingText } from './texts/en.ts';

/** The way to the screens that have no entry in the navigation. */
export function PracticeLinks(): ReactNode {
  const t = useTrainingText();
  return (
    <Row fill>
      <LinkButton size="small" icon={Eye} to="/drills">
        {t('drills')}
      </LinkButton>
      <LinkButton size="small" icon={Crown} to="/endings">
        {t('endings')}
      </LinkButton>
      <LinkButton size="small" icon={ChartLine} to="/progress">
        {t('yourProgress')}
      </LinkButton>
    </Row>
  );
}
