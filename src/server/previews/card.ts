// What a chat program shows of a link.
import { diagramSvg } from '../../diagram/diagram.ts';
import { PAPER } from '../../diagram/inks.ts';
import { element } from '../../diagram/xml.ts';
import { Game } from '../../game/game.ts';
import { gameResult } from '../../game/pgn/ending.ts';
import { resolveVariant } from '../../notation/rule-file/define.ts';
import type { Tournament } from '../../protocol/club/tournament.ts';
import { type GameRecord, seatOfSide } from '../../protocol/record.ts';
import { toGame } from '../../protocol/to-game.ts';
import { SIDES } from '../../rules/piece.ts';

/** The shape that Open Graph's readers show without cropping. */
export const PICTURE = { width: 1200, height: 630 };
const NAMED_ENTRANTS = 12;

const WORDS = {
  en: {
    invites: (name: string): string => `${name} invites you to a game`,
    move: 'Move',
    round: 'Round',
  },
  de: {
    invites: (name: string): string => `${name} lädt dich zu einer Partie ein`,
    move: 'Zug',
    round: 'Runde',
  },
};
export type Language = keyof typeof WORDS;

export interface Card {
  readonly title: string;
  readonly facts: readonly (string | false | undefined)[];
  /** At the position to draw. */
  readonly game: Game;
}

export function gameCard(record: GameRecord, language: Language): Card {
  const { names, status, challenge } = record;
  const words = WORDS[language];
  const game = toGame(record);
  const title =
    names.joiner === undefined
      ? words.invites(names.creator)
      : SIDES.map((side) => names[seatOfSide(record, side)]).join(' – ');
  const standing =
    status === 'playing' ? `${words.move} ${game.moveNumber()}` : gameResult(game).replace('*', '');
  return { title, facts: [game.rules.name, challenge.tournament?.name, standing], game };
}

/** Its picture is the top board's. */
export function tournamentCard(
  { settings, entrants, rounds }: Tournament,
  topBoard: GameRecord | undefined,
  language: Language,
): Card {
  const game = topBoard ? toGame(topBoard) : new Game(resolveVariant(settings.variant));
  const names = entrants.filter(({ status }) => status !== 'removed').map(({ name }) => name);
  const named = names.slice(0, NAMED_ENTRANTS).join(', ');
  const facts = [
    game.rules.name,
    rounds.length > 0 && `${WORDS[language].round} ${rounds.length}`,
    names.length > NAMED_ENTRANTS ? `${named}, …` : named,
  ];
  return { title: settings.name, facts, game };
}

export function pictureOf({ title, game }: Card): string {
  const { levels } = game.rules;
  const columns = levels > 3 ? Math.ceil(levels / 2) : levels;
  const diagram = diagramSvg(game.snapshot(), { title, columns, lastMove: game.current.move });
  const fitted = diagram.replace(/ width="[^"]*" height="[^"]*"/, ' width="100%" height="100%"');
  const paper = element('rect', { ...PICTURE, fill: PAPER });
  return element('svg', { xmlns: 'http://www.w3.org/2000/svg', ...PICTURE }, paper + fitted);
}
