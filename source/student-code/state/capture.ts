// All of students' state in one world, as plain data.
import { Color } from '../../engine/core/color.js';
import type { SavedChange, SavedFields } from '../../formats/saved-state.js';
import type { Json } from '../../formats/scene.js';
import type { CapturedState, Inhabitants } from '../../worlds/student-hooks.js';
import { type Change, changeIn } from './changes.js';
import { constantFor } from './colors.js';
import { type Contents, canWrite, contentsOf } from './contents.js';
import { Encoder, traitsOf } from './encoder.js';
import { ObjectGraph } from './object-graph.js';
import type { LoadedObject, Registry } from './registry.js';

/** The files have been run with `seed`. */
export function capture(registry: Registry, seed: number, world: Inhabitants): CapturedState {
  const references = new Map<unknown, Json>();
  for (const [id, actor] of world.actors) references.set(actor, { actor: id });
  for (const [name, part] of Object.entries(world.parts)) references.set(part, { part: name });

  const actors = [...world.actors.values()].map(contentsOf);
  const parts = Object.entries(world.parts).map(
    ([name, part]) => [name, contentsOf(part)] as const,
  );
  const changes = registry.loaded.flatMap((loaded) => {
    const change = changeIn(loaded, registry);
    return change ? [[loaded, change] as const] : [];
  });
  const graph = new ObjectGraph(registry, references, [
    ...[...actors, ...parts.map(([, part]) => part)].flatMap(({ fields }) => [...fields.values()]),
    ...changes.flatMap(([, { items = [], fields }]) => [...items, ...fields.values()]),
  ]);
  const writer = new StateWriter(graph, registry);

  const actorStates = actors.map((contents) => writer.actor(contents));
  const state = {
    seed,
    parts: recordOf(parts.map(([name, contents]) => [name, writer.part(name, contents)])),
    changes: recordOf(
      changes.map(([loaded, change]) => [loaded.name, writer.change(loaded, change)]),
    ),
    shared: writer.sharedObjects(),
  };
  const lost = [...new Set([...writer.lost, ...registry.losses, ...world.losses])];
  const code = lost.length === 0 ? [...registry.fingerprints] : undefined;
  return { actorStates, state: { code, ...state }, lost };
}

/** Writes the roots. A field that leads to anything unsavable is left out whole, and named. */
class StateWriter {
  readonly lost = new Set<string>();
  readonly #graph: ObjectGraph;
  readonly #encoder: Encoder;

  constructor(graph: ObjectGraph, registry: Registry) {
    this.#graph = graph;
    this.#encoder = new Encoder(graph, registry);
  }

  actor(contents: Contents): SavedFields {
    const { layout, fields } = contents;
    const owner = layout.Class?.name ?? 'An actor';
    if (layout.flaw) this.#lose(owner, layout.flaw);
    const worthSaving = [...fields].filter(
      ([name, value]) => !(name[0] === '@' && layout.fields.has(name)) || this.#hasIdentity(value),
    );
    const state = this.#fields(owner, contents, worthSaving);
    const traits = traitsOf(contents);
    return Object.keys(traits).length > 0 ? { ...state, '@traits': traits as Json } : state;
  }

  /** One of the library's own has nothing to save, unless a student has added to it. */
  part(name: string, contents: Contents): SavedChange | undefined {
    const { layout, fields } = contents;
    if (layout.Class === layout.Base && fields.size === 0) return undefined;
    const owner = layout.Class?.name ?? name;
    return { class: owner, fields: this.#fields(owner, contents, fields), ...traitsOf(contents) };
  }

  change({ name, object }: LoadedObject, change: Change): SavedChange {
    const { contents, fields, removed, flaw } = change;
    if (flaw) this.#lose(name, flaw);
    for (const key of fields.keys()) {
      if (!canWrite(object, contents.layout, key)) this.#lose(`${name}.${key}`, 'a constant');
    }
    const loss = change.items?.map((item) => this.#graph.nodeOf(item)?.loss).find(Boolean);
    if (loss) this.#lose(name, loss);
    const kept = this.#savable(name, fields);
    const flags = new Map([...contents.flags].filter(([key]) => fields.has(key)));
    return {
      items: loss ? undefined : change.items?.map((item) => this.#encoder.value(item)),
      removed: removed.length > 0 && kept.length === fields.size ? [...removed] : undefined,
      fields: kept.length > 0 ? this.#encoder.fields(kept) : undefined,
      ...traitsOf({ flags, isFrozen: contents.isFrozen }),
    };
  }

  sharedObjects(): Json[] | undefined {
    const objects = this.#encoder.sharedObjects();
    return objects.length > 0 ? objects : undefined;
  }

  /**
   * An actor's entry in the scene has its cell, its colour and its victim, but not which objects
   * they are. That matters when something else holds them too, since `===` would tell.
   */
  #hasIdentity(value: unknown): boolean {
    const node = this.#graph.nodeOf(value);
    const constant = value instanceof Color ? constantFor(value) : undefined;
    if (constant) return value !== constant;
    if (node === undefined) return isNamed(this.#graph.referenceTo(value));
    const { layout, fields } = node.contents;
    if (node.holders.length > 1) return true;
    return layout.container !== undefined && (layout.Class !== layout.Base || fields.size > 0);
  }

  #fields(owner: string, whole: Contents, fields: Iterable<[string, unknown]>): SavedFields {
    if (whole.flaw) this.#lose(owner, whole.flaw);
    if (whole.oddities.length > 0)
      this.#lose(`${owner}.${whole.oddities[0]}`, 'a getter or a symbol');
    return this.#encoder.fields(this.#savable(owner, fields));
  }

  #savable(owner: string, fields: Iterable<[string, unknown]>): [string, unknown][] {
    return [...fields].filter(([name, value]) => {
      const loss = this.#graph.nodeOf(value)?.loss;
      if (loss)
        this.#lose(/\.\w*[jt]s$/.test(owner) ? `${name} in ${owner}` : `${owner}.${name}`, loss);
      return !loss;
    });
  }

  #lose(what: string, why: string): void {
    this.lost.add(`${what} (${why})`);
  }
}

function isNamed(reference: Json | undefined): boolean {
  return typeof reference === 'object' && reference !== null && 'named' in reference;
}

function recordOf<Value>(
  entries: [string, Value | undefined][],
): Record<string, Value> | undefined {
  const present = entries.filter(([, value]) => value !== undefined);
  return present.length > 0 ? (Object.fromEntries(present) as Record<string, Value>) : undefined;
}
