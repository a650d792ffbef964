import type { Text } from "./strings";
import { FreeTool } from "./structs";

export interface Tool {
  name: Text;
  /** Its number in the runtime. */
  id: number;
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
];
