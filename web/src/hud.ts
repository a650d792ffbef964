import { Briefing } from "./briefing";
import { element, label, make, setText } from "./page";
import { GRADES } from "./strain";
import { language, tr, type Text } from "./strings";
import { Strip } from "./strip";
import { FreeTool, STEPS_PER_SECOND, type Info } from "./structs";
import { FREE_TOOLS, GEAR, type Tool } from "./tools";
import type { Challenge, Volley } from "./world";

const MOUSE_HELP: Text[] = [
  "Drag to orbit, drag with the right button to pan, and turn the wheel to zoom. H resets the view.",
  "A click uses the tool. 1 to 0 choose one, and F fires the charges.",
  "Drag a charge along the strip of time to change its delay. ↶ or Z takes the last step back.",
  "P pauses, the slider rewinds, and R starts again. V is the engineer's view.",
  "W, A, S and D walk, and Space jumps. Esc frees the mouse.",
];
const TOUCH_HELP: Text[] = [
  "One finger orbits, and two pan and zoom.",
  "A tap uses the tool. Hold your finger down to see where it will act.",
  "Drag a charge along the strip of time to change its delay. ↶ or Z takes the last step back.",
  "The slider rewinds. While you walk, the stick moves you.",
];

export interface HudState {
  info: Info;
  challenge: Challenge | null;
  isPaused: boolean;
  isWalking: boolean;
  isWatched: boolean;
  hasCharges: boolean;
  volley: Volley;
}

/** The buttons and texts over the picture. */
export class Hud {
  readonly strip = new Strip();
  private readonly briefing: Briefing | null;
  private readonly tools: Tool[];
  private chosen = 0;
  private wasHolding = false;
  private noticeTimer = 0;

  constructor(challenge: Challenge | null) {
    this.tools = challenge ? GEAR.filter((_, gear) => challenge.toolsGiven[gear]) : FREE_TOOLS;
    this.briefing = challenge && new Briefing(challenge);
    label({
      restart: "Restart", loads: "Engineer's view", jump: "Jump", "controls-title": "Controls", close: "Close", "load-name": "Load, as a share of the limit",
    });
    const signs = { frame: "Rewind", home: "Reset the view", help: "Controls", back: "Take the last step back", unstick: "Take the charge off" } as const;
    for (const [id, text] of Object.entries(signs)) {
      element(id).ariaLabel = element(id).title = tr(text);
    }
    for (const [id, text] of [["delay", "Delay: {0} s"], ["size", "Size: {0} m"]] as const) {
      const name = (): void => setText(element(`${id}-name`), tr(text, element<HTMLInputElement>(id).valueAsNumber.toLocaleString(language)));
      element(id).oninput = name;
      name();
    }
    for (const line of matchMedia("(pointer: coarse)").matches ? TOUCH_HELP : MOUSE_HELP) {
      element("lines").append(make("p", tr(line)));
    }
    element("help").onclick = element("close").onclick = (): unknown => (element("controls").hidden = !element("controls").hidden);
    for (const { from, color } of GRADES) {
      element("grades").appendChild(make("span", from.toLocaleString(language, { style: "percent" }))).style.background = color.getStyle();
    }
    this.tools.forEach(({ name }, index) => {
      const button = element("tools").appendChild(document.createElement("button"));
      button.append(tr(name), document.createElement("small"));
      button.onclick = (): void => this.choose(index);
    });
    this.choose(0);
  }

  /** While one is, a click on the picture uses no tool. */
  get isPanelShown(): boolean {
    return !element("result").hidden || !element("exchange").hidden;
  }

  get tool(): Tool | undefined {
    return this.tools[this.chosen];
  }

  get delay(): number {
    return element<HTMLInputElement>("delay").valueAsNumber;
  }

  /** The radius of a blast, or of a ball of ground. */
  get size(): number {
    return element<HTMLInputElement>("size").valueAsNumber;
  }

  choose(index: number): void {
    this.chosen = index < this.tools.length ? index : this.chosen;
    [...element("tools").children].forEach((button, own) => (button.ariaPressed = String(own === this.chosen)));
    element("delay-field").hidden = this.tool?.name !== "Charge";
    element("size-field").hidden = this.tool?.id !== FreeTool.Blast && this.tool?.id !== FreeTool.Dig;
  }

  notify(text: string): void {
    setText(element("notice"), text);
    clearTimeout(this.noticeTimer);
    this.noticeTimer = window.setTimeout(() => setText(element("notice"), ""), 4000);
  }

  show({ info, challenge, isPaused, isWalking, isWatched, hasCharges, volley }: HudState): void {
    const seconds = (info.frame / STEPS_PER_SECOND).toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
    const firing = hasCharges ? "Fire the charges" : "Let it come";
    label({ walk: isWalking ? "Orbit" : "Walk", pause: isPaused ? "Resume" : "Pause", fire: info.isHolding ? "Put it down" : firing });
    setText(element("seconds"), tr("{0} s", seconds));
    Object.assign(element("frame"), { min: String(info.firstFrame), max: String(info.lastFrame), value: String(info.frame) });
    element("fire").hidden = !hasCharges && !info.isHolding && !challenge?.awaitsOrdeal;
    document.body.classList.toggle("walking", isWalking);
    if (info.isHolding && !this.wasHolding && !isWalking && !isWatched) {
      this.notify(tr("Click or tap where it is to go."));
    }
    this.wasHolding = info.isHolding !== 0;
    this.strip.show(volley, info.frame);
    if (challenge) {
      element("tools").querySelectorAll("small").forEach((count, index) => setText(count, String(challenge.toolsLeft[this.tools[index]?.id ?? 0])));
      this.briefing?.show(challenge, info.frame, isWatched);
    }
  }
}
