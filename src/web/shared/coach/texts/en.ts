import sentences from '../../../../review/english.ts';

export default {
  ...sentences,
  coach: {
    takeBack: 'Take it back',
    playOn: 'Play on',
  },
};
