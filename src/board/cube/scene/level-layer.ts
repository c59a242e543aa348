import {
  BoxGeometry,
  type BufferGeometry,
  DoubleSide,
  Group,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { cellName } from '../../../notation/cells.ts';
import { isDark } from '../../../rules/variant.ts';
import type { ViewModel } from '../../model/view-model.ts';
import { CELL_COLOURS, CLASS_COLOURS } from '../../palette.ts';
import { disposeMeshes } from './batch.ts';
import { DRAW_ORDER } from './draw-order.ts';
import { paint } from './paint.ts';
import type { Space } from './space.ts';

type Plate = Mesh<BufferGeometry, MeshBasicMaterial>;

const RIM = { width: 0.05, height: 0.07, colour: '#566a82' };
const OPACITY = {
  plain: { plate: 0.78, veil: 0.24 },
  focused: { plate: 0.96, veil: 0.7 },
  faded: { plate: 0.14, veil: 0 },
};

/** The colour of each cell of a level, rank by rank. */
function cellColours({ variant, marks }: ViewModel, level: number): string[] {
  return Array.from({ length: variant.files * variant.ranks }, (_, index) => {
    const cell = { file: index % variant.files, rank: Math.floor(index / variant.files), level };
    const cellClass = marks.get(cellName(variant, cell))?.cellClass;
    const colours = cellClass === undefined ? CELL_COLOURS : CLASS_COLOURS[cellClass];
    return isDark(variant, cell) ? colours.dark : colours.light;
  });
}

function modelLevel(space: Space, colours: readonly string[]): BufferGeometry {
  const { files, ranks } = space.variant;
  const cells = colours.map((colour, index) => {
    const { x, z } = space.point(index % files, Math.floor(index / files), 0);
    return paint(new PlaneGeometry().rotateX(-Math.PI / 2).translate(x, 0, z), colour);
  });
  const rim = [0, 1, 2, 3].map((quarter) => {
    const [along, across] = quarter % 2 === 0 ? [files, ranks] : [ranks, files];
    const edge = new BoxGeometry(along + RIM.width, RIM.height, RIM.width)
      .translate(RIM.width / 2, -RIM.height / 2, (across + RIM.width) / 2)
      .rotateY((quarter * Math.PI) / 2);
    return paint(edge, RIM.colour);
  });
  return mergeGeometries([...rim, ...cells]);
}

/** The translucent floors. */
export class LevelLayer {
  readonly root = new Group();
  #levels: { plate: Plate; veil: Plate }[] = [];
  #colouring = '';

  update(model: ViewModel, space: Space): void {
    const colours = Array.from({ length: model.variant.levels }, (_, level) =>
      cellColours(model, level),
    );
    if (colours.join() !== this.#colouring) {
      this.#colouring = colours.join();
      disposeMeshes(this.root);
      this.#levels = colours.map((levelColours) => {
        const geometry = modelLevel(space, levelColours);
        return {
          plate: this.#addPlate(geometry, DRAW_ORDER.levels),
          veil: this.#addPlate(geometry, DRAW_ORDER.veils),
        };
      });
    }
    this.#levels.forEach(({ plate, veil }, level) => {
      const emphasis = level === model.focusLevel ? 'focused' : 'faded';
      const opacity = OPACITY[model.focusLevel === undefined ? 'plain' : emphasis];
      plate.position.y = veil.position.y = space.levelHeight(level);
      plate.material.opacity = opacity.plate;
      veil.material.opacity = opacity.veil;
      veil.visible = opacity.veil > 0;
    });
  }

  #addPlate(geometry: BufferGeometry, order: number): Plate {
    const material = new MeshBasicMaterial({
      vertexColors: true,
      transparent: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    });
    const plate = new Mesh(geometry, material);
    plate.renderOrder = order;
    this.root.add(plate);
    return plate;
  }
}
