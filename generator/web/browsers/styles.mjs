// The features that a built style sheet needs, less those for which it has a way out.
import postcss from "postcss";
import { byName, lacking } from "./support.mjs";

const TYPES = byName("css.types", 3);
const UNITS = [
  [/\d(dv|sv|lv)(h|w|i|b|min|max)\b/, "viewport_percentage_units_dynamic"],
  [/\dcq(h|w|i|b|min|max)\b/, "container_query_length_units"],
  ...["lh", "rlh", "cap", "ic", "rex", "rch"].map((unit) => [RegExp(`\\d${unit}\\b`), unit]),
];
const KEYWORD = /(?<![\w#.-])([a-z][a-z-]*)/g;
const all = (text, pattern) => Array.from(text.matchAll(pattern), (found) => found[1]);
const bare = (text) => text.replace(/url\((".*?"|.*?)\)|".*?"|\[.*?\]/g, "");

/** Each with the source file that esbuild's comments name. */
export function* inStyles(css) {
  let file = "";
  const nodes = [];
  postcss.parse(css).walk((node) => void nodes.push(node));
  for (const node of nodes)
    if (node.type === "comment") file = node.text;
    else
      for (const feature of needs(node))
        if (!tested(node).includes(feature)) yield { feature, file, text: label(node) };
}

const label = (node) =>
  node.selector ?? (node.prop ? String(node) : `@${node.name} ${node.params}`);

function needs(node) {
  if (node.type === "rule") return inSelector(node.selector);
  if (node.type === "decl") return hasFallback(node) ? [] : inDeclaration(node);
  if (node.name === "supports") return [];
  const features = all(node.params, /\((?:min-|max-)?([a-z-]+)/g);
  return [node.name, ...features.map((name) => `${node.name}.${name}`)].map(
    (name) => `css.at-rules.${name}`,
  );
}

const inSelector = (selector) => [
  ...all(bare(selector), /::?([a-z][a-z-]*)/g).map((name) => `css.selectors.${name}`),
  ...(/nth-[\w-]+\([^)]* of /.test(selector) ? ["css.selectors.nth-child.of_syntax"] : []),
];

function inDeclaration({ prop, value, parent }) {
  const words = bare(value);
  const own = `${parent?.name === "font-face" ? "css.at-rules.font-face" : "css.properties"}.${prop}`;
  const prefixed = parent?.some((other) => other.prop === `-webkit-${prop}`);
  const features = [
    ...(prefixed && !lacking(own, true).length ? [] : [own]),
    ...(prefixed ? [] : all(words, KEYWORD).map((keyword) => `${own}.${keyword}`)),
    ...all(words, /([a-z][a-z-]*)\(/g).flatMap((name) => TYPES.get(name)?.[0] ?? []),
    ...UNITS.filter(([unit]) => unit.test(words)).map(([, name]) => `css.types.length.${name}`),
  ];
  if (/\(from /.test(words)) features.push("css.types.color.rgb.relative_syntax");
  if (prop === "text-decoration" && /[\d(#]|solid|double|dotted|dashed|wavy/.test(words))
    features.push(`${own}.includes_color-and-style`, `${own}.includes_thickness`);
  if (prop === "align-content" && !parent?.some((other) => /flex|grid/.test(other.value ?? "")))
    features.push(`${own}.block_context`);
  return features;
}

/** A browser drops what it cannot read and keeps the value before, unless variables hide that. */
const hasFallback = (node) =>
  node.prev()?.prop === node.prop && !node.variable && !node.value.includes("var(");

/** What the `@supports` rules around a node ask for. */
function tested({ parent }) {
  if (!parent) return [];
  const asked = parent.name === "supports" && !/^not\b/.test(parent.params) ? parent.params : "";
  return [
    ...all(asked, /selector\((.*)\)/g).flatMap(inSelector),
    ...[...asked.matchAll(/\(([a-z-]+):(.*)\)/g)].flatMap(([, prop, value]) =>
      inDeclaration({ prop, value }),
    ),
    ...tested(parent),
  ];
}
