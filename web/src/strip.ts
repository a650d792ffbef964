import { element, make } from "./page";
import { language, tr } from "./strings";
import { STEPS_PER_SECOND } from "./structs";
import type { Volley } from "./world";

const STEP = 0.25;
const LONGEST = 10;
const PITCH = 32;

const secondsText = (seconds: number): string => tr("{0} s", seconds.toLocaleString(language));

/** A volley's charges along the seconds after its firing. A drag, or an arrow key, changes a delay. */
export class Strip {
  onRetime: (charge: number, delay: number) => void = () => undefined;
  onRemove: (charge: number) => void = () => undefined;
  private delays: number[] = [];
  private shown = "";
  private seconds = 0;
  private chosen = 0;

  constructor() {
    element("unstick").onclick = (): void => this.onRemove(this.chosen);
    addEventListener("resize", () => this.arrange());
  }

  show({ charges, firedFrame }: Volley, frame: number): void {
    const wanted = charges.map(({ delay, isPrimed }) => [delay, isPrimed]).join();
    element("volley").hidden = charges.length === 0;
    if (wanted !== this.shown) {
      this.shown = wanted;
      if (charges.length !== this.delays.length) {
        this.chosen = charges.length - 1;
        element("discs").replaceChildren(...charges.flatMap((_, charge) => [make("i"), this.discOf(charge)]));
      }
      this.delays = charges.map(({ delay }) => delay);
      // It leaves room to drag the last charge later.
      this.seconds = Math.min(Math.ceil(Math.max(2, ...this.delays)) + 2, LONGEST);
      this.discs.forEach((disc, charge) => disc.classList.toggle("primed", charges[charge]?.isPrimed !== 0));
      this.arrange();
    }
    const since = (frame - firedFrame) / STEPS_PER_SECOND;
    element("playhead").hidden = firedFrame < 0 || since > this.seconds;
    element("playhead").style.left = `${(100 * since) / this.seconds}%`;
  }

  private get discs(): HTMLElement[] {
    return [...element("discs").querySelectorAll("button")];
  }

  private get pixelsASecond(): number {
    return element("strip").clientWidth / this.seconds;
  }

  private snapped(delay: number): number {
    return Math.min(Math.max(Math.round(delay / STEP) * STEP, 0), this.seconds);
  }

  private discOf(charge: number): HTMLElement {
    const disc = make("button", String(charge + 1));
    disc.onpointerdown = (press): void => {
      const before = this.delays[charge] ?? 0;
      disc.setPointerCapture(press.pointerId);
      this.chosen = charge;
      this.arrange();
      disc.onpointermove = ({ clientX }): void => {
        this.delays[charge] = this.snapped(before + (clientX - press.clientX) / this.pixelsASecond);
        this.arrange();
      };
      disc.onlostpointercapture = (): void => {
        disc.onpointermove = null;
        if (this.delays[charge] !== before) {
          this.onRetime(charge, this.delays[charge] ?? 0);
        }
      };
    };
    disc.onkeydown = ({ key }): void => {
      const steps = Number(key === "ArrowRight") - Number(key === "ArrowLeft");
      if (steps !== 0) {
        this.onRetime(charge, this.snapped((this.delays[charge] ?? 0) + steps * STEP));
      } else if (key === "Delete") {
        this.onRemove(charge);
      }
    };
    return disc;
  }

  /** Each disc takes the lane in which it comes nearest to its time, and a line leads back to that. */
  private arrange(): void {
    const { discs, pixelsASecond } = this;
    const stems = element("discs").querySelectorAll("i");
    const freeFrom = new Array<number>(Number(getComputedStyle(element("volley")).getPropertyValue("--lanes"))).fill(0);
    for (const [charge, delay] of [...this.delays.entries()].sort(([, a], [, b]) => a - b)) {
      const time = Math.min(delay, this.seconds) * pixelsASecond;
      const places = freeFrom.map((free) => Math.max(free, time));
      const x = Math.min(...places);
      const lane = places.indexOf(x);
      freeFrom[lane] = x + PITCH;
      Object.assign(discs[charge] ?? {}, { title: secondsText(delay), ariaCurrent: String(charge === this.chosen) });
      Object.assign(discs[charge]?.style ?? {}, { left: `${Math.min(x, this.seconds * pixelsASecond)}px`, bottom: `${21 + lane * PITCH}px` });
      Object.assign(stems[charge]?.style ?? {}, { left: `${time}px`, width: `${x - time}px` });
    }
    const every = pixelsASecond < 36 ? 2 : 1;
    const ticks = Array.from({ length: Math.floor(this.seconds / every) + 1 }, (_, tick) => make("span", secondsText(tick * every)));
    ticks.forEach((tick, index) => (tick.style.left = `${index * every * pixelsASecond}px`));
    element("axis").replaceChildren(...ticks);
  }
}
