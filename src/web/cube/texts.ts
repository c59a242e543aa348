import { defineTexts } from '../i18n/define-texts.ts';

export const { useText } = defineTexts(
  'cube',
  {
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
  },
  {
    cube: 'Der Würfel. Ziehen oder Pfeiltasten drehen ihn, Plus und Minus zoomen.',
    camera: 'Kamera',
    preset: {
      angled: 'Schräge Ansicht',
      front: 'Ansicht von vorn',
      side: 'Ansicht von der Seite',
      top: 'Ansicht von oben',
    },
    spacing: 'Abstand der Ebenen',
    zoomIn: 'Vergrößern',
    zoomOut: 'Verkleinern',
    reset: 'Ansicht zurücksetzen',
    focusLevel: 'Ebene {{name}} hervorheben',
    whichCell: 'Welches Feld?',
    failure: {
      unsupported: 'Der Würfel braucht WebGL 2. In diesem Browser fehlt es oder ist abgeschaltet.',
      lost: 'Der Browser hat die Grafik des Würfels angehalten.',
      flatWorks: 'Die flachen Ansichten funktionieren auch ohne.',
      restart: 'Würfel neu starten',
    },
  },
);
