import { EventType, type WorldEvent } from "./structs";

/** Thuds, blasts, quakes and wind, as bursts of filtered noise. A browser allows sound only after the first touch or click. */
export class Sound {
  private audio: { context: AudioContext; noise: AudioBuffer; output: AudioNode } | null = null;
  private quietUntil = 0;
  private nextSwell = 0;

  constructor() {
    addEventListener("pointerup", () => this.start(), { once: true });
  }

  /** Plays the loudest of a step's events. */
  play(events: WorldEvent[]): void {
    const gap = 0.06;
    const loudest = events.filter(({ type }) => type >= EventType.Impact).reduce((most, { energy }) => Math.max(most, energy), 0);
    const isBlast = events.some(({ type }) => type === EventType.Blast);
    if (!this.audio || loudest < 200 || (!isBlast && this.audio.context.currentTime < this.quietUntil)) {
      return;
    }
    const weight = Math.min(1, Math.log10(loudest / 100) / 4.5);
    this.burst(weight ** 2, isBlast ? 1.5 : 0.12 + 0.9 * weight ** 2, 1400 - 1150 * weight);
    this.quietUntil = this.audio.context.currentTime + gap;
  }

  /** Keeps the ground rumbling and the wind rushing. They are in m/s² and m/s. */
  sustain(ground: number, wind: number): void {
    if (this.audio && ground + wind > 0 && this.audio.context.currentTime >= this.nextSwell) {
      this.nextSwell = this.audio.context.currentTime + 0.1;
      this.burst(Math.min(0.3 * ground, 1), 1.2, 70);
      this.burst(Math.min(wind ** 2 / 30000, 0.1), 2, 250 + 8 * wind);
    }
  }

  private burst(loudness: number, seconds: number, frequency: number): void {
    const faintest = 0.001;
    if (!this.audio || loudness <= faintest) {
      return;
    }
    const { context, noise, output } = this.audio;
    const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
    const gain = new GainNode(context);
    gain.gain.setValueAtTime(loudness, context.currentTime).exponentialRampToValueAtTime(faintest, context.currentTime + seconds);
    source.connect(new BiquadFilterNode(context, { frequency })).connect(gain).connect(output);
    source.start(0, Math.random(), seconds);
  }

  private start(): void {
    const context = new AudioContext();
    const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    noise.copyToChannel(Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1), 0);
    const output = new DynamicsCompressorNode(context);
    output.connect(context.destination);
    this.audio = { context, noise, output };
  }
}
