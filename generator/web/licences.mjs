// The notices that must go with the built scripts, for Rollbook and for each package inside them.
import { readdirSync, readFileSync } from "node:fs";

export const NOTICES = "licences.txt";

/** The packages that have code in these outputs of esbuild's metafile. */
export function packagesIn(...outputs) {
  const names = outputs
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput)
    .flatMap(([path]) => /node_modules\/((@.+?\/)?.+?)\//.exec(path)?.[1] ?? []);
  return [...new Set(names)].sort();
}

export function notices(packages) {
  const licence = (folder) => {
    const name = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    if (!name) throw new Error(`${folder} has no licence to pass on`);
    return readFileSync(`${folder}/${name}`, "utf8").trim();
  };
  const others = packages.map((name) => `${name}\n\n${licence(`node_modules/${name}`)}`);
  return `${[`Rollbook\n\n${licence("../..")}`, ...others].join("\n\n----\n\n")}\n`;
}

/** On one line, since a blank one would end a snippet that is pasted into Markdown. */
export const comment = (text) => `/*! ${text.replace(/\s+/g, " ").trim()} */`;
