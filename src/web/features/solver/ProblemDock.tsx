import { ChevronFirst, ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { partLines } from '../../../solver/problem/caption.ts';
import type { Problem } from '../../../solver/problem/problem.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { Select } from '../../kit/ui/fields.tsx';
import { useText as useGameText } from '../../shared/game/texts/en.ts';
import { useKeys } from '../../shared/game/use-keys.ts';
import { useWords } from '../../shared/solver/use-words.ts';
import type { Place } from './place.ts';
import styles from './solver.module.css';
import { useText } from './texts/en.ts';

interface ProblemDockProps {
  readonly problem: Problem;
  readonly part: number;
  readonly place: Place;
  /** The move that goes on from the end of the line, if there is one. */
  readonly next?: string;
  readonly onPart: (part: number) => void;
  readonly onGoTo: (place: Place) => void;
}

/** Chooses the twin, and steps along the line, also by the arrow keys, Home and End. */
export function ProblemDock({
  problem,
  part,
  place,
  next,
  onPart,
  onGoTo,
}: ProblemDockProps): ReactNode {
  const t = useText();
  const game = useGameText();
  const parts = partLines(problem, useWords()).map((label, value) => ({ value, label }));
  const line = next && place.ply === place.line.length ? [...place.line, next] : place.line;
  const stepTo = (ply: number): (() => void) | undefined =>
    ply === place.ply || ply < 0 || ply > line.length ? undefined : () => onGoTo({ line, ply });
  const [first, back, forward, last] = [0, place.ply - 1, place.ply + 1, line.length].map(stepTo);
  useKeys({ Home: first, ArrowLeft: back, ArrowRight: forward, End: last });
  return (
    <div className={styles.dock}>
      {parts.length > 1 && (
        <Select hideLabel label={t('part')} value={part} options={parts} onChange={onPart} />
      )}
      <Button icon={ChevronFirst} label={game('step.first')} disabled={!first} onClick={first} />
      <Button icon={ChevronLeft} label={game('step.back')} disabled={!back} onClick={back} />
      <Button
        icon={ChevronRight}
        label={game('step.forward')}
        disabled={!forward}
        onClick={forward}
      />
    </div>
  );
}
