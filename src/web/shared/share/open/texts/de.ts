import type { Translation } from '../../../../kit/i18n/define-texts.ts';
import type en from './en.ts';

export default {
  title: 'Partie oder Stellung öffnen',
  chooseFile: 'Datei wählen',
  orDrop: 'oder irgendwo auf die Seite ziehen',
  paste: 'Oder hier einfügen',
  pasteHint: 'PGN, .rgn, eine Zugliste, ein Stellungstext, eine Liste der Steine oder ein Link',
  read: 'Text lesen',
  other: 'Etwas anderes öffnen',
  open: 'Öffnen',
  asStudy: '{{count}} Partien als Kapitel einer Studie öffnen',
  detect: 'Automatisch erkennen',
  reading: 'Wird gelesen',
  stop: 'Anhalten',
  games_one: '{{count, number}} Partie',
  games_other: '{{count, number}} Partien',
  unreadable: '{{count, number}} unlesbar',
  stopped: 'Der Rest wurde nicht gelesen.',
  tooMany:
    'Nur die ersten {{count, number}} Partien sind aufgeführt. Teile die Datei, um den Rest zu sehen.',
  fileFailed: 'Die Datei ließ sich nicht lesen: {{message}}',
  filter: 'Partie suchen',
  onlyUnreadable: 'Nur unlesbare Partien',
  noMatch: 'Keine Partie passt.',
  more: 'Mehr zeigen',
  gameNumber: 'Partie {{number}}',
  position: 'Stellung',
  moves_one: '{{count}} Zug',
  moves_other: '{{count}} Züge',
  where: {
    line: 'Partie {{game}}, Zeile {{line}}',
    move: 'Partie {{game}}, Zeile {{line}}, Zug {{moveNumber}} ({{side}}): {{input}}',
    assumed: 'Gelesen als {{variant}}.',
  },
  line: 'Zeile {{line}}: {{notice}}',
  moreNotices: '… und {{count, number}} weitere.',
  assumed: {
    'cell-names': '{{variant}} angenommen, den Feldern nach.',
    'only-fit': '{{variant}} angenommen, das einzige Regelwerk, das passt.',
    'mate-marks': '{{variant}} angenommen, wozu die Mattzeichen passen.',
    default: '{{variant}} angenommen, doch ein anderes Regelwerk passt auch.',
  },
  notice: {
    'encoding-assumed': 'Der Text ist kein UTF-8 und wurde als {{encoding}} gelesen.',
    'result-contradicted': 'Notiert ist {{result}}, doch das Brett zeigt {{boardResult}}.',
    'results-differ': 'Das Ergebnis steht auch als „{{input}}“ da; es gilt {{result}}.',
    'tag-repeated': 'Das Tag {{input}} hat zwei Werte; es gilt der spätere.',
    'text-as-comment': '„{{input}}“ wurde als Kommentar behalten, nicht als Züge.',
    'moves-in-comment':
      'Der Kommentar „{{input}}“ könnte Züge enthalten, die nicht gespielt wurden.',
    'move-number-differs': 'Zug {{moveNumber}} trägt die Nummer {{input}}: Vielleicht fehlen Züge.',
    'moves-split': '„{{input}}“ wurde als zwei Züge gelesen, da es als einer nicht erlaubt ist.',
    'moves-joined': '„{{input}}“ wurde als ein Zug gelesen, da es als zwei Züge nicht erlaubt ist.',
    'null-move':
      '„{{input}}“ ist ein Nullzug. Der Rest seiner Variante wurde als Kommentar übernommen.',
    'german-letters':
      'Die Figuren wurden mit deutschen Buchstaben gelesen (K D T L S E), wie in „{{input}}“.',
    'knight-or-novelty':
      '„{{input}}“ wurde als Springerzug gelesen, obwohl das N auch eine Neuerung markieren kann.',
    'double-forfeit': 'Das Ergebnis 0-0 heißt beiderseits kampflos: Niemand hat gewonnen.',
    'moves-reordered': 'Die Züge wurden nach ihren Nummern geordnet, nicht nach ihren Zeilen.',
    'lists-joined':
      'Die Züge wurden als eine Partie gelesen, obwohl nach einer Leerzeile eine neue beginnen könnte.',
    'lists-split': 'Die Leerzeile darüber wurde als Beginn einer neuen Partie gewertet.',
  },
} satisfies Translation<typeof en>;
