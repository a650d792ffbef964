declare module "corbel-runtime" {
  /** Each function of corbel/corbel.h is here with an underscore before its name. */
  export interface Runtime extends Record<`_${string}`, (...values: (number | bigint)[]) => number> {
    HEAPU8: Uint8Array;
    addFunction(callback: (...values: number[]) => number, signature: string): number;
  }
  export default function load(options: { wasmBinary: Uint8Array; locateFile(name: string): string }): Promise<Runtime>;
}

/** By language and then by the English text. The build fills it in. */
declare const RUNTIME_MESSAGES: Record<string, Record<string, string> | undefined>;

declare module "*.glsl" {
  const source: string;
  export default source;
}
