import { expect, it } from 'vitest';
import { writePositionQuery } from '../../../game/link.ts';
import { readMen } from '../../../game/men.ts';
import { writeProblemQuery } from '../../../solver/problem/formats.ts';
import { diagramOf } from '../../../solver/problem/problem.ts';
import { currentProblemStore } from './problem-store.ts';
import { readProblem } from './read-problem.ts';

const MEN = 'White KAc1 REa2 NDd2, Black KCa1';

it.each([
  ['h#2', MEN, '', 'h#2', 'black'],
  ['h#2', 'White KAc1, Black KCa1 RAc5', '', 'h#2', 'white'],
  ['h#2', MEN, '&mate=3', '#3', 'white'],
  ['s#2', MEN, '', 's#2', 'white'],
  ['#2', `${MEN}, Black to move`, '', '#2', 'black'],
])('after a %s, poses %s%s as a %s for %s', (last, men, more, stipulation, turn) => {
  const variant = 'raumschach';
  currentProblemStore.set(writeProblemQuery({ variant, fen: MEN, stipulation: last }));
  const problem = readProblem(writePositionQuery(variant, readMen(variant, men).fen()) + more);
  expect([problem.stipulation, diagramOf(problem).turn]).toEqual([stipulation, turn]);
});
