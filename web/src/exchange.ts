import type { Game } from "./game";
import { element, label, make, setText } from "./page";
import { WorldError } from "./world";

/** Connects the panel in which a plan is handed on, or taken in. */
export function connectExchange(game: Game): void {
  const field = element<HTMLTextAreaElement>("plan-text");
  const file = element<HTMLInputElement>("file");
  const attempt = (action: () => void): void => {
    try {
      setText(element("refusal"), "");
      action();
    } catch (error) {
      if (!(error instanceof WorldError)) {
        throw error;
      }
      setText(element("refusal"), error.message);
    }
  };
  const follow = (plan: Uint8Array): void =>
    attempt(() => {
      game.watch(plan);
      element("exchange").hidden = true;
    });
  label({
    "exchange-title": "Plan", "exchange-text": "This text is your plan. Paste another one over it to watch that.",
    follow: "Play it", copy: "Copy", save: "Save", open: "Open", leave: "Close",
  });
  element("plan").onclick = element("share").onclick = (): void => {
    element("exchange").hidden = false;
    attempt(() => (field.value = game.world.plan()));
  };
  field.onfocus = (): void => field.select();
  // What is typed here is no command.
  field.onkeydown = (event): void => event.stopPropagation();
  element("leave").onclick = (): unknown => (element("exchange").hidden = true);
  element("follow").onclick = (): void => follow(new TextEncoder().encode(field.value));
  element("copy").onclick = (): void => {
    // Where the browser keeps the clipboard from a page, the text is at least selected.
    field.select();
    navigator.clipboard?.writeText(field.value).catch(() => undefined);
  };
  element("save").onclick = (): void =>
    Object.assign(make("a"), { download: "plan.txt", href: `data:text/plain,${encodeURIComponent(`${field.value}\n`)}` }).click();
  element("open").onclick = (): void => file.click();
  file.onchange = async (): Promise<void> => {
    const bytes = await file.files?.[0]?.arrayBuffer();
    file.value = "";
    if (bytes) {
      follow(new Uint8Array(bytes));
    }
  };
}
