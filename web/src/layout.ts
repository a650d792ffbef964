/** How a C type lies in WebAssembly's memory. */
export interface Layout<T> {
  size: number;
  align: number;
  /** Of a struct: each field's name and offset. */
  places?: (readonly [PropertyKey, number])[];
  read(memory: DataView, at: number): T;
  write(memory: DataView, at: number, value: T): void;
}

export type ValueOf<L> = L extends Layout<infer T> ? T : never;

function scalar(size: number, type: "Int32" | "Uint32" | "Float32" | "Float64"): Layout<number> {
  const [get, set] = [`get${type}`, `set${type}`] as const;
  return {
    size,
    align: size,
    read: (memory, at) => memory[get](at, true),
    write: (memory, at, value) => memory[set](at, value, true),
  };
}

export const i32 = scalar(4, "Int32");
export const u32 = scalar(4, "Uint32");
export const f32 = scalar(4, "Float32");
export const f64 = scalar(8, "Float64");

export const i64: Layout<bigint> = {
  size: 8,
  align: 8,
  read: (memory, at) => memory.getBigInt64(at, true),
  write: (memory, at, value) => memory.setBigInt64(at, value, true),
};

const decoder = new TextDecoder();

export function textAt(memory: DataView, address: number): string {
  const bytes = new Uint8Array(memory.buffer, address);
  return address === 0 ? "" : decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** A pointer to text. Only the runtime writes these, so it is written as null. */
export const text: Layout<string> = {
  size: 4,
  align: 4,
  read: (memory, at) => textAt(memory, u32.read(memory, at)),
  write: (memory, at) => u32.write(memory, at, 0),
};

export function array<T>(item: Layout<T>, count: number): Layout<T[]> {
  return {
    size: item.size * count,
    align: item.align,
    read: (memory, at) => Array.from({ length: count }, (_, index) => item.read(memory, at + index * item.size)),
    write: (memory, at, values) => values.forEach((value, index) => item.write(memory, at + index * item.size, value)),
  };
}

/** Where a field lies, in steps of four bytes. */
export function wordOf<T>({ places = [] }: Layout<T>, field: keyof T): number {
  return (places.find(([name]) => name === field)?.[1] ?? 0) / 4;
}

export function struct<T extends object>(fields: { [K in keyof T]: Layout<T[K]> }): Layout<T> {
  const roundUp = (value: number, step: number): number => Math.ceil(value / step) * step;
  const names = Object.keys(fields) as (keyof T)[];
  const align = Math.max(...names.map((name) => fields[name].align));
  let end = 0;
  const places = names.map((name) => {
    const offset = roundUp(end, fields[name].align);
    end = offset + fields[name].size;
    return [name, offset] as const;
  });
  return {
    size: roundUp(end, align),
    align,
    places,
    read(memory, at) {
      const value = {} as T;
      for (const [name, offset] of places) {
        value[name] = fields[name].read(memory, at + offset);
      }
      return value;
    },
    write: (memory, at, value) => places.forEach(([name, offset]) => fields[name].write(memory, at + offset, value[name])),
  };
}
