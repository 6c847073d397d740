// Fails if a built script or style needs what one of the oldest browsers lacks.
import { readdirSync } from "node:fs";
import process from "node:process";
import { build } from "esbuild";
import ts from "typescript";
import { TARGET, TOLERATED } from "./oldest.mjs";
import { inBuiltScript, inSources } from "./scripts.mjs";
import { inStyles } from "./styles.mjs";
import { lacking } from "./support.mjs";

const built = (entryPoints, loader = {}) =>
  build({
    entryPoints,
    target: TARGET,
    bundle: true,
    outdir: "built",
    external: ["*.woff2"],
    loader,
    metafile: true,
    write: false,
  });
// The terminal's script runs in QuickJS.
const entries = readdirSync("entry").filter((name) => /(?<!^terminal)\.(ts|css)$/.test(name));
const { outputFiles, metafile } = await built(
  entries.map((name) => `entry/${name}`),
  { ".shadow.css": "text" },
);
const inputs = Object.keys(metafile.inputs);
const shadows = await built([
  ...inputs.filter((path) => path.endsWith(".shadow.css")),
  "../../overrides/assets/stylesheets/*.css",
]);
const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ".");
const sources = inputs.filter((path) => /\.[tj]s$/.test(path));
const uses = [
  ...[...outputFiles, ...shadows.outputFiles].flatMap(({ path, text }) =>
    path.endsWith(".css") ? [...inStyles(text)] : inBuiltScript(text, path.replace(/.*built./, "")),
  ),
  ...inSources(sources, { ...options, allowJs: true }),
].filter(({ feature }) => lacking(feature).length);

const excuse = ({ feature, file }) =>
  Object.keys(TOLERATED).find(
    (key) => key === `${feature} in ${file}` || `${feature}.`.startsWith(`${key}.`),
  );
const faults = new Set([
  ...uses
    .filter((use) => !excuse(use))
    .map(
      ({ feature, file, line, text }) =>
        `${file}${line === undefined ? "" : `:${line + 1}`}: ${text}\n` +
        `  ${feature} is not in ${lacking(feature).join(", ")}`,
    ),
  ...Object.keys(TOLERATED)
    .filter((key) => !uses.some((use) => excuse(use) === key))
    .map((key) => `${key} is tolerated, but nothing needs it`),
]);
if (faults.size) {
  const advice = "Do without, guard with @supports or ?., or say why in browsers/oldest.mjs.";
  process.stderr.write(`${[...faults, advice].join("\n")}\n`);
  process.exitCode = 1;
}
