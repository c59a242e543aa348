import { Game } from '../../../../game/game.ts';
import { writeLineQuery } from '../../../../game/link.ts';
import type { Role } from '../../../../rules/piece.ts';
import type { VariantId } from '../../../../rules/variant.ts';
import type { Arrangement } from '../arrangement.ts';
import type { PageId } from '../pages.ts';
import type { StepId } from './steps/texts/en.ts';

/** What the learner must do, with the side that is to move. */
export type Goal =
  /** Visit every star and take every black pawn with one piece. Black waits. */
  | { readonly kind: 'collect'; readonly role: Role; readonly stars?: readonly string[] }
  | { readonly kind: 'promote' }
  | { readonly kind: 'escape'; readonly by: 'fleeing' | 'blocking' | 'capturing' }
  | { readonly kind: 'castle'; readonly to: string }
  | { readonly kind: 'mate'; readonly moves: 1 | 2 }
  /** Check on every move, without losing the piece. */
  | { readonly kind: 'chase'; readonly moves: number }
  /** Move the piece on `from` to where it reaches the most cells. */
  | { readonly kind: 'post'; readonly from: string }
  /** Play a line, which holds the replies too. A move of `also` solves the step at once. */
  | { readonly kind: 'play'; readonly line: readonly string[]; readonly also: readonly string[] };

/** Pieces set out by hand, or the moves that lead to a position from the start. */
export type Setting = Arrangement | { readonly opening: string };

export type Step = Setting & {
  /** Names its texts, and is stored with the learner's progress. */
  readonly id: StepId;
  readonly goal: Goal;
  /** One way to do it: the learner's moves in coordinate form. */
  readonly solution: string;
};

type RuleTopic = Role | 'check' | 'promotion' | 'castling' | 'mate' | 'loneQueen';
type StrategyTopic = 'worth' | 'posts' | 'above' | 'opening' | 'race';

export interface Lesson {
  readonly topic: RuleTopic | StrategyTopic;
  /** The piece that stands for it in lists. */
  readonly emblem: Role;
  readonly steps: readonly Step[];
}

export interface Course {
  /** Stored with the learner's progress. */
  readonly id: string;
  readonly variant: VariantId;
  readonly subject: 'rules' | 'strategy';
  readonly lessons: readonly Lesson[];
}

interface Drill extends Arrangement {
  readonly solution: string;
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

export function playStep(id: StepId, setting: Setting, moves: string, also: string[] = []): Step {
  const line = moves.split(' ');
  const solution = line.filter((_, ply) => ply % 2 === 0).join(' ');
  return { id, ...setting, goal: { kind: 'play', line, also }, solution };
}

export function postStep(id: StepId, pieces: string, from: string, to: string): Step {
  return { id, pieces, goal: { kind: 'post', from }, solution: from + to };
}

export function stepsOf({ lessons }: Course): Step[] {
  return lessons.flatMap(({ steps }) => steps);
}

export function stepPath(course: Course, step: Step): string {
  return `/learn/${course.id}/${step.id}`;
}

/** Where a game of the course's rule set is set up. */
export function gamePath({ variant }: Course): string {
  return `/new?${writeLineQuery(new Game(variant))}`;
}

const PAGES: Readonly<Record<Exclude<Lesson['topic'], Role>, PageId>> = {
  check: 'endings',
  promotion: 'promotion',
  castling: 'castling',
  mate: 'material',
  loneQueen: 'material',
  worth: 'material',
  posts: 'knight',
  above: 'king',
  opening: 'setup',
  race: 'promotion',
};

export function handbookPageOf({ topic, emblem }: Lesson): PageId {
  return topic === emblem ? emblem : PAGES[topic as keyof typeof PAGES];
}

/** The first of the steps that is still to be solved. */
export function firstOpen(steps: readonly Step[], solved: readonly string[]): Step | undefined {
  return steps.find(({ id }) => !solved.includes(id));
}

/** The next step; after the last, one that was left out. */
export function stepAfter(course: Course, step: Step, solved: readonly string[]): Step | undefined {
  const steps = stepsOf(course);
  return steps[steps.indexOf(step) + 1] ?? firstOpen(steps, solved);
}
