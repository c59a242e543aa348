import { defineTexts } from '../../../kit/i18n/define-texts.ts';

const en = {
  problem: {
    full: 'This browser’s storage is full, so your latest changes last only until you close this tab. Export your data, then delete some past games.',
    blocked:
      'This browser does not let Triagonal store anything, so your games last only until you close this tab. Export them to keep them.',
    silent:
      'This browser’s storage is not responding, so your saved games can’t be shown or exported. You can still play. Restarting the browser usually helps.',
    damaged:
      'Some stored data is damaged and could not be read. It has been kept as it was: you can export it, or discard it in the settings.',
    newer:
      'Some stored data comes from a newer version of Triagonal. It is left untouched, and changes to it are not saved until you update.',
  },
  title: 'Your data',
  about:
    'An export saves your games, progress and settings as one file. An import adds to the games and progress you have here, and replaces your settings.',
  export: 'Export data',
  secret: {
    include: 'Include access to my online games',
    help: 'Lets you continue your guest games in another browser. Anyone with the file could play as you, so keep it private.',
  },
  import: 'Import data',
  imported: 'Your data has been imported.',
  damagedKept: 'Some data couldn’t be read. It is kept, and included in every export.',
  discard: 'Discard damaged data',
  discardWarning: 'You can’t get it back unless you have exported it.',
  persistence: {
    granted: 'This browser has promised to keep your data.',
    missing:
      'This browser may erase your data when it needs room, and Safari does after seven days without a visit.',
    ask: 'Ask it to keep my data',
    refused:
      'The browser declined. It usually agrees once the app is installed. Export your data first.',
  },
  update: 'Update',
  backup: {
    foreign: 'This file is not an export from Triagonal. Nothing was imported.',
    newer: 'This file comes from a newer version of Triagonal. Nothing was imported.',
    damaged: 'The part “{{name}}” of this file is damaged. Nothing was imported.',
    silent: 'This browser’s storage is not responding. Nothing was imported.',
    notStored:
      'This browser could not store all of the file, so part of it lasts only until you close this tab. Keep the file, make room, and import it again.',
    tooLarge: 'This file is over {{limit}} MB, too large to be an export. Nothing was imported.',
  },
};

export default en;

export const { useText, text } = defineTexts<typeof en>('storage');
