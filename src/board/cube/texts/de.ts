import type { Translation } from '../../../web/kit/i18n/define-texts.ts';
import type en from './en.ts';

export default {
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
} satisfies Translation<typeof en>;
