// What MDN's compatibility data says of the oldest browsers.
import { createRequire } from "node:module";
import { OLDEST } from "./oldest.mjs";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const release = (version) => parseFloat(String(version).replace("≤", ""));

/** Those that lack a feature such as `css.properties.gap`. None, if the data does not know it. */
export function lacking(feature, prefixed = false) {
  const { support = {} } = feature.split(".").reduce((at, key) => at?.[key], data)?.__compat ?? {};
  return Object.keys(OLDEST).flatMap((browser) => {
    const oldest = release(OLDEST[browser]);
    const ways = [support[browser] ?? []]
      .flat()
      .filter((way) => !way.flags && !way.alternative_name && (prefixed || !way.prefix));
    const has = (way) =>
      release(way.version_added) <= oldest && !(release(way.version_removed) <= oldest);
    if (!support[browser] || ways.some(has)) return [];
    const since = ways.map((way) => release(way.version_added)).filter((since) => since > oldest);
    return since.length ? `${browser} before ${Math.min(...since)}` : browser;
  });
}

/** The features under one, by their last names. */
export function byName(top, depth) {
  const found = new Map();
  const walk = (feature, node, left) => {
    for (const [name, inner] of Object.entries(node).filter(([name]) => name !== "__compat")) {
      found.set(name, [...(found.get(name) ?? []), `${feature}.${name}`]);
      if (left > 1) walk(`${feature}.${name}`, inner, left - 1);
    }
  };
  walk(
    top,
    top.split(".").reduce((at, key) => at[key], data),
    depth,
  );
  return found;
}
