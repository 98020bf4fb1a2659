import { type DOMElement, measureElement } from 'ink';
import { type RefObject, useLayoutEffect, useState } from 'react';
import { rootOf } from './layers.js';

interface BoxSize {
  readonly width: number;
  readonly height: number;
}

const watchersByRoot = new WeakMap<DOMElement, Set<() => void>>();

/** The size that the layout gave a box: 0×0 in the first render, and right before it is shown. */
export function useBoxSize(box: RefObject<DOMElement | null>): BoxSize {
  const [size, setSize] = useState<BoxSize>({ width: 0, height: 0 });

  useLayoutEffect(() => {
    const node = box.current;
    if (node === null) return;
    let known: BoxSize | undefined;
    const measure = (): void => {
      if (box.current !== node) return;
      const measured = measureElement(node);
      const [width, height] = [measured.width || 0, measured.height || 0];
      if (width === known?.width && height === known.height) return;
      known = { width, height };
      setSize(known);
    };
    const watchers = layoutWatchers(rootOf(node));
    watchers.add(measure);
    measure();
    return () => void watchers.delete(measure);
  }, [box]);

  return size;
}

/** A box can change size without rendering, when a neighbour does; only the root hears of it. */
function layoutWatchers(root: DOMElement): Set<() => void> {
  const existing = watchersByRoot.get(root);
  if (existing) return existing;
  const watchers = new Set<() => void>();
  const computeLayout = root.onComputeLayout;
  root.onComputeLayout = () => {
    computeLayout?.();
    for (const watcher of watchers) watcher();
  };
  watchersByRoot.set(root, watchers);
  return watchers;
}
