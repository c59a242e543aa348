export default {
  'level-first': { level: 'level', levels: 'levels', Level: 'Level' },
  'level-last': { level: 'layer', levels: 'layers', Level: 'Layer' },
};
