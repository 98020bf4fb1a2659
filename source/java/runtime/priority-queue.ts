import { nameClasses } from './class-names.js';
import { Collection, nothingToChange, type RemovingIterator } from './collection.js';
import { type Comparator, compareBy } from './functions.js';
import { ListIterator } from './lists.js';
import { required } from './throwables.js';

/** A binary heap, which breaks ties and prints as the JVM's does. */
export class PriorityQueue extends Collection {
  constructor(
    readonly order: Comparator | null = null,
    readonly heap: unknown[] = [],
  ) {
    super();
    for (let index = (heap.length >> 1) - 1; index >= 0; index--) this.sink(index, heap[index]);
  }

  size(): number {
    return this.heap.length;
  }

  iterator(): RemovingIterator {
    return new HeapIterator(this);
  }

  add(item: unknown): boolean {
    this.rise(this.heap.length, required(item, 'the item to add'));
    return true;
  }

  removeAt(index: number): unknown {
    const [removed, last] = [this.heap[index], this.heap.pop()];
    if (index < this.heap.length && this.sink(index, last) === index) this.rise(index, last);
    return removed;
  }

  private rise(start: number, item: unknown): void {
    let index = start;
    for (; index > 0; index = (index - 1) >> 1) {
      const parent = this.heap[(index - 1) >> 1];
      if (compareBy(this.order, item, parent) >= 0) break;
      this.heap[index] = parent;
    }
    this.heap[index] = item;
  }

  /** Gives the index where the item comes to rest. */
  private sink(start: number, item: unknown): number {
    const { heap, order } = this;
    let index = start;
    while (index < heap.length >> 1) {
      let child = 2 * index + 1;
      if (child + 1 < heap.length && compareBy(order, heap[child], heap[child + 1]) > 0) child++;
      if (compareBy(order, item, heap[child]) <= 0) break;
      heap[index] = heap[child];
      index = child;
    }
    heap[index] = item;
    return index;
  }
}

/** Goes through a copy, since removing an item moves others. */
class HeapIterator extends ListIterator {
  constructor(readonly queue: PriorityQueue) {
    super(queue.heap.slice());
  }

  override remove(): void {
    if (this.last < 0) throw nothingToChange();
    this.queue.removeAt(this.queue.heap.indexOf((this.list as unknown[])[this.last]));
    super.remove();
  }
}
nameClasses('java.util', { PriorityQueue, HeapIterator });
