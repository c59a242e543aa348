import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from '../../kit/storage/versioned.ts';
import { LinkButton } from '../../kit/ui/Button.tsx';
import { Card, Page, Row } from '../../kit/ui/Page.tsx';
import { VariantPicker } from '../../kit/ui/VariantPicker.tsx';
import { DRILLS, drillPath, drillStore } from '../../shared/teaching/training/drill-store.ts';
import { useTrainingText } from '../../shared/teaching/training/texts/en.ts';
import styles from './drills.module.css';
import { useText } from './texts/en.ts';

export default function DrillsScreen(): ReactNode {
  const t = useText();
  const words = useTrainingText();
  const { variant, best } = useStore(drillStore);
  return (
    <Page narrow title={words('drills')} lead={t('lead')}>
      <VariantPicker value={variant} onChange={(chosen) => drillStore.patch({ variant: chosen })} />
      <div className={styles.drills}>
        {DRILLS.map((drill) => {
          const path = drillPath(variant, drill);
          const name = words(`drill.${drill}`);
          return (
            <Card key={drill} title={name} aria-label={name}>
              <p>{t(`about.${drill}`)}</p>
              <Row>
                <LinkButton kind="primary" icon={Play} to={path}>
                  {t('open')}
                </LinkButton>
                {path in best ? t('best', { best: best[path] }) : t('untried')}
              </Row>
            </Card>
          );
        })}
      </div>
    </Page>
  );
}
