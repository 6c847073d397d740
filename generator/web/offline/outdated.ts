// A page that has met the data of a newer deployment loads that deployment's page.

/** How long after a reload another one would be a loop: a host may keep an old page for a while. */
const PATIENCE_MS = 10_000;

export function catchUp(): void {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const justDid = visit?.type === "reload" && performance.now() < PATIENCE_MS;
  if (!justDid && !window.rollbookStore?.unsaved.size) location.reload();
}
