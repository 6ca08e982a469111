// Sounds, synthesised. Shots climb a pentatonic scale as the board empties.

const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];

const audio = new AudioContext();
// Safari lets sound start only while it is handling a tap or a key.
for (const type of ["pointerup", "keydown"]) addEventListener(type, () => audio.resume());

/**
 * @param {number} semitones above G4
 * @param {{delay?: number, seconds?: number, glide?: number}} shape
 */
function pluck(semitones, { delay = 0, seconds = 0.16, glide = 1 } = {}) {
  const start = audio.currentTime + delay;
  const frequency = 392 * 2 ** (semitones / 12);
  const tone = new OscillatorNode(audio, { type: "triangle", frequency });
  const level = new GainNode(audio, { gain: 0 });
  tone.frequency.setValueAtTime(frequency, start);
  tone.frequency.exponentialRampToValueAtTime(frequency * glide, start + seconds);
  level.gain.setValueAtTime(0, start);
  level.gain.linearRampToValueAtTime(0.18, start + 0.006);
  level.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  tone.connect(level).connect(audio.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

/**
 * @param {import("./senses.js").Cue} name
 * @param {number} progress
 */
export function playSound(name, progress) {
  if (name === "shot") pluck(SCALE[Math.floor(progress * (SCALE.length - 1))], { glide: 1.06 });
  else if (name === "bump") pluck(-15, { seconds: 0.24, glide: 0.6 });
  else {
    const notes = name === "hint" ? [12, 19] : [12, 16, 19, 24];
    notes.forEach((note, place) => pluck(note, { delay: place * 0.09, seconds: 0.45 }));
  }
}
