// A folder imports only from those before it.
const FOLDERS = [
  "engine",
  "site",
  "store",
  "look",
  "rollers",
  "play",
  "reading",
  "search",
  "offline",
  "embed",
  "entry",
];

export default {
  forbidden: [
    { name: "no-circles", severity: "error", from: {}, to: { circular: true } },
    ...FOLDERS.map((folder, at) => ({
      name: `${folder}-imports-only-earlier-folders`,
      severity: "error",
      from: { path: `^${folder}/` },
      to: { pathNot: `^(${[...FOLDERS.slice(0, at + 1), "node_modules"].join("|")})/` },
    })),
  ],
  options: {
    exclude: { path: "^bench/|\\.mjs$" },
    // Imports of types count too.
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import"] },
  },
};
