declare module 'edmonds-blossom-fixed' {
  /** A maximum-weight matching: each vertex's mate, or -1. `mostPairs` puts size before weight. */
  export default function blossom(edges: [number, number, number][], mostPairs: boolean): number[];
}
