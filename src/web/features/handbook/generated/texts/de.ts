import type { Translation } from '../../../../kit/i18n/define-texts.ts';
import type en from './en.ts';

export default {
  kingLead: 'Um ihn geht das Spiel. Sein Buchstabe ist K.',
  piece: {
    lead_one: 'Der Buchstabe dieser Figur ist {{letter}}. Die Engine schätzt sie auf einen Bauern.',
    lead_other:
      'Der Buchstabe dieser Figur ist {{letter}}. Die Engine schätzt sie auf {{count, number}} Bauern.',
    slides: 'Sie gleitet beliebig weit {{lines}}.',
    line: { rook: 'gerade', bishop: 'diagonal', unicorn: 'raumdiagonal' },
    leaps:
      'Sie springt {{leaps}}: so viele Felder entlang der drei Achsen, in jeder Reihenfolge und Richtung.',
    capture:
      'Eine gegnerische Figur auf jedem Feld, auf das sie ziehen kann. Deren Feld wird besetzt.',
    slideBlocking: 'Wenn sie gleitet, müssen alle Felder auf dem Weg frei sein.',
    leapBlocking:
      'Ein Sprung geht über alles hinweg. Nur eine eigene Figur auf dem Zielfeld verhindert ihn.',
    lines: 'Bahnen: bis zu {{number}}.',
    jumps: 'Sprünge: bis zu {{number}}.',
  },
  colour: {
    keeps: 'Die Farbe bleibt die ganze Partie über dieselbe.',
    changes: 'Die Farbe wechselt mit jedem Zug.',
    both: 'Manche Züge wechseln die Farbe, andere behalten sie.',
  },
  pawn: {
    lead: 'Die Schritte hier gelten für Weiß. Für Schwarz ist vorwärts die Gegenrichtung.',
    leadTurned:
      'Die Schritte hier gelten für Weiß. Für Schwarz ist vorwärts die Gegenrichtung, und aufwärts ist abwärts.',
    steps: 'Ein Schritt: {{steps}}.',
    doubleStep:
      'Von Reihe {{white}} (Schwarz: {{black}}) darf er den Schritt „{{step}}“ zweimal machen, wenn beide Felder frei sind.',
    noCaptures: 'Er schlägt nie.',
    blocking: 'Er zieht nur auf ein freies Feld und schlägt nur, wo eine gegnerische Figur steht.',
    directions: '{{moves}} zum Ziehen und {{captures}} zum Schlagen.',
  },
  board: {
    lead: '{{name}} wird auf {{size}} Feldern gespielt. Drei Koordinaten benennen jedes davon.',
    cells:
      'Es gibt {{number}} Felder: von Weiß aus gesehen die Linien {{files}} von links, die Reihen {{ranks}} von vorn und die {{levels}} {{names}} von unten. Die Farben wechseln entlang aller drei Achsen. Die untere linke Ecke von Weiß ist {{corner}}, und sie ist {{shade}}.',
    flatCells:
      'Es gibt {{number}} Felder, alle auf einer {{level}}: von Weiß aus gesehen die Linien {{files}} von links und die Reihen {{ranks}} von vorn. Die linke Ecke von Weiß ist {{corner}}, und sie ist {{shade}}.',
    dark: 'dunkel',
    light: 'hell',
    'level-first':
      'Ein Zug besteht aus dem Buchstaben der Figur, ihrem Feld, einem Strich oder x und ihrem neuen Feld, etwa {{example}}. Bauern haben keinen Buchstaben.',
    'level-last':
      'Ein Zug besteht aus dem Buchstaben der Figur und ihrem neuen Feld, etwa {{example}}. Bauern haben keinen Buchstaben. Passen zwei Figuren, wird die ziehende mit Linie, Reihe oder Feld genannt.',
  },
  setupLead: 'Wo die Figuren beginnen. {{side}} zieht zuerst, dann wird abwechselnd gezogen.',
  promotion: {
    never: 'In diesem Regelwerk wandeln sich Bauern nicht um.',
    where:
      'Weiß wandelt auf Reihe {{rank}} der {{level}} {{white}} um, Schwarz auf Reihe 1 der {{level}} {{black}}.',
    choice: '{{pieces}}, gleich was schon auf dem Brett steht. Der Bauer darf kein Bauer bleiben.',
  },
  castling: {
    lead: 'König und Turm können einmal in der Partie gemeinsam ziehen.',
    how: 'Ziehe den König zwei Felder auf den Turm zu. Der Turm landet auf dem Feld, das der König überquert hat. Die Tabelle zeigt die Felder von Weiß, die von Schwarz sind ihr Spiegelbild.',
    written: 'Geschrieben',
  },
  passant: {
    lead: 'Ein Doppelschritt bringt einen Bauern nicht am Angriff eines gegnerischen Bauern vorbei.',
    capture:
      'Im unmittelbar folgenden Zug darf jeder gegnerische Bauer, der das übersprungene Feld angreift, dorthin ziehen und den Bauern schlagen.',
  },
  dead: 'Über die Endspiele dieses Regelwerks ist nichts bekannt. Darum gilt nur König gegen König als tote Stellung.',
  values: {
    lead: 'Wie die Engine jede Figur einschätzt: nach der Zahl der Felder, die sie erreicht, falls die Regeldatei keinen Wert nennt.',
    piece: 'Figur',
    pawns: 'In Bauern',
  },
} satisfies Translation<typeof en>;
