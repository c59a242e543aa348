import { writeUci } from '../notation/write-move.ts';
import type { MoveCode } from '../rules/move.ts';
import type { Position } from '../rules/position.ts';
import type { Findings } from './findings.ts';
import { GOALS } from './goal.ts';
import { Helper } from './help/helper.ts';
import { playLine } from './problem/line.ts';
import type { Problem } from './problem/problem.ts';
import { beginnerIsHunted, parseStipulation, pliesOf, setPliesOf } from './problem/stipulation.ts';
import type { Task } from './task.ts';

/** Finds the helped or series lines that go on from a line of one problem. */
export class LineFinder {
  readonly position: Position;
  readonly helper: Helper;
  /** Many lines share each move, and so they share its text. */
  private readonly texts = new Map<MoveCode, string>();

  constructor(part: Problem, line: readonly string[] = []) {
    const stipulation = parseStipulation(part.stipulation);
    this.position = playLine(part, line).position;
    const beginner = playLine(part, []).position.turn;
    this.helper = new Helper(this.position, {
      goal: GOALS[stipulation.goal],
      hunter: beginnerIsHunted(stipulation) ? beginner ^ 1 : beginner,
      seriesSide: stipulation.play === 'series' ? beginner : undefined,
      maxPlies: pliesOf(stipulation, stipulation.moves),
    });
  }

  /** Adds the lines of `plies` to `lines`, but at most `room`. Returns whether that was all. */
  *collect(plies: number, lines: string[][], room: number): Task<boolean> {
    const limit = lines.length + room;
    let isAll = true;
    yield* this.helper.findLines(plies, (line) => {
      isAll = lines.length < limit;
      if (isAll) lines.push(line.map((move) => this.textOf(move)));
      return isAll;
    });
    return isAll;
  }

  private textOf(move: MoveCode): string {
    const text = this.texts.get(move) ?? writeUci(this.position.variant, move);
    this.texts.set(move, text);
    return text;
  }
}

/** Finds every line of a helped or series problem and, if asked, its set play. */
export function* solveHelped(
  findings: Findings,
  withSetPlay: boolean,
  maxLines: number,
): Task<void> {
  const stipulation = parseStipulation(findings.part.stipulation);
  const finder = new LineFinder(findings.part);
  const { position, helper } = finder;
  for (let length = stipulation.moves % 1 || 1; length <= stipulation.moves; length++) {
    findings.step = () => ({ length, ...helper.progress });
    const lines = length < stipulation.moves ? findings.shorter : findings.solutions;
    const room = maxLines - findings.found;
    if (!(yield* finder.collect(pliesOf(stipulation, length), lines, room))) return;
  }
  findings.hasAllSolutions = true;
  const plies = setPliesOf(stipulation);
  if (withSetPlay && plies > 0 && !position.inCheck()) {
    position.pass();
    if (!(yield* finder.collect(plies, findings.setLines, maxLines - findings.found))) return;
  }
  findings.isComplete = true;
}
