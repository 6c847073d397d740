// Cuts long work into slices of time, so that typing and drawing go on.

const LONGEST_SLICE_MS = 10;
let started = 0;

/** Call it when a task begins. */
export function startSlice(): void {
  started = performance.now();
}

/** Waits for a new task if this one has run long enough. A timer would add 4 ms each time. */
export async function pauseIfDue(): Promise<void> {
  if (performance.now() - started < LONGEST_SLICE_MS) return;
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });
  port1.close();
  startSlice();
}

/** Calls `action` on every item, in as many slices as that takes. */
export async function eachInSlices<T>(
  items: T[],
  action: (item: T, at: number) => void,
): Promise<void> {
  for (let start = 0; start < items.length; start += 200) {
    await pauseIfDue();
    items.slice(start, start + 200).forEach((item, at) => action(item, start + at));
  }
}
