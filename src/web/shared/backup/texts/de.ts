import type { Translation } from '../../../kit/i18n/define-texts.ts';
import type en from './en.ts';

export default {
  problem: {
    full: 'Der Speicher dieses Browsers ist voll. Deine letzten Änderungen bleiben nur, bis du den Tab schließt. Exportiere deine Daten und lösche dann einige alte Partien.',
    blocked:
      'Dieser Browser lässt Triagonal nichts speichern. Deine Partien bleiben nur, bis du den Tab schließt. Exportiere sie, um sie zu behalten.',
    silent:
      'Der Speicher dieses Browsers antwortet nicht, daher lassen sich deine gespeicherten Partien weder anzeigen noch exportieren. Spielen kannst du trotzdem. Meist hilft ein Neustart des Browsers.',
    damaged:
      'Einige gespeicherte Daten sind beschädigt und nicht lesbar. Sie wurden unverändert aufbewahrt: Du kannst sie exportieren oder in den Einstellungen verwerfen.',
    newer:
      'Einige gespeicherte Daten stammen von einer neueren Version von Triagonal. Sie bleiben unberührt, und Änderungen daran werden bis zum Update nicht gespeichert.',
  },
  title: 'Deine Daten',
  about:
    'Ein Export speichert Partien, Fortschritte und Einstellungen in einer Datei. Ein Import ergänzt deine Partien und Fortschritte und ersetzt die Einstellungen.',
  export: 'Daten exportieren',
  secret: {
    include: 'Zugang zu meinen Online-Partien mitspeichern',
    help: 'Damit setzt du deine Gastpartien in einem anderen Browser fort. Wer die Datei hat, kann in deinem Namen spielen. Gib sie also nicht weiter.',
  },
  import: 'Daten importieren',
  imported: 'Deine Daten wurden importiert.',
  damagedKept: 'Nicht lesbare Daten werden aufbewahrt. Sie sind Teil jedes Exports.',
  discard: 'Beschädigte Daten verwerfen',
  discardWarning: 'Ohne Export lassen sie sich nicht zurückholen.',
  persistence: {
    granted: 'Dieser Browser hat zugesagt, deine Daten zu behalten.',
    missing:
      'Dieser Browser kann deine Daten löschen, wenn er Platz braucht, und Safari tut es nach sieben Tagen ohne Besuch.',
    ask: 'Um Aufbewahrung bitten',
    refused:
      'Der Browser hat abgelehnt. Meist stimmt er zu, sobald die App installiert ist. Exportiere vorher deine Daten.',
  },
  update: 'Aktualisieren',
  backup: {
    foreign: 'Diese Datei ist kein Export aus Triagonal. Es wurde nichts importiert.',
    newer:
      'Diese Datei stammt von einer neueren Version von Triagonal. Es wurde nichts importiert.',
    damaged: 'Der Teil „{{name}}“ dieser Datei ist beschädigt. Es wurde nichts importiert.',
    silent: 'Der Speicher dieses Browsers antwortet nicht. Es wurde nichts importiert.',
    notStored:
      'Dieser Browser konnte nicht die ganze Datei speichern. Ein Teil bleibt nur, bis du den Tab schließt. Behalte die Datei, schaffe Platz und importiere sie erneut.',
    tooLarge:
      'Diese Datei ist größer als {{limit}} MB, und so groß ist kein Export. Es wurde nichts importiert.',
  },
} satisfies Translation<typeof en>;
