/** A class from a student's file. Each kind picks out those that extend its own classes. */
export type StudentClass = abstract new (...args: never[]) => unknown;

/** Those that no loaded file exports. Their actors can be in a world, but nothing offers them. */
export const unexportedClasses = new WeakSet<StudentClass>();

/** The exported ones. */
export function subclassesOf(Base: StudentClass, classes: readonly StudentClass[]): StudentClass[] {
  return classes.filter(
    (Class) => Class.prototype instanceof Base && !unexportedClasses.has(Class),
  );
}
