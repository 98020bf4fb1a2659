import { nameClasses } from './class-names.js';

export class Enum {
  constructor(
    readonly $name: string,
    readonly $ordinal: number,
  ) {}

  name(): string {
    return this.$name;
  }

  ordinal(): number {
    return this.$ordinal;
  }

  compareTo(other: Enum): number {
    return this.$ordinal - other.$ordinal;
  }

  /** The JVM's is arbitrary. This one lists a hash table of constants in their own order. */
  hashCode(): number {
    return this.$ordinal;
  }

  toString(): string {
    return this.$name;
  }
}
nameClasses('java.lang', { Enum });
