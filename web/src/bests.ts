export interface Best {
  stars: number;
  tools: number;
}

const keyOf = (title: string): string => `corbel-best:${title}`;

export const starsText = (stars: number): string => "★".repeat(stars).padEnd(3, "☆");

/** The best result in the challenge of this title. A browser may forbid storage, and then there is none. */
export function bestOf(title: string): Best | null {
  try {
    const { stars, tools } = JSON.parse(localStorage.getItem(keyOf(title)) ?? "") as Best;
    return [1, 2, 3].includes(stars) && Number.isInteger(tools) ? { stars, tools } : null;
  } catch {
    return null;
  }
}

/** Keeps it if it has more stars than the best so far, or as many with fewer tools. Returns false if it cannot. */
export function offerBest(title: string, result: Best): boolean {
  const best = bestOf(title);
  try {
    if (!best || result.stars > best.stars || (result.stars === best.stars && result.tools < best.tools)) {
      localStorage.setItem(keyOf(title), JSON.stringify(result));
    }
    return true;
  } catch {
    return false;
  }
}
