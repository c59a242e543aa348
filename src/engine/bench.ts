import type { VariantId } from '../rules/variant.ts';
import { Searcher } from './searcher.ts';

interface BenchPosition {
  readonly variant: VariantId;
  readonly fen?: string;
  readonly depth: number;
}

const POSITIONS: readonly BenchPosition[] = [
  { variant: 'raumschach', depth: 9 },
  {
    variant: 'raumschach',
    depth: 9,
    fen: '2rn1/3pU/pp3/5/5|4b/3p1/p4/5/5|1k3/2p2/1P3/3P1/3Br|5/1p3/P4/2P1P/B4|5/5/1P2p/b1KP1/RN1N1 w - - 0 21',
  },
  { variant: 'raumschach-classic', depth: 9 },
  {
    variant: 'raumschach-classic',
    depth: 9,
    fen: 'r1k1r/1n1p1/1p3/5/5|5/p1p2/5/4P/2B2|5/3p1/p4/5/5|5/3Pp/2n2/3K1/3BN|5/5/1P3/3U1/RN2R w - - 0 21',
  },
  { variant: 'hdc', depth: 7 },
  {
    variant: 'hdc',
    depth: 7,
    fen: '4r3/4p1p1/7p/P2p2n1/3P4/P3P1P1/1PP2P2/4R3|8/8/3P2p1/4pp2/2P5/1P1P4/4PPN1/8|8/2p3p1/7p/4pp2/8/3p2P1/8/8|7n/3p4/6p1/8/8/7P/8/4D3|8/2k4r/5pp1/P7/3p2P1/1P6/2P5/R3K3|8/8/2p1p3/7p/7P/1pP2P2/8/8|8/8/2p2pBp/4p3/8/1P1PP2P/P4P2/8|4r3/7p/2p3p1/1p1p1p2/1P5P/3PP1P1/P1P5/4R3 w QLU - 0 101',
  },
];

export interface BenchResult {
  readonly variant: VariantId;
  readonly depth: number;
  readonly nodes: number;
  readonly timeMs: number;
}

/** Fixed-depth searches. Their node counts change only when the search or the evaluation does. */
export async function* bench(
  networkOf: (id: VariantId) => Promise<Int16Array | undefined>,
): AsyncGenerator<BenchResult> {
  const searcher = new Searcher();
  for (const position of POSITIONS) {
    searcher.newGame();
    const { nodes, timeMs } = searcher.search(position, {
      network: await networkOf(position.variant),
    });
    yield { variant: position.variant, depth: position.depth, nodes, timeMs };
  }
}
