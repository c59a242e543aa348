import type { Move } from '../../../game/move.ts';
import { settingsStore } from '../preferences/settings-store.ts';

interface Tone {
  readonly hertz: number;
  readonly seconds: number;
  readonly delay?: number;
  /** The pitch falls at once, which the ear takes for wood. */
  readonly knock?: boolean;
}

const knock = (hertz: number, delay = 0): Tone => ({ hertz, delay, seconds: 0.09, knock: true });
const chime = (...notes: number[]): Tone[] =>
  notes.map((hertz, index) => ({ hertz, delay: 0.1 + index * 0.11, seconds: 0.45 }));

/** Made in the browser, so there are no files to load. */
const SOUNDS = {
  move: [knock(340)],
  capture: [knock(480), knock(260, 0.055)],
  check: [knock(340), ...chime(784)],
  end: chime(587, 494, 392),
  success: chime(523, 659, 784),
  error: chime(233, 196),
  notify: chime(659, 880),
  lowTime: chime(988, 988),
} satisfies Record<string, readonly Tone[]>;

export type SoundName = keyof typeof SOUNDS;

const KNOCK_VOLUME = 0.22;
const CHIME_VOLUME = 0.05;
const SILENCE = 0.0001;
let context: AudioContext | undefined;

function playTone(audio: AudioContext, { hertz, seconds, delay = 0, knock }: Tone): void {
  const start = audio.currentTime + delay;
  const end = start + seconds;
  const oscillator = new OscillatorNode(audio, { type: knock ? 'triangle' : 'sine' });
  const envelope = new GainNode(audio, { gain: 0 });
  oscillator.frequency.setValueAtTime(hertz, start);
  if (knock) oscillator.frequency.exponentialRampToValueAtTime(hertz / 3, end);
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(knock ? KNOCK_VOLUME : CHIME_VOLUME, start + 0.004);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(end);
}

export function playSound(name: SoundName): void {
  if (!settingsStore.get().sound || typeof AudioContext === 'undefined') return;
  // Before the first click a browser holds sounds back, and would play them all at once later.
  if (navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  if (context.state === 'suspended') context.resume().catch(() => undefined);
  for (const tone of SOUNDS[name]) playTone(context, tone);
}

export function playMoveSound({ san, captured }: Pick<Move, 'san' | 'captured'>): void {
  if (san.includes('+')) playSound('check');
  else playSound(captured ? 'capture' : 'move');
}
