// The oldest browsers that work, by their names in MDN's data. docs/reading.md lists them too.
export const OLDEST = {
  safari_ios: "16.4",
  safari: "16.4",
  chrome: "119",
  chrome_android: "119",
  edge: "119",
  firefox: "128",
  firefox_android: "128",
  samsunginternet_android: "25",
};

/** For esbuild, which rewrites the syntax that they lack. */
export const TARGET = [
  "es2022",
  `ios${OLDEST.safari_ios}`,
  ...["safari", "chrome", "edge", "firefox"].map((name) => name + OLDEST[name]),
];

/** Features that some of them lack, anywhere or in one file, and why a reader does not miss them. */
export const TOLERATED = {
  "css.properties.cursor": "A finger has none.",
  "css.properties.resize": "It only takes away a handle that these do not draw.",
  "css.properties.scrollbar-width": "Scroll bars look as the system's do.",
  "css.properties.scrollbar-color": "Scroll bars look as the system's do.",
  "css.properties.content-visibility": "A long page is laid out all at once.",
  "css.properties.contain-intrinsic-size": "It only serves content-visibility.",
  "css.properties.forced-color-adjust": "Icons may lose their colour in a high-contrast mode.",
  "css.properties.break-after.avoid": "In print, a heading may end a sheet.",
  "css.at-rules.page": "Print has the browser's own margins.",
  "css.at-rules.media.scripting in reading/list/list.css": "A list moves down once, as it loads.",
  "css.selectors.details-content in look/print.css": "Steps print only if they are open.",
  "css.selectors.popover-open in look/menu.css": "It stands in :is(), beside .rb-shown.",
  "api.HTMLElement.popover in look/menu.ts": "That is how it finds out.",
  "api.Window.requestIdleCallback in rollers/page.ts": "It falls back on setTimeout.",
};
