import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { type GameNode, lineAfter, pathTo } from '../../../game/tree.ts';
import { Button } from '../../kit/ui/Button.tsx';
import styles from './StepButtons.module.css';
import { useText } from './texts/en.ts';
import { useKeys } from './use-keys.ts';

interface StepButtonsProps {
  readonly node: GameNode;
  readonly onGoTo: (node: GameNode) => void;
  /** Leaves out the buttons for the first and the last position. */
  readonly short?: boolean;
  /** More buttons for the same row. */
  readonly children?: ReactNode;
}

/** Steps along the line through `node`, also by the left and right arrow keys, Home and End. */
export function StepButtons({ node, onGoTo, short, children }: StepButtonsProps): ReactNode {
  const t = useText();
  const stepTo = (target: GameNode | undefined): (() => void) | undefined =>
    target && (() => onGoTo(target));
  const first = stepTo(pathTo(node)[0]?.parent);
  const back = stepTo(node.parent);
  const forward = stepTo(node.children[0]);
  const last = stepTo(lineAfter(node).at(-1));
  useKeys({ Home: first, ArrowLeft: back, ArrowRight: forward, End: last });
  return (
    <div className={styles.steps}>
      {!short && (
        <Button icon={ChevronFirst} label={t('step.first')} disabled={!first} onClick={first} />
      )}
      <Button icon={ChevronLeft} label={t('step.back')} disabled={!back} onClick={back} />
      <Button icon={ChevronRight} label={t('step.forward')} disabled={!forward} onClick={forward} />
      {!short && (
        <Button icon={ChevronLast} label={t('step.last')} disabled={!last} onClick={last} />
      )}
      {children}
    </div>
  );
}
