// Builds each file of entry/ into the Python package's static/, and deletes all else there.
// `node build.mjs --check` changes nothing, and fails where that would change something.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { Buffer } from "node:buffer";
import process from "node:process";
import { build } from "esbuild";
import { minify } from "terser";
import { TARGET } from "./browsers/oldest.mjs";
import { comment, NOTICES, notices, packagesIn } from "./licences.mjs";

const STATIC = "../rollbook/static";
const shared = { bundle: true, minify: true, target: TARGET };
/** Gives a shadow root's styles, with all that they import, as text. */
const shadowStyles = {
  name: "shadow styles",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.shadow\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ ...shared, entryPoints: [path], write: false });
      return { contents: outputFiles[0].text.trim(), loader: "text" };
    }),
};
const { outputFiles, metafile } = await build({
  ...shared,
  entryPoints: readdirSync("entry").map((name) => `entry/${name}`),
  outdir: STATIC,
  format: "iife",
  plugins: [shadowStyles],
  loader: { ".html": "copy", ".png": "copy" },
  external: ["*.woff2"],
  metafile: true,
  write: false,
});

const allNotices = notices(packagesIn(...Object.values(metafile.outputs)));
const files = new Map([
  ["GENERATED", "Do not edit this folder: `make web` writes all of it from generator/web/.\n"],
  [NOTICES, allNotices],
]);
for (const output of outputFiles) files.set(basename(output.path), await finished(output));

async function finished({ path, text, contents }) {
  const name = basename(path);
  // This ends each snippet, which travels without the file of notices.
  if (name === "embed-snippet.js") return text + comment(allNotices);
  const packages = packagesIn(metafile.outputs[`${STATIC}/${name}`]);
  // A second minifier takes off 3%, which the size limit of embeds needs.
  const compress = {
    passes: 3,
    hoist_funs: true,
    unsafe: true,
    unsafe_arrows: true,
    unsafe_methods: true,
    pure_getters: true,
    keep_fargs: false,
    sequences: false,
  };
  const squeezed = async (code) => (await minify(code, { ecma: 2022, compress })).code;
  // Its second run finds more.
  const code = /^embed-(table|element)/.test(name)
    ? await squeezed(await squeezed(text))
    : contents;
  const pointer = packages.length ? comment(`${packages.join(", ")}: see ${NOTICES}`) : "";
  return Buffer.concat([Buffer.from(code), Buffer.from(pointer)]);
}

const isStale = (name) =>
  !existsSync(`${STATIC}/${name}`) ||
  !readFileSync(`${STATIC}/${name}`).equals(Buffer.from(files.get(name)));
const stale = [...files.keys()].filter(isStale);
const orphans = readdirSync(STATIC).filter((name) => !files.has(name));
if (process.argv.includes("--check")) {
  const faults = [
    ...stale.map((name) => `${name} is stale`),
    ...orphans.map((name) => `${name} has no source`),
  ];
  if (faults.length) throw new Error(`In static/, ${faults.join(", ")}: run make web`);
} else {
  for (const name of stale) writeFileSync(`${STATIC}/${name}`, files.get(name));
  for (const name of orphans) rmSync(`${STATIC}/${name}`, { recursive: true });
}
