import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileAtomically } from '../../src/cli/files.ts';
import type { Puzzle, PuzzleSet } from '../../src/exercise/puzzles/puzzle.ts';
import type { VariantId } from '../../src/rules/variant.ts';
import type { Draft } from './draft.ts';

const WORK_FOLDER = '.cache/puzzles';
const SET_FOLDER = 'src/exercise/puzzles';

/** What has been worked out so far, so that a run can be stopped and taken up again. */
interface Work {
  /** By seed, how many games have been mined. */
  readonly games: Record<number, number>;
  readonly drafts: Draft[];
  /** By puzzle id, the tries that each level won. */
  readonly trials: Record<string, number[]>;
}

function readJson<Value>(path: string): Value | undefined {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
}

/** One rule set's published puzzles and the work towards more. */
export class Workbench {
  readonly work: Work;
  readonly published: readonly Puzzle[];
  readonly setPath: string;
  private readonly workPath: string;

  constructor(readonly variant: VariantId) {
    this.setPath = join(SET_FOLDER, `${variant}.generated.json`);
    this.workPath = join(WORK_FOLDER, `${variant}.json`);
    this.published = readJson<PuzzleSet>(this.setPath)?.puzzles ?? [];
    this.work = readJson<Work>(this.workPath) ?? { games: {}, drafts: [], trials: {} };
  }

  get unpublished(): Draft[] {
    const ids = new Set(this.published.map(({ id }) => id));
    return this.work.drafts.filter(({ id }) => !ids.has(id));
  }

  async save(): Promise<void> {
    mkdirSync(WORK_FOLDER, { recursive: true });
    await writeFileAtomically(this.workPath, JSON.stringify(this.work));
  }

  /** One puzzle a line, so that a new set shows as a readable difference. */
  async publish({ puzzles, ...head }: PuzzleSet): Promise<void> {
    const lines = puzzles.map((puzzle) => JSON.stringify(puzzle)).join(',\n');
    const text = `${JSON.stringify(head).slice(0, -1)},"puzzles":[\n${lines}\n]}\n`;
    await writeFileAtomically(this.setPath, text);
  }
}
