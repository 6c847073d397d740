// A page goes on growing after it is shown, as its rollers, lists and pictures come in.

const QUIET = 1500;
const READER = ["wheel", "touchstart", "pointerdown", "keydown", "popstate"];

/** Scrolls by `go`, and again as the page grows, until it settles or the reader acts. */
export function holdPlace(go: () => void): void {
  let timer: number | undefined;
  const release = () => {
    growth.disconnect();
    clearTimeout(timer);
    for (const type of READER) removeEventListener(type, release, true);
  };
  const growth = new ResizeObserver(() => {
    go();
    clearTimeout(timer);
    timer = setTimeout(release, QUIET);
  });
  for (const type of READER) addEventListener(type, release, { capture: true, passive: true });
  growth.observe(
    document.getElementById("rb-page") ?? document.querySelector("main") ?? document.body,
  );
  for (const list of document.querySelectorAll("rb-list table")) growth.observe(list);
  go();
}
