// Builds each file of entry/ into the Python package. `node build.mjs a.ts b.css` builds only
// those, and `node build.mjs --check` fails if a built file is stale.
import { readdirSync, readFileSync } from "node:fs";
import process from "node:process";
import { build } from "esbuild";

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
  external: ["*.woff2"],
  write: !check,
});
for (const { path, text } of outputFiles) {
  if (readFileSync(path, "utf8") !== text) throw new Error(`${path} is stale: run make web`);
}
