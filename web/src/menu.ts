import { bestOf, starsText } from "./bests";
import { element, make, setText, unpacked } from "./page";
import { authored, tr } from "./strings";

export interface PageLevel {
  name: string;
  /** Of its challenge, and of that challenge's first goal. Both are empty without one. */
  title: string;
  task: string;
  picture: string;
  scenario: string | null;
  files: Record<string, string>;
}

const LEVELS = JSON.parse(element("level").textContent ?? "") as PageLevel[];

/** The address names the level, from 1, so the browser's Back button leads to the start screen. */
const NUMBER = LEVELS.length > 1 ? Number(location.hash.slice(1)) : 1;

/** None at the start screen. */
export const chosenLevel: PageLevel | undefined = LEVELS[NUMBER - 1];
export const hasMenu = LEVELS.length > 1;
export const hasNextLevel = NUMBER < LEVELS.length;

export function goToMenu(): void {
  location.hash = "";
}

export function goToNextLevel(): void {
  location.hash = String(NUMBER + 1);
}

async function cardOf({ name, title, task, picture }: PageLevel, index: number): Promise<HTMLElement> {
  const card = Object.assign(make("a"), { href: `#${index + 1}` });
  const best = bestOf(title);
  if (picture) {
    card.append(Object.assign(make("img"), { alt: "", src: URL.createObjectURL(new Blob([(await unpacked(picture)).slice()])) }));
  }
  card.append(make("strong", `${index + 1}. ${authored(title) || name}`), make("span", authored(task)));
  if (title) {
    card.append(make("b", `${starsText(best?.stars ?? 0)} ${best ? tr("Tools used: {0}", String(best.tools)) : ""}`));
  }
  return card;
}

export async function showMenu(): Promise<void> {
  const titles = LEVELS.map(({ title }) => title).filter(Boolean);
  const stars = titles.reduce((sum, title) => sum + (bestOf(title)?.stars ?? 0), 0);
  document.title = tr("Challenges");
  setText(element("menu-title"), tr("Challenges"));
  setText(element("total"), titles.length > 0 ? `★ ${stars} / ${3 * titles.length}` : "");
  element("cards").append(...(await Promise.all(LEVELS.map(cardOf))));
  element("loading").hidden = true;
  element("menu").hidden = false;
}
