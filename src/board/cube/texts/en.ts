export default {
  cube: 'The cube. Drag or use the arrow keys to turn it; plus and minus zoom.',
  camera: 'Camera',
  preset: {
    angled: 'View at an angle',
    front: 'View from the front',
    side: 'View from the side',
    top: 'View from above',
  },
  spacing: 'Level spacing',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  reset: 'Reset the view',
  focusLevel: 'Focus on {{name}} and fade the rest',
  whichCell: 'Which cell?',
  failure: {
    unsupported: 'The cube needs WebGL 2, which this browser lacks or has switched off.',
    lost: 'The browser has stopped the cube’s graphics.',
    flatWorks: 'The flat views work without it.',
    restart: 'Restart the cube',
  },
};
