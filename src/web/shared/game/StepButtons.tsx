import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { type GameNode, lineAfter, pathTo } from '../../../game/tree.ts';
import { Button } from '../../kit/ui/Button.tsx';
import styles from './StepButtons.module.css';
import { useText } from './texts/en.ts';
import { useKeys } from './use-keys.ts';

const STEPS = [
  { name: 'first', key: 'Home', icon: ChevronFirst, by: -Infinity },
  { name: 'back', key: 'ArrowLeft', icon: ChevronLeft, by: -1 },
  { name: 'forward', key: 'ArrowRight', icon: ChevronRight, by: 1 },
  { name: 'last', key: 'End', icon: ChevronLast, by: Infinity },
] as const;

interface StepsProps {
  readonly ply: number;
  readonly length: number;
  readonly onGoTo: (ply: number) => void;
  /** The steps that have a key but no button. */
  readonly without?: readonly (typeof STEPS)[number]['name'][];
}

/** Steps along a line of moves, also by the left and right arrow keys, Home and End. */
export function Steps({ ply, length, onGoTo, without = [] }: StepsProps): ReactNode {
  const t = useText();
  const steps = STEPS.map((step) => {
    const target = Math.max(0, Math.min(ply + step.by, length));
    return { ...step, go: target === ply ? undefined : () => onGoTo(target) };
  });
  useKeys(Object.fromEntries(steps.map(({ key, go }) => [key, go])));
  return steps
    .filter(({ name }) => !without.includes(name))
    .map(({ name, icon, go }) => (
      <Button key={name} icon={icon} label={t(`step.${name}`)} disabled={!go} onClick={go} />
    ));
}

interface StepButtonsProps {
  readonly node: GameNode;
  readonly onGoTo: (node: GameNode) => void;
  /** Leaves out the buttons for the first and the last position. */
  readonly short?: boolean;
  /** More buttons for the same row. */
  readonly children?: ReactNode;
}

/** The steps along the line through `node`, as a row. */
export function StepButtons({ node, onGoTo, short, children }: StepButtonsProps): ReactNode {
  const path = pathTo(node);
  const line = [path[0]?.parent ?? node, ...path, ...lineAfter(node)];
  return (
    <div className={styles.steps}>
      <Steps
        ply={path.length}
        length={line.length - 1}
        onGoTo={(ply) => onGoTo(line[ply])}
        without={short ? ['first', 'last'] : []}
      />
      {children}
    </div>
  );
}
