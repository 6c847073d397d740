// Where the reader is. Scripts use only these, never `location`, so that the one-file bundle,
// whose pages all share one address, can take their place.

export interface Place {
  /** The page's address, without its fragment. */
  page(): string;
  /** What follows the `#`. */
  fragment(): string;
  /** Changes the fragment without moving or adding to the history. */
  setFragment(fragment: string): void;
  go(url: string): void;
  /** The address to give to someone else for an address of the site. */
  share(url: string): string;
  /** Where to load a picture or style sheet of the site from, for a `src` or a `<link>`. */
  file(url: string): string;
}

declare global {
  interface Window {
    rollbookPlace?: Place;
  }
}

export const place: Place = (window.rollbookPlace ??= {
  page: () => location.href.replace(/[?#].*/, ""),
  fragment: () => location.hash.slice(1),
  setFragment: (fragment) =>
    history.replaceState(
      history.state,
      "",
      fragment ? `#${fragment}` : location.href.replace(/#.*/, ""),
    ),
  go: (url) => location.assign(url),
  share: (url) => url,
  file: (url) => url,
});
