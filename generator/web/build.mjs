// Builds each file of entry/ into the Python package. `node build.mjs a.ts b.css` builds only
// those, and `node build.mjs --check` fails if a built file is stale.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import process from "node:process";
import { build } from "esbuild";
import { minify } from "terser";

const check = process.argv.includes("--check");
const named = process.argv.slice(2).filter((argument) => argument !== "--check");
const entries = named.length ? named : readdirSync("entry");
const shared = { bundle: true, minify: true, target: ["es2022", "safari16"] };
/** Gives a shadow root's styles, with all that they import, as text. */
const shadowStyles = {
  name: "shadow styles",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.shadow\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ ...shared, entryPoints: [path], write: false });
      return { contents: outputFiles[0].text.trim(), loader: "text" };
    }),
};
const { outputFiles = [] } = await build({
  ...shared,
  entryPoints: entries.map((name) => `entry/${name}`),
  outdir: "../rollbook/static",
  format: "iife",
  plugins: [shadowStyles],
  loader: { ".html": "copy" },
  external: ["*.woff2"],
  write: false,
});
const compress = { passes: 3, hoist_funs: true, unsafe_arrows: true };
for (const { path, text } of outputFiles) {
  // A second minifier takes off 3%, which the size limit of embeds needs.
  const tight = path.endsWith("embed-table.js");
  const code = tight ? (await minify(text, { ecma: 2022, compress })).code : text;
  if (!check) writeFileSync(path, code);
  else if (readFileSync(path, "utf8") !== code) throw new Error(`${path} is stale: run make web`);
}
