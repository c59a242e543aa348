import type { Engine } from '../../engine/node.ts';
import type { GameSoFar, SearchRequest, Strength } from '../../engine/types.ts';
import type { Game } from '../../game/game.ts';
import type { MoveNode } from '../../game/tree.ts';
import { displayCell, displayMove, parseCell, writeCell } from '../../notation/cells.ts';
import { TriagonalError } from '../../notation/error.ts';
import { opposite, type Side } from '../../rules/piece.ts';
import { InputError } from '../input-error.ts';
import { Progress } from '../progress.ts';
import { drawBoard } from './board-text.ts';
import type { SavedGame } from './saved-game.ts';
import type { Terminal } from './terminal.ts';
import {
  COMMAND_HELP,
  howToMove,
  lastMoves,
  pieceLegend,
  SIDE_NAMES,
  stateOfPlay,
} from './wording.ts';

export const COMMANDS = [
  'moves',
  'hint',
  'undo',
  'draw',
  'resign',
  'accept',
  'save',
  'board',
  'flip',
  'fen',
  'help',
  'quit',
] as const;

const OFFERS_TO_RESIGN =
  'The computer offers to resign. Type accept, or play on to practise the mate.';
const HINT_TIME_MS = 1000;

export interface Computer {
  readonly side: Side;
  readonly strength: Strength;
  readonly seed: number | undefined;
}

export interface Table {
  readonly game: Game;
  /** Undefined when two people play. */
  readonly computer: Computer | undefined;
  readonly engine: Engine;
  readonly terminal: Terminal;
  readonly savedGame: SavedGame;
}

/** A game in the terminal: takes each typed line as a command or a move. */
export class Session {
  readonly #table: Table;
  #orientation: Side;
  #resignationOffered = false;
  #drawOffered = false;

  constructor(table: Table) {
    this.#table = table;
    this.#orientation = table.computer?.side === 'white' ? 'black' : 'white';
  }

  /** Until the player quits, the input ends or the process is interrupted. */
  async run(): Promise<void> {
    const { game, terminal } = this.#table;
    await this.#letComputerMove();
    this.#showBoard(game.outcome() ? '' : howToMove(game));
    for (;;) {
      const line = (await terminal.readLine())?.trim();
      if (line === undefined || /^(?:quit|exit|q)$/i.test(line)) return;
      try {
        if (line !== '') await this.#obey(line);
      } catch (error) {
        if (!(error instanceof TriagonalError || error instanceof InputError)) throw error;
        const isUnknown = error instanceof TriagonalError && error.code === 'unreadable-move';
        terminal.complain(error.message + (isUnknown ? '. Type help for the commands.' : ''));
      }
    }
  }

  #obey(line: string): void | Promise<void> {
    const { game, terminal } = this.#table;
    const [word] = line.split(/\s/, 1);
    const argument = line.slice(word.length).trim();
    switch (word.toLowerCase()) {
      case 'moves':
        return this.#listMoves(argument);
      case 'hint':
        return this.#hint();
      case 'undo':
        return this.#undo();
      case 'draw':
        return this.#offerDraw();
      case 'resign':
        return this.#resign();
      case 'accept':
        return this.#acceptResignation();
      case 'save':
      case 'save!':
        return this.#save(argument, word.endsWith('!'));
      case 'flip':
        this.#orientation = opposite(this.#orientation);
        return this.#showBoard();
      case 'board':
        return this.#showBoard();
      case 'fen':
        return terminal.show(game.fen());
      case 'help':
      case '?':
        terminal.show(COMMAND_HELP);
        return terminal.say(pieceLegend(game));
      default:
        return this.#move(line);
    }
  }

  #showBoard(remark = '', targets: readonly string[] = []): void {
    const { game, terminal } = this.#table;
    const view = { snapshot: game.snapshot(), orientation: this.#orientation, targets };
    terminal.show(`\n${drawBoard({ ...view, lastMove: game.current.move }, terminal.screen)}`);
    terminal.say([lastMoves(game), stateOfPlay(game), remark].filter(Boolean).join('  '));
  }

  #checkNotOver(): void {
    const { game } = this.#table;
    if (game.outcome()) throw new InputError(`${stateOfPlay(game)} You can undo, save or quit.`);
  }

  #gameSoFar(): GameSoFar {
    const { game } = this.#table;
    return {
      variant: game.rules,
      fen: game.startFen,
      moves: game.history().map(({ uci }) => uci),
    };
  }

  /** Undefined if interrupted. */
  async #think(limits: Omit<SearchRequest, 'variant'>): Promise<string | undefined> {
    const { engine, terminal } = this.#table;
    const progress = new Progress();
    const { bestMove } = await engine.search(
      { ...this.#gameSoFar(), ...limits },
      {
        signal: terminal.interrupted,
        onReport: ({ depth }) => {
          if (terminal.isInteractive) progress.update(`Thinking, depth ${depth}`);
        },
      },
    );
    progress.clear();
    return terminal.interrupted.aborted ? undefined : bestMove;
  }

  async #letComputerMove(): Promise<void> {
    const { game, computer, engine, terminal } = this.#table;
    if (game.turn() !== computer?.side || game.outcome()) return;
    const resigns = await engine.resigns(this.#gameSoFar(), { signal: terminal.interrupted });
    if (resigns && !this.#resignationOffered) terminal.say(OFFERS_TO_RESIGN);
    this.#resignationOffered = resigns;
    const move = await this.#think({ ...computer.strength, seed: computer.seed });
    if (move) game.play(move);
  }

  async #move(text: string): Promise<void> {
    this.#checkNotOver();
    this.#table.game.play(text);
    this.#drawOffered = false;
    await this.#letComputerMove();
    this.#showBoard();
  }

  #listMoves(cellText: string): void {
    const { game, terminal } = this.#table;
    this.#checkNotOver();
    const variant = game.rules;
    const cell = cellText && writeCell(variant, parseCell(variant, cellText));
    const moves = game.legalMoves().filter(({ from }) => !cell || from === cell);
    if (moves.length === 0) throw new InputError(`No legal move starts on ${displayCell(cell)}.`);
    if (cell)
      this.#showBoard(
        '',
        moves.map(({ to }) => to),
      );
    terminal.say(
      moves
        .map(({ san }) => displayMove(san))
        .sort()
        .join(' '),
    );
  }

  async #hint(): Promise<void> {
    const { game, terminal } = this.#table;
    this.#checkNotOver();
    const move = await this.#think({ moveTimeMs: HINT_TIME_MS });
    if (move) terminal.say(`Hint: ${displayMove(game.parseMove(move).san)}`);
  }

  async #undo(): Promise<void> {
    this.#resignationOffered = false;
    const { game, computer } = this.#table;
    const { current } = game;
    if (current.ending) {
      current.ending = undefined;
      current.recordedResult = undefined;
      await this.#letComputerMove();
    } else {
      const own = current.move?.side === computer?.side ? current.parent : current;
      if (!own?.move) throw new InputError('There is no move to take back.');
      // Other lines from a loaded file would take the place of the game played.
      const { parent } = own as MoveNode;
      for (const node of [...parent.children]) game.remove(node);
    }
    this.#drawOffered = false;
    this.#showBoard();
  }

  async #offerDraw(): Promise<void> {
    const { game, computer, engine, terminal } = this.#table;
    this.#checkNotOver();
    if (computer ? await engine.acceptsDraw(this.#gameSoFar(), computer.side) : this.#drawOffered) {
      game.agreeDraw();
      terminal.say(stateOfPlay(game));
    } else if (computer) {
      terminal.say('The computer declines the draw.');
    } else {
      this.#drawOffered = true;
      const [offerer, other] = [SIDE_NAMES[game.turn()], SIDE_NAMES[opposite(game.turn())]];
      terminal.say(
        `${offerer} offers a draw. ${other} types draw to accept; a move ends the offer.`,
      );
    }
  }

  #resign(): void {
    const { game, terminal } = this.#table;
    this.#checkNotOver();
    game.resign();
    terminal.say(stateOfPlay(game));
  }

  #acceptResignation(): void {
    const { game, computer, terminal } = this.#table;
    this.#checkNotOver();
    if (!this.#resignationOffered) throw new InputError('The computer has not offered to resign.');
    game.resign(computer?.side);
    terminal.say(stateOfPlay(game));
  }

  async #save(name: string, overwrite: boolean): Promise<void> {
    const { savedGame, terminal } = this.#table;
    terminal.show(`Saved as ${await savedGame.save(name, overwrite)}`);
  }
}
