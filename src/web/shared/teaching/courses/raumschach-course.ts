import { type Course, pieceLesson, type Step } from './course.ts';

export const RAUMSCHACH_COURSE: Course = {
  id: 'raumschach',
  variant: 'raumschach',
  subject: 'rules',
  lessons: [
    pieceLesson(
      'rook',
      { pieces: 'KAb1 RBb2 kEd5', stars: ['Bb4', 'Eb4'], solution: 'Bb2Bb4 Bb4Eb4' },
      { pieces: 'KAb1 RBb2 PCb2 pBd2 pDd2 kEd5', solution: 'Bb2Bd2 Bd2Dd2' },
    ),
    pieceLesson(
      'bishop',
      { pieces: 'KAb1 BBb2 kEd5', stars: ['Bd4', 'Db4'], solution: 'Bb2Bd4 Bd4Db4' },
      { pieces: 'KAb1 BCc3 pEa3 pDa4 kEd5', solution: 'Cc3Ea3 Ea3Da4' },
    ),
    pieceLesson(
      'unicorn',
      { pieces: 'KAb1 UBb2 kEd5', stars: ['Dd4', 'Ec3'], solution: 'Bb2Dd4 Dd4Ec3' },
      { pieces: 'KAb1 UCc3 pDb2 pBd4 kEd5', solution: 'Cc3Db2 Db2Bd4' },
    ),
    pieceLesson(
      'queen',
      { pieces: 'KAb1 QBb2 kEd5', stars: ['Db2', 'Bb4', 'Ca3'], solution: 'Bb2Db2 Db2Bb4 Bb4Ca3' },
      { pieces: 'KAb1 QCc3 pAa5 pDa2 kEd5', solution: 'Cc3Aa5 Aa5Da2' },
    ),
    pieceLesson(
      'king',
      { pieces: 'KBb2 kEd5', stars: ['Cc3', 'Bc4'], solution: 'Bb2Cc3 Cc3Bc4' },
      { pieces: 'KBb2 pCb2 pCc3 kEd5', solution: 'Bb2Cc3 Cc3Cb2' },
    ),
    pieceLesson(
      'knight',
      { pieces: 'KAb1 NBb2 kEd5', stars: ['Dc2', 'Cc4'], solution: 'Bb2Dc2 Dc2Cc4' },
      { pieces: 'KAb1 NBb2 PBb3 PBc2 PCb2 pDb3 pCd3 kEd5', solution: 'Bb2Db3 Db3Cd3' },
    ),
    pieceLesson(
      'pawn',
      { pieces: 'KAb1 PAc2 kEd5', stars: ['Bc3'], solution: 'Ac2Ac3 Ac3Bc3' },
      { pieces: 'KAb1 PAb2 pBc2 pCc3 pCd4 kEd5', solution: 'Ab2Bc2 Bc2Cc3 Cc3Cd4' },
    ),
    {
      topic: 'check',
      emblem: 'king',
      steps: [
        {
          id: 'check-flee',
          pieces: 'KBc2 rEc2 kEe5',
          goal: { kind: 'escape', by: 'fleeing' },
          solution: 'Bc2Bb2',
        },
        {
          id: 'check-block',
          pieces: 'KAa1 RCe3 uDd4 kEa5',
          goal: { kind: 'escape', by: 'blocking' },
          solution: 'Ce3Cc3',
        },
        {
          id: 'check-capture',
          pieces: 'KAc1 NBc3 bDc4 kEe5',
          goal: { kind: 'escape', by: 'capturing' },
          solution: 'Bc3Dc4',
        },
      ],
    },
    {
      topic: 'promotion',
      emblem: 'queen',
      steps: [
        {
          id: 'promote',
          pieces: 'KAb1 PBc3 kEd5',
          goal: { kind: 'promote' },
          solution: 'Bc3Bc4 Bc4Bc5q',
        },
      ],
    },
    {
      topic: 'mate',
      emblem: 'queen',
      steps: [
        {
          id: 'mate-wall',
          pieces: 'KCc3 QDa1 kEc3',
          goal: { kind: 'mate', moves: 1 },
          solution: 'Da1Dc3',
        },
        {
          id: 'mate-drive',
          pieces: 'KCc3 QAb2 kDd5',
          goal: { kind: 'mate', moves: 2 },
          solution: 'Ab2Cd4 Cd4Dc4',
        },
        {
          id: 'mate-approach',
          pieces: 'KBc3 QDc3 kEc5',
          goal: { kind: 'mate', moves: 2 },
          solution: 'Bc3Cc4 Dc3Db4',
        },
      ],
    },
  ],
};

const CLASSIC_PROMOTION: Step = {
  id: 'promote',
  pieces: 'KAb1 PDc4 kBa5',
  goal: { kind: 'promote' },
  solution: 'Dc4Ec4 Ec4Ec5q',
};

/** The pieces move alike in both rule sets. Only promotion differs. */
export const CLASSIC_COURSE: Course = {
  id: 'raumschach-classic',
  variant: 'raumschach-classic',
  subject: 'rules',
  lessons: RAUMSCHACH_COURSE.lessons.map((lesson) =>
    lesson.topic === 'promotion' ? { ...lesson, steps: [CLASSIC_PROMOTION] } : lesson,
  ),
};
