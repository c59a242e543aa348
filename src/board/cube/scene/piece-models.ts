import { BoxGeometry, type BufferGeometry, ConeGeometry } from 'three';
import { mergeGeometries, mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
import { PIECE_SHAPES } from '../../../diagram/piece-shapes.ts';
import type { Role, Side } from '../../../rules/piece.ts';
import type { PieceKind } from '../../../rules/variant.ts';
import { lettering } from './lettering.ts';
import { ball, carved, curve, fromArt, type Profile, turned } from './modelling.ts';
import { paint } from './paint.ts';

/** A model stands on the origin and shows its face towards +z. */
interface Parts {
  readonly body: BufferGeometry[];
  readonly inlay?: BufferGeometry[];
  readonly gilding?: BufferGeometry[];
}

const COLOURS = {
  white: { body: '#f6eedb', inlay: '#2a2d36', gilding: '#f5b02e' },
  black: { body: '#3b4150', inlay: '#e6e9f0', gilding: '#f5b02e' },
};

function foot(radius: number): Profile {
  return [
    [0, 0],
    [radius, 0],
    [radius, 0.06],
    [radius - 0.03, 0.1],
    [radius - 0.07, 0.115],
  ];
}

/** A foot, a stem that narrows to `neck`, and a collar at `height`. */
function pillar(radius: number, neck: number, height: number): Profile {
  return [
    ...foot(radius),
    ...curve([radius - 0.075, 0.15], [neck, 0.24], [neck, height - 0.035]),
    [neck + 0.085, height - 0.02],
    [neck + 0.085, height + 0.02],
    [neck - 0.01, height + 0.04],
  ];
}

function pedestal(): BufferGeometry {
  return turned([...foot(0.33), [0.26, 0.16], [0, 0.16]]);
}

function block(width: number, height: number, depth: number): BufferGeometry {
  return new BoxGeometry(width, height, depth).toNonIndexed();
}

function ring(count: number, part: () => BufferGeometry): BufferGeometry[] {
  return Array.from({ length: count }, (_, index) => part().rotateY((index / count) * 2 * Math.PI));
}

function eyes(artX: number, artY: number): BufferGeometry[] {
  const { x, y } = fromArt(artX, artY);
  return [-0.11, 0.11].map((z) => ball(0.038, y, x, z));
}

function horn(): BufferGeometry {
  const { x, y } = fromArt(74, 18);
  return new ConeGeometry(0.085, 0.56, 10).rotateZ(-0.66).translate(x, y, 0).toNonIndexed();
}

const MODELS: Readonly<Record<Role, () => Parts>> = {
  pawn: () => ({ body: [turned(pillar(0.25, 0.08, 0.4)), ball(0.145, 0.54)] }),
  rook: () => ({
    body: [
      turned([
        ...foot(0.32),
        ...curve([0.245, 0.15], [0.18, 0.26], [0.18, 0.58]),
        [0.26, 0.64],
        [0.26, 0.76],
        [0, 0.76],
      ]),
      ...ring(6, () => block(0.15, 0.13, 0.08).translate(0, 0.81, 0.21)),
    ],
  }),
  bishop: () => ({
    body: [
      turned([
        ...pillar(0.3, 0.085, 0.5),
        ...curve([0.11, 0.56], [0.28, 0.7], [0.025, 0.95]),
        [0, 0.95],
      ]),
      ball(0.05, 0.98),
    ],
    inlay: [block(0.035, 0.17, 0.31).rotateZ(-0.55).translate(0.045, 0.76, 0)],
  }),
  knight: () => ({
    body: [pedestal(), carved(PIECE_SHAPES.knight.body[0], 0.24)],
    inlay: eyes(34, 34),
  }),
  unicorn: () => ({
    body: [pedestal(), carved(PIECE_SHAPES.unicorn.body[0], 0.24)],
    inlay: eyes(63, 44),
    gilding: [horn()],
  }),
  duke: () => ({
    body: [
      turned([...pillar(0.33, 0.09, 0.32), [0, 0.36]]),
      carved(PIECE_SHAPES.duke.body[1], 0.17).scale(0.9, 0.95, 1).translate(0, 0.14, 0),
    ],
    gilding: [
      carved(PIECE_SHAPES.duke.gilding ?? '', 0.24)
        .scale(0.78, 0.78, 1)
        .translate(0, 0.26, 0),
    ],
  }),
  queen: () => ({
    body: [
      turned([
        ...pillar(0.34, 0.1, 0.68),
        ...curve([0.11, 0.74], [0.12, 0.88], [0.235, 0.99]),
        [0.15, 0.98],
        [0.09, 1.05],
        [0, 1.07],
      ]),
      ...ring(8, () => ball(0.047, 1.02, 0.225)),
      ball(0.06, 1.11),
    ],
  }),
  king: () => ({
    body: [
      turned([
        ...pillar(0.35, 0.115, 0.66),
        [0.13, 0.72],
        ...curve([0.21, 0.9], [0.2, 0.97], [0, 0.98]),
      ]),
      block(0.085, 0.31, 0.085).translate(0, 1.11, 0),
      block(0.26, 0.085, 0.08).translate(0, 1.14, 0),
    ],
  }),
};

/** A medal on a foot, leaning back so that its letter can be read from above too. */
function token(letter: string): Parts {
  const stand = (part: BufferGeometry): BufferGeometry =>
    part.rotateX(-0.3).rotateY(0.3).translate(0, 0.56, 0);
  const medal = turned([
    [0, -0.06],
    [0.42, -0.06],
    [0.42, 0.06],
    [0, 0.06],
  ]).rotateX(Math.PI / 2);
  return {
    body: [pedestal(), stand(medal)],
    inlay: lettering(letter, 0.5).map((stroke) => stand(stroke.translate(0, 0, 0.06))),
  };
}

export function modelPiece(side: Side, { art, letter }: PieceKind): BufferGeometry {
  const parts = art ? MODELS[art]() : token(letter);
  const painted = (['body', 'inlay', 'gilding'] as const).flatMap((finish) =>
    (parts[finish] ?? []).map((part) => paint(part, COLOURS[side][finish]).deleteAttribute('uv')),
  );
  return mergeVertices(mergeGeometries(painted));
}
