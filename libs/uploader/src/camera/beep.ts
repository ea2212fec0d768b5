const LENGTH_S = 0.12;
const PITCH_HZ = { tick: 660, taken: 1320 };

/** For someone too far away to read the screen. Where sound is unavailable, nothing happens. */
export function beep(kind: keyof typeof PITCH_HZ): void {
  if (typeof AudioContext === 'undefined') return;
  const context = new AudioContext();
  const tone = new OscillatorNode(context, { frequency: PITCH_HZ[kind] });
  const volume = new GainNode(context);
  volume.gain.setValueAtTime(0.15, 0).exponentialRampToValueAtTime(0.001, LENGTH_S);
  tone.connect(volume).connect(context.destination);
  tone.start();
  tone.stop(LENGTH_S);
  // A context that the browser keeps silent never reaches the tone's end.
  setTimeout(() => void context.close(), 1000);
}
