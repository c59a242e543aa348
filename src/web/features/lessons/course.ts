import type { Role } from '../../../rules/piece.ts';
import type { VariantId } from '../../../rules/variant.ts';
import type { Arrangement } from '../../shared/teaching/arrangement.ts';
import type { PageId } from '../../shared/teaching/pages.ts';
import type { StepId } from './steps/texts/index.ts';

/** What the learner, who has White, must do. */
export type Goal =
  /** Visit every star and take every black pawn with one piece. Black waits. */
  | { readonly kind: 'collect'; readonly role: Role; readonly stars?: readonly string[] }
  | { readonly kind: 'promote' }
  | { readonly kind: 'escape'; readonly by: 'fleeing' | 'blocking' | 'capturing' }
  | { readonly kind: 'castle'; readonly to: string }
  | { readonly kind: 'mate'; readonly moves: 1 | 2 }
  /** Check on every move, without losing the piece. */
  | { readonly kind: 'chase'; readonly moves: number };

export interface Step extends Arrangement {
  /** Names its texts, and is stored with the learner's progress. */
  readonly id: StepId;
  readonly goal: Goal;
  /** One way to do it: White's moves in coordinate form. */
  readonly solution: string;
}

export interface Lesson {
  readonly topic: Role | 'check' | 'promotion' | 'castling' | 'mate' | 'loneQueen';
  /** The piece that stands for it in lists. */
  readonly emblem: Role;
  readonly steps: readonly Step[];
}

export interface Course {
  readonly id: 'raumschach' | 'hdc';
  readonly variant: VariantId;
  readonly lessons: readonly Lesson[];
}

interface Drill extends Pick<Step, 'pieces' | 'solution'> {
  readonly stars?: readonly string[];
}

/** First reach cells with a piece, then capture with it. */
export function pieceLesson(role: Role, reach: Drill, capture: Drill): Lesson {
  const step = (id: StepId, { stars, ...drill }: Drill): Step => ({
    id,
    goal: { kind: 'collect', role, stars },
    ...drill,
  });
  return {
    topic: role,
    emblem: role,
    steps: [step(`${role}-reach`, reach), step(`${role}-capture`, capture)],
  };
}

export function stepsOf({ lessons }: Course): Step[] {
  return lessons.flatMap(({ steps }) => steps);
}

export function stepPath(course: Course, step: Step): string {
  return `/learn/${course.id}/${step.id}`;
}

export function handbookPageOf({ topic }: Lesson): PageId {
  if (topic === 'check') return 'endings';
  return topic === 'mate' || topic === 'loneQueen' ? 'material' : topic;
}

/** The first of the steps that is still to be solved. */
export function firstOpen(steps: readonly Step[], solved: readonly string[]): Step | undefined {
  return steps.find(({ id }) => !solved.includes(id));
}
