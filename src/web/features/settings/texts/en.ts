import { defineTexts } from '../../../kit/i18n/define-texts.ts';

const en = {
  title: 'Settings',
  appearance: 'Appearance',
  theme: 'Theme',
  system: 'Automatic',
  light: 'Light',
  dark: 'Dark',
  language: 'Language',
  motion: 'Reduce motion',
  motionHint: 'Pieces jump instead of gliding. Always on if your system asks for it.',
  playing: 'Playing',
  sound: 'Sounds',
  soundHint: 'Quiet sounds for moves, check, low time and the end of a game.',
  premoves: 'Premoves',
  premovesHint: 'Enter your next move while your opponent is thinking.',
  coach: 'Coach',
  coachHint: 'Against the computer: says when a move loses something, and lets you take it back.',
  confirmSlow: 'Confirm moves in slow games',
  confirm: 'Confirm moves on touch',
  confirmHint: 'Prevents slips on small cells.',
  boardHint: 'You can change the view and the aids on the board itself.',
  offline: 'Offline and installing',
  status: {
    ready: 'Ready to use offline: everything but online play works without a connection.',
    preparing: 'Getting ready for use offline…',
    unavailable:
      'Offline use is not available here. Browsers allow it only over HTTPS or on localhost, and some not in private windows.',
  },
  install: 'Install the app',
  installHint: 'To install it, choose “Install” or “Add to Home Screen” in your browser’s menu.',
};

export default en;

export const { useText } = defineTexts<typeof en>('settings');
