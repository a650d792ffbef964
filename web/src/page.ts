/** An element of page.html. */
export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** Leaves the element alone if it has that text already, which spares a layout in each frame. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) {
    target.textContent = text;
  }
}

/** From base 64, and then inflated. */
export async function unpacked(text: string): Promise<Uint8Array> {
  const deflated = await (await fetch(`data:application/octet-stream;base64,${text}`)).blob();
  return new Uint8Array(await new Response(deflated.stream().pipeThrough(new DecompressionStream("deflate"))).arrayBuffer());
}
