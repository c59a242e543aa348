import {
  BackSide,
  CircleGeometry,
  Group,
  Matrix4,
  MeshBasicMaterial,
  MeshPhongMaterial,
  type Raycaster,
  Vector3,
} from 'three';
import type { Piece } from '../../../rules/piece.ts';
import type { Variant } from '../../../rules/variant.ts';
import type { ViewModel } from '../../model/view-model.ts';
import { MARK_COLOURS } from '../../palette.ts';
import { Batch } from './batch.ts';
import { DRAW_ORDER } from './draw-order.ts';
import { swollen } from './modelling.ts';
import { paint } from './paint.ts';
import { modelPiece } from './piece-models.ts';
import type { Space } from './space.ts';

const OUTLINE_COLOURS = { white: '#3a362e', black: '#aab4c8' };
const OUTLINE_WIDTHS = { white: 0.02, black: 0.012 };
/** Pieces keep their profile to the camera, turned just enough to show their depth. */
const TWIST = -0.3;
/** Small and yellow, so that it is not taken for a piece that stands there. */
const MINIATURE = { scale: 0.4, tint: MARK_COLOURS['last-move'] };
const RECEDED = new Vector3().setScalar(0.55);
const FADED_TINT = '#c4c8d0';

/** All copies of one piece. */
interface Kind {
  readonly solid: Batch;
  readonly outline: Batch;
  readonly faded: Batch;
  /** The cell of each copy in `solid`; none for one in the air. */
  cells: (string | undefined)[];
}

export interface PieceFrame {
  readonly model: ViewModel;
  readonly space: Space;
  readonly azimuth: number;
  /** How far the model's motions have come, from 0 to 1. */
  readonly progress: number;
  /** The piece that is being dragged. */
  readonly carried?: { readonly cell: string; readonly place: Vector3 };
}

function createShadows(parent: Group): Batch {
  const disc = paint(new CircleGeometry(0.5, 16).rotateX(-Math.PI / 2), '#0b1020', 0);
  disc.getAttribute('color').setW(0, 0.85);
  const material = new MeshBasicMaterial({
    vertexColors: true,
    transparent: true,
    depthWrite: false,
  });
  return new Batch(parent, disc, material, DRAW_ORDER.shadows);
}

function addSolid(
  kind: Kind,
  matrix: Matrix4,
  { side }: Piece,
  cell: string | undefined,
  tint?: string,
): void {
  kind.solid.add(matrix, tint);
  kind.outline.add(matrix, tint ?? OUTLINE_COLOURS[side]);
  kind.cells.push(cell);
}

export class PieceLayer {
  readonly root = new Group();
  readonly #kinds = new Map<string, Kind>();
  readonly #shadows = createShadows(this.root);

  update({ model, space, azimuth, progress, carried }: PieceFrame): void {
    const { variant } = model;
    this.#shadows.clear();
    for (const kind of this.#kinds.values()) {
      for (const batch of [kind.solid, kind.outline, kind.faded]) batch.clear();
      kind.cells = [];
    }
    const facing = new Matrix4().makeRotationY(azimuth + TWIST);
    facing.scale(new Vector3().setScalar(space.pieceScale));
    const origins = new Map(model.motions.map(({ from, to }) => [to, from]));
    for (const [cell, piece] of model.pieces) {
      const place = space.cell(cell);
      const origin = progress < 1 ? origins.get(cell) : undefined;
      if (origin) place.lerp(space.cell(origin), 1 - progress);
      const matrix = facing.clone().setPosition(place);
      const kind = this.#kindOf(piece, variant);
      if (model.marks.get(cell)?.emphasis === 'receded') matrix.scale(RECEDED);
      if (cell === carried?.cell) {
        kind.faded.add(matrix, FADED_TINT);
        addSolid(kind, matrix.setPosition(carried.place), piece, undefined);
      } else if (!origin && isFaded(model, space, cell)) {
        kind.faded.add(matrix, FADED_TINT);
      } else {
        addSolid(kind, matrix, piece, cell);
        if (!origin) this.#shadows.add(matrix);
      }
    }

    // A small copy of the piece just taken.
    const offset = new Vector3(0.42, 0, 0.15).applyMatrix4(facing);
    const small = facing.clone().scale(new Vector3().setScalar(MINIATURE.scale));
    for (const [cell, { captured }] of model.marks) {
      if (!captured) continue;
      small.setPosition(space.cell(cell).add(offset));
      addSolid(this.#kindOf(captured, variant), small, captured, cell, MINIATURE.tint);
    }
  }

  /** The cell of the nearest piece on a ray. Faded pieces let it through. */
  cellOn(raycaster: Raycaster): string | undefined {
    const hits = [...this.#kinds.values()].flatMap(({ solid, cells }) =>
      raycaster
        .intersectObject(solid.mesh)
        .map(({ distance, instanceId = 0 }) => ({ distance, cell: cells[instanceId] })),
    );
    return hits.filter(({ cell }) => cell).sort((a, b) => a.distance - b.distance)[0]?.cell;
  }

  #kindOf(piece: Piece, variant: Variant): Kind {
    const key = `${piece.side} ${piece.role}`;
    const kind = this.#kinds.get(key) ?? this.#createKind(piece, variant);
    this.#kinds.set(key, kind);
    return kind;
  }

  #createKind(piece: Piece, variant: Variant): Kind {
    const geometry = modelPiece(piece.side, variant.pieces[piece.role]);
    // Even solid pieces count as transparent, or they would be drawn before the levels.
    const gloss = { vertexColors: true, transparent: true, shininess: 46, specular: '#5a5a5a' };
    const ghost = new MeshPhongMaterial({ ...gloss, opacity: 0.2, depthWrite: false });
    const ink = new MeshBasicMaterial({ side: BackSide, transparent: true });
    const hull = swollen(geometry, OUTLINE_WIDTHS[piece.side]);
    return {
      solid: new Batch(this.root, geometry, new MeshPhongMaterial(gloss), DRAW_ORDER.pieces),
      outline: new Batch(this.root, hull, ink, DRAW_ORDER.pieces),
      faded: new Batch(this.root, geometry, ghost, DRAW_ORDER.fadedPieces),
      cells: [],
    };
  }
}

/** Off the focused level, only the selected piece and its victims stay solid. */
function isFaded({ focusLevel, selected, marks }: ViewModel, space: Space, cell: string): boolean {
  if (focusLevel === undefined || space.levelOf(cell) === focusLevel) return false;
  return cell !== selected && !marks.get(cell)?.target;
}
