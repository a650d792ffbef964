import { EventType, type WorldEvent } from "./structs";

/** Thuds and blasts, as bursts of filtered noise. A browser allows sound only after the first touch or click. */
export class Sound {
  private audio: { context: AudioContext; noise: AudioBuffer; output: AudioNode } | null = null;
  private quietUntil = 0;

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
    const { context, noise, output } = this.audio;
    const weight = Math.min(1, Math.log10(loudest / 100) / 4.5);
    const seconds = isBlast ? 1.5 : 0.12 + 0.9 * weight ** 2;
    const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
    const gain = new GainNode(context);
    gain.gain.setValueAtTime(weight ** 2, context.currentTime).exponentialRampToValueAtTime(0.001, context.currentTime + seconds);
    source.connect(new BiquadFilterNode(context, { frequency: 1400 - 1150 * weight })).connect(gain).connect(output);
    source.start(0, Math.random(), seconds);
    this.quietUntil = context.currentTime + gap;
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
