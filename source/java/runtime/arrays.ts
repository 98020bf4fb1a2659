// A Java array is a plain array that knows its type, by the name that the JVM gives it.

/** `type` is such as `[I` or `[Ljava.lang.String;`. */
export function javaArray<Item>(type: string, items: Item[]): Item[] {
  (items as { $type?: string }).$type = type;
  return items;
}

/** Undefined for anything but a Java array. */
export function arrayType(value: unknown): string | undefined {
  return Array.isArray(value) ? (value as { $type?: string }).$type : undefined;
}

/** What an element of an array of this type starts as. */
export function defaultElement(type: string): unknown {
  if (type === '[Z') return false;
  if (type === '[J') return 0n;
  return type.length === 2 ? 0 : null;
}
