import { element, setText } from "./page";
import { language, tr, type Text } from "./strings";
import { Outcome, STEPS_PER_SECOND, type Info } from "./structs";
import { FREE_TOOLS, GEAR, type Tool } from "./tools";
import { hasStarted, type Challenge } from "./world";

const VERDICTS: Partial<Record<Outcome, Text>> = {
  [Outcome.Won]: "Well done!",
  [Outcome.Spoilt]: "That was to be spared",
  [Outcome.Overspent]: "You used too many tools",
  [Outcome.OutOfTools]: "You are out of tools",
  [Outcome.OutOfTime]: "Time is up",
};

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
      restart: "Restart", loads: "Loads", jump: "Jump", fire: "Fire the charges", "delay-name": "Delay in seconds", again: "Try again", look: "Look around",
    };
    Object.entries(labels).forEach(([id, text]) => setText(element(id), tr(text)));
    element("frame").ariaLabel = element("frame").title = tr("Rewind");
    element("look").onclick = (): unknown => (element("result").hidden = true);
    this.tools.forEach(({ name }, index) => {
      const button = element("tools").appendChild(document.createElement("button"));
      button.append(tr(name), document.createElement("small"));
      button.onclick = (): void => this.choose(index);
    });
    this.choose(0);
    if (challenge) {
      document.title = challenge.title || document.title;
      setText(element("title"), challenge.title);
      setText(element("text"), challenge.text);
      for (const goal of [...challenge.goals, ...challenge.spare]) {
        element("goals").append(Object.assign(document.createElement("li"), { textContent: goal.text, hidden: !goal.text }));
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
    return Math.min(Math.max(element<HTMLInputElement>("delay").valueAsNumber || 0, 0), 10);
  }

  choose(index: number): void {
    this.chosen = index < this.tools.length ? index : this.chosen;
    [...element("tools").children].forEach((button, own) => (button.ariaPressed = String(own === this.chosen)));
    element("delay-field").hidden = this.tool?.name !== "Charge";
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
