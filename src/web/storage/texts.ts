import { defineTexts } from '../i18n/define-texts.ts';

export const { useText, text } = defineTexts(
  'storage',
  {
    problem: {
      full: 'This browser’s storage is full, so your latest changes last only until you close this tab. Export your data, then delete some past games.',
      blocked:
        'This browser does not let Triagonal store anything, so your games last only until you close this tab. Export them to keep them.',
      damaged:
        'Some stored data is damaged and could not be read. It has been kept as it was: you can export it, or discard it in the settings.',
      newer:
        'Some stored data comes from a newer version of Triagonal. It is left untouched, and changes to it are not saved until you update.',
    },
    title: 'Your data',
    about:
      'Games, progress and settings are kept in this browser only. An export holds all of them; an import adds its games and progress to those here and replaces the settings.',
    export: 'Export data',
    import: 'Import data',
    imported: 'Your data has been imported.',
    damagedKept: 'Data that could not be read is being kept. It is part of every export.',
    discard: 'Discard damaged data',
    discardWarning: 'It cannot be brought back, unless you have exported it.',
    update: 'Update',
    backup: {
      foreign: 'This file is not an export from Triagonal. Nothing was imported.',
      newer: 'This file comes from a newer version of Triagonal. Nothing was imported.',
      damaged: 'The part “{{name}}” of this file is damaged. Nothing was imported.',
      tooLarge: 'This file is larger than {{limit}} MB, which no export is. Nothing was imported.',
    },
  },
  {
    problem: {
      full: 'Der Speicher dieses Browsers ist voll. Deine letzten Änderungen bleiben nur, bis du den Tab schließt. Exportiere deine Daten und lösche dann einige alte Partien.',
      blocked:
        'Dieser Browser lässt Triagonal nichts speichern. Deine Partien bleiben nur, bis du den Tab schließt. Exportiere sie, um sie zu behalten.',
      damaged:
        'Einige gespeicherte Daten sind beschädigt und nicht lesbar. Sie wurden unverändert aufbewahrt: Du kannst sie exportieren oder in den Einstellungen verwerfen.',
      newer:
        'Einige gespeicherte Daten stammen von einer neueren Version von Triagonal. Sie bleiben unberührt, und Änderungen daran werden bis zum Update nicht gespeichert.',
    },
    title: 'Deine Daten',
    about:
      'Partien, Fortschritt und Einstellungen liegen nur in diesem Browser. Ein Export enthält alles; ein Import ergänzt Partien und Fortschritt und ersetzt die Einstellungen.',
    export: 'Daten exportieren',
    import: 'Daten importieren',
    imported: 'Deine Daten wurden importiert.',
    damagedKept: 'Nicht lesbare Daten werden aufbewahrt. Sie sind Teil jedes Exports.',
    discard: 'Beschädigte Daten verwerfen',
    discardWarning: 'Ohne Export lassen sie sich nicht zurückholen.',
    update: 'Aktualisieren',
    backup: {
      foreign: 'Diese Datei ist kein Export aus Triagonal. Es wurde nichts importiert.',
      newer:
        'Diese Datei stammt von einer neueren Version von Triagonal. Es wurde nichts importiert.',
      damaged: 'Der Teil „{{name}}“ dieser Datei ist beschädigt. Es wurde nichts importiert.',
      tooLarge:
        'Diese Datei ist größer als {{limit}} MB, und so groß ist kein Export. Es wurde nichts importiert.',
    },
  },
);
