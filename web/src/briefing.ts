import { offerBest, starsText } from "./bests";
import { goToMenu, goToNextLevel, hasMenu, hasNextLevel } from "./menu";
import { element, label, make, setText } from "./page";
import { authored, tr, type Text } from "./strings";
import { Outcome, STEPS_PER_SECOND } from "./structs";
import type { Challenge } from "./world";

const VERDICTS: Partial<Record<Outcome, Text>> = {
  [Outcome.Won]: "Well done!",
  [Outcome.Spoilt]: "That was to be spared",
  [Outcome.Overspent]: "You used too many tools",
  [Outcome.OutOfTools]: "You are out of tools",
  [Outcome.OutOfTime]: "Time is up",
};

function thresholdsOf({ toolsForStars }: Challenge): string {
  const [all = 0] = toolsForStars;
  const parts = toolsForStars
    .map((most, index) => ({ stars: "★".repeat(index + 1), most: Math.min(most, all) }))
    .filter(({ most }, index, grades) => most > (grades[index + 1]?.most ?? -1))
    .map(({ stars, most }) => `${stars} ${tr("up to {0}", String(most))}`.replaceAll(" ", "\u00a0"));
  return tr("Tools for the stars: {0}", parts.reverse().join(" · "));
}

/** A challenge's panel and its result. The level's words only ever become text nodes. */
export class Briefing {
  private shownOutcome = Outcome.Open;

  constructor(challenge: Challenge) {
    const hints = challenge.hints.map(authored);
    document.title = authored(challenge.title) || document.title;
    setText(element("title"), authored(challenge.title));
    setText(element("text"), authored(challenge.text));
    setText(element("thresholds"), thresholdsOf(challenge));
    for (const { text } of [...challenge.goals, ...challenge.spare]) {
      element("goals").append(Object.assign(make("li", authored(text)), { hidden: !text }));
    }
    label({ hint: "Hint", plan: "Plan", all: "Challenges", next: "Next challenge", again: "Try again", look: "Look around", share: "Plan" });
    element("hint").hidden = hints.length === 0;
    element("hint").onclick = (): void => {
      element("hints").appendChild(make("li", hints.shift())).scrollIntoView({ block: "nearest" });
      element<HTMLButtonElement>("hint").disabled = hints.length === 0;
    };
    Object.assign(element("all"), { hidden: !hasMenu, onclick: goToMenu });
    element("title").onclick = (): unknown => element("challenge").classList.toggle("folded");
    element("next").onclick = goToNextLevel;
    element("look").onclick = (): unknown => (element("result").hidden = true);
    element("challenge").hidden = false;
  }

  /** A win by a plan that is only watched is not the player's own. */
  show(challenge: Challenge, frame: number, isWatched: boolean): void {
    const marks = [...challenge.goals.map(({ holds }) => (holds ? "met" : "")), ...challenge.spare.map(({ holds }) => (holds ? "met" : "failed"))];
    [...element("goals").children].forEach((item, index) => (item.className = marks[index] ?? ""));
    const secondsLeft = Math.round(Math.max(0, challenge.lastFrame - frame) / STEPS_PER_SECOND);
    setText(element("clock"), `${tr("{0} s left", String(secondsLeft))} · ${tr("Tools used: {0}", String(challenge.toolsUsed))}`);
    document.body.classList.toggle("started", challenge.toolsUsed > 0);
    if (challenge.outcome !== this.shownOutcome) {
      this.shownOutcome = challenge.outcome;
      this.showResult(challenge, isWatched);
    }
  }

  private showResult({ outcome, title, stars, toolsUsed, goals, spare }: Challenge, isWatched: boolean): void {
    const verdict = VERDICTS[this.shownOutcome];
    element("result").hidden = !verdict;
    if (!verdict) {
      return;
    }
    const isWon = outcome === Outcome.Won;
    const unmet = (outcome === Outcome.Spoilt ? spare : goals).filter(({ holds, text }) => !holds && text);
    const lines = isWon ? [tr("Tools used: {0}", String(toolsUsed))] : unmet.map(({ text }) => `✕ ${authored(text)}`);
    if (isWon && !isWatched && !offerBest(title, { stars, tools: toolsUsed }) && hasMenu) {
      lines.push(tr("This browser does not let the page keep your results."));
    }
    setText(element("verdict"), tr(verdict));
    setText(element("stars"), starsText(stars));
    setText(element("reason"), lines.join("\n"));
    element("next").hidden = !isWon || !hasNextLevel;
    document.exitPointerLock?.();
  }
}
