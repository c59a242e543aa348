import { Game } from './game.ts';
import type { ChildNode, Node, Notes } from './node.ts';

/**
 * A game's whole tree in a fraction of its memory, for a holder of thousands. The returned function
 * makes the game again, at its first position.
 */
export function packGame({ rules, startFen, tags, root }: Game): () => Game {
  const steps: number[] = [];
  const notes: [index: number, notes: Notes][] = [];
  const waiting = [root as Node];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    const { notes: own, children } = node;
    if (own) notes.push([steps.length / 2, own]);
    steps.push(node.ply, node.code);
    for (let index = children.length - 1; index >= 0; index--) waiting.push(children[index]);
  }
  return unpacker({ rules, startFen, tags }, Int32Array.from(steps), notes);
}

/** Apart, so that the closure holds nothing else. */
function unpacker(
  { rules, startFen, tags }: Pick<Game, 'rules' | 'startFen' | 'tags'>,
  steps: Int32Array,
  notes: readonly [index: number, notes: Notes][],
): () => Game {
  return () => {
    const game = new Game(rules, { fen: startFen });
    for (const [name, value] of tags) game.tags.set(name, value);
    const nodes = [game.root as Node];
    const path = [game.root as Node];
    for (let at = 2; at < steps.length; at += 2) {
      const child: ChildNode = path[steps[at] - 1].addChild(steps[at + 1]);
      path[child.ply] = child;
      nodes.push(child);
    }
    for (const [index, own] of notes) Object.assign(nodes[index], structuredClone(own));
    nodes[0].describeTree();
    return game;
  };
}
