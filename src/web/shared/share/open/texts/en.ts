import { defineTexts } from '../../../../kit/i18n/define-texts.ts';

const en = {
  title: 'Open a game or position',
  chooseFile: 'Choose a file',
  orDrop: 'or drop it anywhere on the page',
  paste: 'Or paste here',
  pasteHint: 'PGN, .rgn, a list of moves, a position string, a list of men or a link',
  read: 'Read text',
  other: 'Open something else',
  open: 'Open',
  asStudy: 'Open {{count}} games as the chapters of a study',
  detect: 'Detect automatically',
  reading: 'Reading',
  stop: 'Stop',
  games_one: '{{count, number}} game',
  games_other: '{{count, number}} games',
  unreadable: '{{count, number}} unreadable',
  stopped: 'The rest was not read.',
  tooMany: 'Only the first {{count, number}} games are listed. Split the file to see the rest.',
  fileFailed: 'The file could not be read: {{message}}',
  filter: 'Find a game',
  onlyUnreadable: 'Only unreadable games',
  noMatch: 'No game matches.',
  more: 'Show more',
  gameNumber: 'Game {{number}}',
  position: 'Position',
  moves_one: '{{count}} move',
  moves_other: '{{count}} moves',
  where: {
    line: 'Game {{game}}, line {{line}}',
    move: 'Game {{game}}, line {{line}}, move {{moveNumber}} ({{side}}): {{input}}',
    assumed: 'Read as {{variant}}.',
  },
  line: 'Line {{line}}: {{notice}}',
  moreNotices: '… and {{count, number}} more.',
  assumed: {
    'cell-names': 'Assumed {{variant}}, going by the cells.',
    'only-fit': 'Assumed {{variant}}, the only rule set that fits.',
    'mate-marks': 'Assumed {{variant}}, which its mate marks fit.',
    default: 'Assumed {{variant}}, but another rule set fits too.',
  },
  notice: {
    'encoding-assumed': 'The text is not UTF-8, so it was read as {{encoding}}.',
    'result-contradicted':
      'The recorded result is {{result}}, but the board shows {{boardResult}}.',
    'results-differ': 'The result is also given as “{{input}}”; {{result}} was kept.',
    'tag-repeated': 'The tag {{input}} has two values; the later one was kept.',
    'text-as-comment': '“{{input}}” was kept as a comment, not as moves.',
    'moves-in-comment': 'The comment “{{input}}” may hide moves, which were not played.',
    'move-number-differs': 'Move {{moveNumber}} is numbered {{input}}: moves may be missing.',
    'moves-split': '“{{input}}” was read as two moves, since it is not legal as one.',
    'moves-joined': '“{{input}}” was read as one move, since it is not legal as two.',
    'null-move': '“{{input}}” is a null move. The rest of its variation was kept as a comment.',
    'german-letters':
      'The pieces were read by their German letters (K D T L S E), as in “{{input}}”.',
    'knight-or-novelty':
      '“{{input}}” was read as a knight’s move, though its N may mark a novelty.',
    'double-forfeit': 'The result 0-0 is a double forfeit: nobody won.',
    'moves-reordered': 'The moves were read in the order of their numbers, not of their lines.',
    'lists-joined': 'The moves were read as one game, though a blank line may start another.',
    'lists-split': 'The blank line above was taken as the start of a new game.',
  },
};

export default en;

export const { useText, text } = defineTexts<typeof en>('open');
