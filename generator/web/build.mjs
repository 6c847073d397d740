// Builds each file of entry/ into the Python package. `node build.mjs a.ts b.css` builds only
// those, and `node build.mjs --check` fails if a built file is stale.
import { readdirSync, readFileSync } from "node:fs";
import process from "node:process";
import { build } from "esbuild";

const check = process.argv.includes("--check");
const named = process.argv.slice(2).filter((argument) => argument !== "--check");
const entries = named.length ? named : readdirSync("entry");
const { outputFiles = [] } = await build({
  entryPoints: entries.map((name) => `entry/${name}`),
  outdir: "../rollbook/static",
  bundle: true,
  minify: true,
  format: "iife",
  target: ["es2022", "safari16"],
  loader: { ".shadow.css": "text" },
  external: ["*.woff2"],
  write: !check,
});
for (const { path, text } of outputFiles) {
  if (readFileSync(path, "utf8") !== text) throw new Error(`${path} is stale: run make web`);
}
