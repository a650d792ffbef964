import { element, setText } from "./page";
import { GRADES } from "./strain";
import { authored, language, tr, type Text } from "./strings";
import { FreeTool, Outcome, STEPS_PER_SECOND, type Info } from "./structs";
import { FREE_TOOLS, GEAR, type Tool } from "./tools";
import { hasStarted, type Challenge } from "./world";

const VERDICTS: Partial<Record<Outcome, Text>> = {
  [Outcome.Won]: "Well done!",
  [Outcome.Spoilt]: "That was to be spared",
  [Outcome.Overspent]: "You used too many tools",
  [Outcome.OutOfTools]: "You are out of tools",
  [Outcome.OutOfTime]: "Time is up",
};

const MOUSE_HELP: Text[] = [
  "Drag to orbit, drag with the right button to pan, and turn the wheel to zoom. H resets the view.",
  "A click uses the tool. 1 to 0 choose one, and F fires the charges.",
  "P pauses, the slider rewinds, and R starts again. V is the engineer's view.",
  "W, A, S and D walk, and Space jumps. Esc frees the mouse.",
];
const TOUCH_HELP: Text[] = [
  "One finger orbits, and two pan and zoom.",
  "A tap uses the tool. Hold your finger down to see where it will act.",
  "The slider rewinds. While you walk, the stick moves you.",
];

export interface HudState {
  info: Info;
  challenge: Challenge | null;
  isPaused: boolean;
  isWalking: boolean;
  hasCharges: boolean;
}

const secondsOf = (frames: number, digits: number): string =>
  (frames / STEPS_PER_SECOND).toLocaleString(language, { minimumFractionDigits: digits, maximumFractionDigits: digits });

/** The buttons and texts over the picture. The level's words only ever become text nodes. */
export class Hud {
  private readonly tools: Tool[];
  private chosen = 0;
  private noticeTimer = 0;
  private shownOutcome = Outcome.Open;

  constructor(challenge: Challenge | null) {
    this.tools = challenge ? GEAR.filter((_, gear) => challenge.toolsGiven[gear]) : FREE_TOOLS;
    const labels: Record<string, Text> = {
      restart: "Restart", loads: "Engineer's view", jump: "Jump", fire: "Fire the charges", again: "Try again", look: "Look around",
      "controls-title": "Controls", close: "Close", "load-name": "Load, as a share of the limit",
    };
    Object.entries(labels).forEach(([id, text]) => setText(element(id), tr(text)));
    for (const [id, text] of [["frame", "Rewind"], ["home", "Reset the view"], ["help", "Controls"]] as const) {
      element(id).ariaLabel = element(id).title = tr(text);
    }
    for (const [id, text] of [["delay", "Delay: {0} s"], ["size", "Size: {0} m"]] as const) {
      const label = (): void => setText(element(`${id}-name`), tr(text, element<HTMLInputElement>(id).valueAsNumber.toLocaleString(language)));
      element(id).oninput = label;
      label();
    }
    for (const line of matchMedia("(pointer: coarse)").matches ? TOUCH_HELP : MOUSE_HELP) {
      element("lines").append(Object.assign(document.createElement("p"), { textContent: tr(line) }));
    }
    element("help").onclick = element("close").onclick = (): unknown => (element("controls").hidden = !element("controls").hidden);
    for (const { from, color } of GRADES) {
      const textContent = `≥ ${from.toLocaleString(language, { style: "percent" })}`;
      element("grades").appendChild(Object.assign(document.createElement("span"), { textContent })).style.background = color.getStyle();
    }
    element("look").onclick = (): unknown => (element("result").hidden = true);
    this.tools.forEach(({ name }, index) => {
      const button = element("tools").appendChild(document.createElement("button"));
      button.append(tr(name), document.createElement("small"));
      button.onclick = (): void => this.choose(index);
    });
    this.choose(0);
    if (challenge) {
      document.title = authored(challenge.title) || document.title;
      setText(element("title"), authored(challenge.title));
      setText(element("text"), authored(challenge.text));
      for (const goal of [...challenge.goals, ...challenge.spare]) {
        element("goals").append(Object.assign(document.createElement("li"), { textContent: authored(goal.text), hidden: !goal.text }));
      }
    }
    element("challenge").hidden = !challenge;
  }

  get isResultShown(): boolean {
    return !element("result").hidden;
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

  show({ info, challenge, isPaused, isWalking, hasCharges }: HudState): void {
    setText(element("walk"), tr(isWalking ? "Orbit" : "Walk"));
    setText(element("pause"), tr(isPaused ? "Resume" : "Pause"));
    setText(element("seconds"), tr("{0} s", secondsOf(info.frame, 1)));
    Object.assign(element("frame"), { min: String(info.firstFrame), max: String(info.lastFrame), value: String(info.frame) });
    element("fire").hidden = !hasCharges;
    document.body.classList.toggle("walking", isWalking);
    if (challenge) {
      this.showChallenge(challenge, info);
    }
  }

  private showChallenge(challenge: Challenge, info: Info): void {
    const marks = [...challenge.goals.map(({ holds }) => (holds ? "met" : "")), ...challenge.spare.map(({ holds }) => (holds ? "met" : "failed"))];
    [...element("goals").children].forEach((item, index) => (item.className = marks[index] ?? ""));
    element("tools").querySelectorAll("small").forEach((count, index) => setText(count, String(challenge.toolsLeft[this.tools[index]?.id ?? 0])));
    setText(element("clock"), tr("{0} s left", secondsOf(Math.max(0, challenge.lastFrame - info.frame), 0)));
    document.body.classList.toggle("started", hasStarted(challenge));
    if (challenge.outcome === this.shownOutcome) {
      return;
    }
    this.shownOutcome = challenge.outcome;
    const verdict = VERDICTS[this.shownOutcome];
    element("result").hidden = !verdict;
    if (verdict) {
      setText(element("verdict"), tr(verdict));
      setText(element("stars"), "★".repeat(challenge.stars).padEnd(3, "☆"));
      document.exitPointerLock?.();
    }
  }
}
