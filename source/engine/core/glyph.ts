/** A class that may choose its look with `static glyph = 'H'`. */
interface Glyphed {
  readonly name: string;
  readonly glyph?: unknown;
}

/** The class's own glyph, or else its initial. Glyphs are not inherited: they tell types apart. */
export function glyphOf(type: Glyphed): string {
  return Object.hasOwn(type, 'glyph') ? String(type.glyph) : (type.name[0] ?? '?');
}
