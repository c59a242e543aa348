import chess from './chess.json' with { type: 'json' };
import classicFourCaptures from './classic-four-captures.json' with { type: 'json' };
import quickCube from './quick-cube.json' with { type: 'json' };
import threeDecks from './three-decks.json' with { type: 'json' };

/** The rule files that ship, for `defineVariant`. */
export const PRESETS = [classicFourCaptures, quickCube, threeDecks, chess];
