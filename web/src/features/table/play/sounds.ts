import type { Cue } from "#lib/api/types.ts";

let audio: AudioContext | undefined;

/** A browser lets a page sound only once it has been touched. */
function context(): AudioContext | undefined {
  if (!audio && "userActivation" in navigator && !navigator.userActivation.hasBeenActive) return;
  if (!audio) {
    audio = new AudioContext();
    addEventListener("click", wake, { capture: true });
  }
  wake();
  return audio;
}

/** After a screen lock an iPhone's audio is "interrupted", and may resume only during a tap. */
function wake(): void {
  if (audio?.state !== "running") audio?.resume().catch(() => undefined);
}

function fading(output: AudioContext, at: number, volume: number, seconds: number): GainNode {
  const gain = new GainNode(output, { gain: 0 });
  gain.gain.setValueAtTime(volume, at);
  gain.gain.exponentialRampToValueAtTime(0.001, at + seconds);
  gain.connect(output.destination);
  return gain;
}

function tone(
  output: AudioContext,
  after: number,
  frequency: number,
  seconds: number,
  volume = 0.1,
) {
  const at = output.currentTime + after;
  const source = new OscillatorNode(output, { frequency, type: "triangle" });
  source.connect(fading(output, at, volume, seconds));
  source.start(at);
  source.stop(at + seconds);
}

/** A tile on the table: a burst of narrow noise over a low knock. */
function clack(output: AudioContext, after: number, volume = 0.7) {
  const at = output.currentTime + after;
  const buffer = output.createBuffer(1, output.sampleRate / 20, output.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  const source = new AudioBufferSourceNode(output, { buffer });
  const filter = new BiquadFilterNode(output, {
    type: "bandpass",
    frequency: 2000 + 500 * Math.random(),
    Q: 4,
  });
  source.connect(filter).connect(fading(output, at, volume, 0.05));
  source.start(at);
  tone(output, after, 210, 0.06, volume / 5);
}

function chime(output: AudioContext, frequencies: number[], seconds: number) {
  frequencies.forEach((frequency, index) => {
    tone(output, 0.09 * index, frequency, seconds);
  });
}

export type Sound = Cue["kind"] | "choice" | "payment";

/** The tunes keep to a pentatonic scale. */
const SOUNDS: Partial<Record<Sound, (output: AudioContext) => void>> = {
  deal(output) {
    for (let tile = 0; tile < 7; tile++) clack(output, 0.05 * tile + 0.02 * Math.random(), 0.3);
  },
  discard: (output) => {
    clack(output, 0.16);
  },
  call: (output) => {
    chime(output, [587, 440], 0.22);
  },
  riichi: (output) => {
    chime(output, [587, 880, 1175], 0.35);
  },
  win: (output) => {
    chime(output, [587, 659, 740, 880, 1175], 0.6);
  },
  payment(output) {
    for (let coin = 0; coin < 4; coin++)
      tone(output, 0.75 + 0.07 * coin, coin % 2 ? 2349 : 1760, 0.12, 0.04);
  },
  choice: (output) => {
    tone(output, 0.25, 988, 0.25, 0.06);
  },
};

export function play(sound: Sound): void {
  const output = SOUNDS[sound] && context();
  if (output) SOUNDS[sound]?.(output);
}
