import type { ReactNode } from 'react';
import { DIAGRAM_VIEWS } from '../../../../diagram/diagram.ts';
import { useStore } from '../../../kit/storage/versioned.ts';
import { optionsOf, Segmented, Switch } from '../../../kit/ui/fields.tsx';
import styles from './DiagramExport.module.css';
import { diagramLookStore } from './diagram-look-store.ts';
import { useText } from './texts/en.ts';

/** The choices that every saved or printed diagram follows. */
export function DiagramLook(): ReactNode {
  const t = useText();
  const look = useStore(diagramLookStore);
  return (
    <div className={styles.choices}>
      <Segmented
        hideLabel
        label={t('print.view')}
        value={look.view}
        options={optionsOf(DIAGRAM_VIEWS, (value) => t(`print.${value}`))}
        onChange={(view) => diagramLookStore.patch({ view })}
      />
      <Switch
        label={t('print.monochrome')}
        checked={look.monochrome}
        onChange={(monochrome) => diagramLookStore.patch({ monochrome })}
      />
    </div>
  );
}
