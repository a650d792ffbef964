import { tr, type Text } from "./strings";

/** An element of page.html. */
export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** A new element, whose text stays text. */
export function make<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, textContent = ""): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { textContent });
}

/** Leaves the element alone if it has that text already, which spares a layout in each frame. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) {
    target.textContent = text;
  }
}

/** Gives elements their texts, by their ids. */
export function label(texts: Record<string, Text>): void {
  Object.entries(texts).forEach(([id, text]) => setText(element(id), tr(text)));
}

/** From base 64, and then inflated. */
export async function unpacked(text: string): Promise<Uint8Array> {
  const deflated = await (await fetch(`data:application/octet-stream;base64,${text}`)).blob();
  return new Uint8Array(await new Response(deflated.stream().pipeThrough(new DecompressionStream("deflate"))).arrayBuffer());
}
