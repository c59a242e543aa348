import { type Course, pieceLesson } from './course.ts';

export const HDC_COURSE: Course = {
  id: 'hdc',
  variant: 'hdc',
  subject: 'rules',
  lessons: [
    pieceLesson(
      'rook',
      {
        pieces: 'Kb1-I Rc3-IV kg8-VIII',
        stars: ['c6-IV', 'c6-VII'],
        solution: 'c3-IVc6-IV c6-IVc6-VII',
      },
      { pieces: 'Kb1-I Rc3-IV Pc3-V pf3-IV pf3-VI kg8-VIII', solution: 'c3-IVf3-IV f3-IVf3-VI' },
    ),
    pieceLesson(
      'bishop',
      {
        pieces: 'Kb1-I Bc3-IV kg8-VIII',
        stars: ['f6-IV', 'd6-VI'],
        solution: 'c3-IVf6-IV f6-IVd6-VI',
      },
      { pieces: 'Kb1-I Bd4-IV pb4-VI pb6-IV kg8-VIII', solution: 'd4-IVb4-VI b4-VIb6-IV' },
    ),
    pieceLesson(
      'duke',
      {
        pieces: 'Kb1-I Dc3-IV kg8-VIII',
        stars: ['c3-VI', 'c6-III'],
        solution: 'c3-IVc3-VI c3-VIc6-III',
      },
      { pieces: 'Kb1-I Dd4-IV pd5-V pe5-V kg8-VIII', solution: 'd4-IVd5-V d5-Ve5-V' },
    ),
    pieceLesson(
      'queen',
      {
        pieces: 'Kb1-I Qc3-IV kg8-VIII',
        stars: ['c3-VI', 'c5-IV', 'e3-II'],
        solution: 'c3-IVc3-VI c3-VIc5-IV c5-IVe3-II',
      },
      { pieces: 'Kb1-I Qd3-IV pb5-VI pb2-III kg8-VIII', solution: 'd3-IVb5-VI b5-VIb2-III' },
    ),
    pieceLesson(
      'king',
      { pieces: 'Kd4-IV kg8-VIII', stars: ['e5-V', 'e6-IV'], solution: 'd4-IVe5-V e5-Ve6-IV' },
      { pieces: 'Kd4-IV pd4-V pe5-V kg8-VIII', solution: 'd4-IVe5-V e5-Vd4-V' },
    ),
    pieceLesson(
      'knight',
      {
        pieces: 'Kb1-I Nc3-IV kg8-VIII',
        stars: ['d3-VI', 'd5-V'],
        solution: 'c3-IVd3-VI d3-VId5-V',
      },
      {
        pieces: 'Kb1-I Nc3-IV Pc4-IV Pd3-IV Pc3-V pc4-VI pe4-V kg8-VIII',
        solution: 'c3-IVc4-VI c4-VIe4-V',
      },
    ),
    pieceLesson(
      'pawn',
      { pieces: 'Kb1-I Pd2-IV kg8-VIII', stars: ['d5-IV'], solution: 'd2-IVd4-IV d4-IVd5-IV' },
      {
        pieces: 'Kb1-I Pd3-IV pe4-IV pe5-V pe6-IV kg8-VIII',
        solution: 'd3-IVe4-IV e4-IVe5-V e5-Ve6-IV',
      },
    ),
    {
      topic: 'check',
      emblem: 'king',
      steps: [
        {
          id: 'check-flee',
          pieces: 'Ke2-IV re2-VII kg8-VIII',
          goal: { kind: 'escape', by: 'fleeing' },
          solution: 'e2-IVd2-IV',
        },
        {
          id: 'check-block',
          pieces: 'Kc1-II Rh3-IV qf4-V kg8-VIII',
          goal: { kind: 'escape', by: 'blocking' },
          solution: 'h3-IVe3-IV',
        },
        {
          id: 'check-capture',
          pieces: 'Ke1-IV Ne3-V be4-VII kg8-VIII',
          goal: { kind: 'escape', by: 'capturing' },
          solution: 'e3-Ve4-VII',
        },
      ],
    },
    {
      topic: 'promotion',
      emblem: 'queen',
      steps: [
        {
          id: 'promote',
          pieces: 'Kb1-I Pd6-V kg8-VII',
          goal: { kind: 'promote' },
          solution: 'd6-Vd7-V d7-Vd8-Vd',
        },
      ],
    },
    {
      topic: 'castling',
      emblem: 'rook',
      steps: [
        {
          id: 'castle-down',
          pieces: 'Ke1-IV Re1-I ke8-IV',
          castling: 'L',
          goal: { kind: 'castle', to: 'e1-II' },
          solution: 'e1-IVe1-II',
        },
        {
          id: 'castle-up',
          pieces: 'Ke1-IV Re1-I Re1-VIII re8-III ke8-IV',
          castling: 'LU',
          goal: { kind: 'castle', to: 'e1-VI' },
          solution: 'e1-IVe1-VI',
        },
      ],
    },
    {
      topic: 'loneQueen',
      emblem: 'queen',
      steps: [
        {
          id: 'queen-chase',
          pieces: 'Kc3-III Qd1-IV ke5-V',
          goal: { kind: 'chase', moves: 3 },
          solution: 'd1-IVd4-IV d4-IVd5-III d5-IIId4-II',
        },
        {
          id: 'queen-wall',
          pieces: 'Kd4-VI Qa1-VII kd4-VIII',
          goal: { kind: 'mate', moves: 1 },
          solution: 'a1-VIId4-VII',
        },
      ],
    },
  ],
};
