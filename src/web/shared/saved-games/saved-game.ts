import { createClock, type TimeControl } from '../../../game/clock.ts';
import { Game } from '../../../game/game.ts';
import { writeLineQuery } from '../../../game/link.ts';
import { endAsRecorded } from '../../../game/recorded-ending.ts';
import { resolveVariant } from '../../../notation/rule-file/define.ts';
import type { Outcome } from '../../../rules/outcome.ts';
import { opposite, type Side } from '../../../rules/piece.ts';
import type { Variant } from '../../../rules/variant.ts';
import { commonText } from '../../kit/i18n/texts/en.ts';
import { protectStorage } from '../../kit/storage/persistence-store.ts';
import { newRecordId } from '../../kit/storage/records.ts';
import { gamesStore, type SavedGame } from './games-store.ts';
import { type Opponent, opponentOf } from './opponents.ts';
import { text } from './texts/en.ts';

/** Someone with fewer games is only trying it out, and hears nothing about storage. */
export const GAMES_WORTH_KEEPING = 5;

export interface GameSetup extends Pick<SavedGame, 'variant' | 'fen' | 'computer'> {
  readonly control?: TimeControl;
}

/** Stores it as a new game. */
export function addGame(content: Omit<SavedGame, 'id' | 'startedAt' | 'updatedAt'>): SavedGame {
  const now = Date.now();
  const game = { ...content, id: newRecordId(), startedAt: now, updatedAt: now };
  gamesStore.put(game);
  return game;
}

export function startGame({ control, ...setup }: GameSetup): SavedGame {
  const time = control && { ...createClock(control), afterMoveMs: [] };
  if (gamesStore.get().length >= GAMES_WORTH_KEEPING) void protectStorage();
  return addGame({ ...setup, moves: [], ply: 0, time });
}

/** The same game again, with the computer on the other side. */
export function startRematch({ variant, fen, computer, time }: SavedGame): SavedGame {
  return startGame({
    variant,
    fen,
    computer: computer && { ...computer, side: opposite(computer.side) },
    control: time?.control,
  });
}

export function rulesOf({ variant }: SavedGame): Variant {
  return resolveVariant(variant);
}

export function outcomeOf({ outcome }: SavedGame): Outcome | undefined {
  return outcome && { winner: outcome.winner, reason: outcome.reason };
}

/** The side that the board is turned to. */
export function homeSide({ computer }: SavedGame): Side {
  return computer ? opposite(computer.side) : 'white';
}

export function opponentIn(saved: SavedGame): Opponent | undefined {
  return saved.computer && opponentOf(rulesOf(saved), saved.computer);
}

export function playerName(saved: SavedGame, side: Side): string {
  const opponent = opponentIn(saved);
  if (!opponent) return commonText(`side.${side}`);
  return side === homeSide(saved) ? text('you') : opponent.name;
}

function pgnDate(time: number): string {
  const date = new Date(time);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('.');
}

/** The game as it stands, with its tags and clock times. Throws if a move is not legal. */
export function replay(saved: SavedGame): Game {
  const game = new Game(rulesOf(saved), { fen: saved.fen });
  game.tags.set('Date', pgnDate(saved.startedAt));
  if (saved.computer) {
    const { side } = saved.computer;
    const computerName = playerName(saved, side);
    game.tags.set('White', side === 'white' ? computerName : text('player'));
    game.tags.set('Black', side === 'black' ? computerName : text('player'));
  }
  if (saved.time) {
    const { baseMs, incrementMs } = saved.time.control;
    game.tags.set('TimeControl', `${baseMs / 1000}+${incrementMs / 1000}`);
  }
  catchUp(game, saved);
  return game;
}

/** Makes the game's only line that of `saved`, keeping the moves that they share, and goes to its end. */
export function catchUp(game: Game, saved: SavedGame): void {
  const played = saved.moves.slice(0, saved.ply);
  const stray = game.mainline().find(({ move }, index) => move.uci !== played[index]);
  if (stray) game.remove(stray);
  game.goTo(game.mainline().at(-1) ?? game.root);
  for (const move of played.slice(game.current.ply)) {
    game.play(move);
    game.current.clockMs = saved.time?.afterMoveMs[game.current.ply - 1];
  }
  const outcome = outcomeOf(saved);
  if (outcome) endAsRecorded(game, outcome);
}

export function reviewPath(saved: SavedGame, game = replay(saved)): string {
  const side = homeSide(saved);
  const player = saved.computer ? `&player=${side}` : '';
  return `/analysis?${writeLineQuery(game)}&side=${side}${player}&review=1`;
}
