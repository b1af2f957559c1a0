// State that outlives any one page, such as the connected wallet.
import { useEffect, useState } from "preact/hooks";

export class Store<Value> {
  private readonly listeners = new Set<() => void>();

  constructor(private value: Value) {}

  get(): Value {
    return this.value;
  }

  set(value: Value): void {
    this.value = value;
    for (const notify of this.listeners) notify();
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }
}

/** Gives a store's value, and draws the component again when it changes. */
export function useStore<Value>(store: Store<Value>): Value {
  const [, setSeen] = useState(store.get());
  useEffect(() => {
    const update = () => setSeen(() => store.get());
    update();
    return store.subscribe(update);
  }, [store]);
  return store.get();
}
