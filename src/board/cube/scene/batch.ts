import {
  type BufferGeometry,
  Color,
  InstancedBufferAttribute,
  InstancedMesh,
  type Material,
  type Matrix4,
  Mesh,
  type Object3D,
} from 'three';

const FIRST_CAPACITY = 32;
const colour = new Color();

/** Any number of copies of one shape, for one draw call, or none when it is empty. */
export class Batch {
  #mesh: InstancedMesh;

  constructor(parent: Object3D, geometry: BufferGeometry, material: Material, order: number) {
    this.#mesh = createMesh(geometry, material, order, FIRST_CAPACITY);
    parent.add(this.#mesh);
    this.clear();
  }

  get mesh(): InstancedMesh {
    return this.#mesh;
  }

  clear(): void {
    this.#mesh.count = 0;
    this.#mesh.visible = false;
  }

  add(matrix: Matrix4, tint = '#ffffff'): void {
    if (this.#mesh.count === this.#mesh.instanceMatrix.count) this.#grow();
    const mesh = this.#mesh;
    mesh.setMatrixAt(mesh.count, matrix);
    mesh.setColorAt(mesh.count, colour.set(tint));
    mesh.count++;
    mesh.visible = true;
    mesh.boundingSphere = null;
    mesh.instanceMatrix.needsUpdate = true;
    coloursOf(mesh).needsUpdate = true;
  }

  #grow(): void {
    const old = this.#mesh;
    const mesh = createMesh(old.geometry, old.material as Material, old.renderOrder, old.count * 4);
    mesh.instanceMatrix.array.set(old.instanceMatrix.array);
    coloursOf(mesh).array.set(coloursOf(old).array);
    mesh.count = old.count;
    old.parent?.add(mesh);
    old.removeFromParent();
    old.dispose();
    this.#mesh = mesh;
  }
}

function coloursOf(mesh: InstancedMesh): InstancedBufferAttribute {
  return mesh.instanceColor as InstancedBufferAttribute;
}

function createMesh(
  geometry: BufferGeometry,
  material: Material,
  order: number,
  capacity: number,
): InstancedMesh {
  const mesh = new InstancedMesh(geometry, material, capacity);
  mesh.instanceColor = new InstancedBufferAttribute(new Float32Array(capacity * 3), 3);
  mesh.renderOrder = order;
  mesh.frustumCulled = false;
  return mesh;
}

/** Frees what the meshes under `root` hold on the graphics card, and removes them. */
export function disposeMeshes(root: Object3D): void {
  root.traverse((object) => {
    if (!(object instanceof Mesh)) return;
    object.geometry.dispose();
    object.material.dispose();
    if (object instanceof InstancedMesh) object.dispose();
  });
  root.clear();
}
