import { Game } from '../../../game/game.ts';
import { isLinkQuery, parseLinkQuery } from '../../../game/link.ts';
import { gameResult } from '../../../game/pgn/ending.ts';
import { SIDES } from '../../../rules/piece.ts';
import { navigate } from '../../kit/navigation/router.ts';
import { gameTitle } from '../share/game-names.ts';
import { gameOf, Study } from './study.ts';
import { type StudyRecord, studyStore } from './study-store.ts';

export function studyPath(id: string): string {
  return `/analysis?study=${encodeURIComponent(id)}`;
}

/** Puts a game on the analysis board. What was there stays among the saved analyses. */
export function showGame(game: Game): void {
  const study = new Study(game);
  study.save();
  navigate(studyPath(study.id));
}

function identity(game: Game): string {
  const moves = game.mainline().map(({ move }) => move.uci);
  return [game.startFen, gameResult(game), ...moves].join(' ');
}

function holdsGame(record: StudyRecord, game: Game): boolean {
  const { variant, plies, title } = record;
  if (variant !== game.variant || plies !== game.mainline().length || title !== gameTitle(game))
    return false;
  try {
    return identity(gameOf(record)) === identity(game);
  } catch {
    return false;
  }
}

/** A game that was opened before comes back with its notes and its review. */
function studyOfLink(fields: URLSearchParams): Study {
  const game = parseLinkQuery(fields);
  const earlier = studyStore.get().find((record) => holdsGame(record, game));
  const study = earlier ? Study.load(earlier) : new Study(game);
  study.goTo(study.positions()[game.current.ply]);
  study.orientation = SIDES.find((side) => side === fields.get('side')) ?? study.orientation;
  return study;
}

/** The id of the analysis for an address that names none: its link's, else the one last seen. */
export function resolveStudy(query: string): string {
  const fields = new URLSearchParams(query);
  const [latest] = studyStore.get();
  if (latest && !isLinkQuery(fields)) return latest.id;
  const study = isLinkQuery(fields) ? studyOfLink(fields) : new Study(new Game());
  study.save();
  return study.id;
}
