import type { Text } from "./strings";
import { FreeTool } from "./structs";

export interface Tool {
  name: Text;
  /** Its number in the runtime. */
  id: number;
  /** For one that acts everywhere, and has no number: its action, for the level way in which the player looks. */
  actionToward?: (way: [number, number, number]) => object;
}

/** Those that a challenge can count. */
export const GEAR: Tool[] = (["Sledgehammer", "Charge", "Launcher", "Winch", "Wrecking ball", "Prop", "Plank", "Hand", "Cutting torch"] as const).map(
  (name, id) => ({ name, id }),
);
export const FREE_TOOLS: Tool[] = [
  { name: "Blast", id: FreeTool.Blast },
  { name: "Throw", id: FreeTool.Throw },
  ...GEAR,
  { name: "Dig", id: FreeTool.Dig },
  { name: "Earthquake", id: -1, actionToward: (direction) => ({ do: "quake", peak: 6, seconds: 12, direction }) },
  { name: "Storm", id: -1, actionToward: (way) => ({ do: "wind", velocity: way.map((part) => 45 * part), seconds: 15, gusts: 0.6 }) },
];
