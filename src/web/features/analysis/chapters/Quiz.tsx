import { Microscope } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { posedProblem, proseOf, tasksOf } from '../../../../exercise/chapter.ts';
import type { Exercise } from '../../../../exercise/exercise.ts';
import { gameTitle } from '../../../../game/title.ts';
import { displayMove } from '../../../../notation/cells.ts';
import { partLines } from '../../../../solver/problem/caption.ts';
import { BoardLayout } from '../../../kit/ui/BoardLayout.tsx';
import { Button } from '../../../kit/ui/Button.tsx';
import { ExerciseBoard } from '../../../shared/exercise/ExerciseBoard.tsx';
import { ExerciseControls } from '../../../shared/exercise/ExerciseControls.tsx';
import { useExercise } from '../../../shared/exercise/use-exercise.ts';
import { useHelpText } from '../../../shared/exercise/use-help-text.ts';
import { useSolver } from '../../../shared/solver/solver-client.ts';
import { useStipulationName, useWords } from '../../../shared/solver/use-words.ts';
import type { Study } from '../../../shared/studies/study.ts';
import { Remark } from '../Remark.tsx';
import { StudyBar } from '../StudyBar.tsx';
import { ChapterBar } from './ChapterBar.tsx';
import styles from './chapters.module.css';
import { useText } from './texts/en.ts';
import { useChapters } from './use-chapters.ts';

/** The glyphs whose colours the phases take. */
const GLYPHS: Partial<Record<Exercise['phase'], number>> = { replying: 1, solved: 1, wrong: 4 };

function useWording({ game }: Study, exercise: Exercise<string>, part: number): string {
  const t = useText();
  const [words, nameOf] = [useWords(), useStipulationName()];
  const help = useHelpText(exercise);
  const { phase, line, why, start } = exercise;
  if (help) return help;
  if (phase === 'shown') {
    const moves = line.map(({ move }) => displayMove(move.san)).join(', ');
    return moves ? t('quiz.shown', { moves }) : words.verdict['no-solution'];
  }
  if (phase === 'thinking' || phase === 'wrong' || phase === 'solved')
    return `${t(`quiz.${phase}`)} ${why ?? ''}`;
  if (line.length > 0) return `${t('quiz.right')} ${why ?? ''}`;
  const side = t(`common.side.${start.turn}`);
  const problem = posedProblem(game);
  if (!problem) return `${t('quiz.find', { side })} ${proseOf(game.root.comments)}`;
  const task = t('quiz.problem', { side, stipulation: nameOf(problem.stipulation) });
  return problem.twins?.length ? `${task} ${partLines(problem, words)[part]}` : task;
}

interface QuizProps {
  readonly study: Study;
  readonly onLeave: () => void;
}

/** A chapter that is a problem, or whose moves are to be found. What is tried does not join it. */
export default function Quiz({ study, onLeave }: QuizProps): ReactNode {
  const t = useText();
  const solver = useSolver();
  const tasks = useMemo(() => tasksOf(study.game, solver), [study, solver]);
  const [part, setPart] = useState(0);
  const exercise = useExercise(tasks[part]);
  const { index, opener } = useChapters(study);
  const onNext = part + 1 < tasks.length ? () => setPart(part + 1) : opener(index + 1);
  const wording = useWording(study, exercise, part);
  return (
    <BoardLayout
      folded
      title={gameTitle(study.game) ?? t('findTheMove')}
      top={<ChapterBar study={study} />}
      board={<ExerciseBoard exercise={exercise} />}
      notices={
        <Remark
          glyph={GLYPHS[exercise.phase]}
          actions={
            <Button className={styles.leave} size="small" icon={Microscope} onClick={onLeave}>
              {t('quiz.leave')}
            </Button>
          }
        >
          {wording}
        </Remark>
      }
      dock={<ExerciseControls exercise={exercise} onNext={onNext} />}
    >
      <StudyBar study={study} />
    </BoardLayout>
  );
}
