import { type BufferGeometry, CapsuleGeometry, Vector2 } from 'three';

/** Capitals as strokes through the points of a grid: each pair of digits is x to 4 and y to 6. */
const STROKES: Readonly<Record<string, string>> = {
  A: '002640 1232',
  B: '00063645443303 3342413000',
  C: '4536160501103041',
  D: '00062644422000',
  E: '46060040 0333',
  F: '460600 0333',
  G: '45361605011030414323',
  H: '0006 4046 0343',
  I: '1636 2620 1030',
  J: '164641301001',
  K: '0006 4602 1340',
  L: '060040',
  M: '0006224640',
  N: '00064046',
  O: '100105163645413010',
  P: '00063645443303',
  Q: '100105163645413010 2240',
  R: '00063645443303 2340',
  S: '453616050413334241301001',
  T: '0646 2620',
  U: '060110304146',
  V: '062046',
  W: '0610243046',
  X: '0046 0640',
  Y: '062346 2320',
  Z: '06460040',
};

/** A raised capital letter, centred on the origin and facing +z. It needs no font. */
export function lettering(letter: string, height: number): BufferGeometry[] {
  const unit = height / 6;
  return STROKES[letter].split(' ').flatMap((stroke) => {
    const points = (stroke.match(/../g) ?? []).map(([x, y]) =>
      new Vector2(Number(x) - 2, Number(y) - 3).multiplyScalar(unit),
    );
    return points.slice(1).map((to, index) => {
      const along = to.clone().sub(points[index]);
      const middle = to.clone().lerp(points[index], 0.5);
      return new CapsuleGeometry(unit * 0.55, along.length(), 2, 6)
        .rotateZ(along.angle() - Math.PI / 2)
        .translate(middle.x, middle.y, 0)
        .toNonIndexed();
    });
  });
}
