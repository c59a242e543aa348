import { type Knowledge, Searcher, type SearcherOptions } from '../engine/searcher.ts';
import type { GameSoFar, SearchLimits, SearchRequest } from '../engine/types.ts';
import type { Player, Reply } from './player.ts';

/** Our engine on the calling thread, for tools. `settings` override the match's limits. */
export class SearcherPlayer implements Player {
  private readonly searcher: Searcher;
  private games = 0;

  constructor(
    readonly name: string,
    private readonly settings: Partial<SearchRequest> = {},
    options: SearcherOptions = {},
    private readonly knowledge: Knowledge = {},
  ) {
    this.searcher = new Searcher(options);
  }

  async newGame(): Promise<void> {
    this.games++;
    this.searcher.newGame();
  }

  async chooseMove(game: GameSoFar, limits: SearchLimits): Promise<Reply> {
    const { bestMove = '', lines } = this.searcher.search(
      { ...game, ...limits, seed: this.games, ...this.settings },
      this.knowledge,
    );
    return { move: bestMove, score: lines[0]?.score };
  }

  close(): void {}
}
