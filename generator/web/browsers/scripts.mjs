// The features that scripts need. Minified code has no types, so `size` there could be any object's:
// names are looked up in the sources, and only regular expressions in what was built.
import { relative } from "node:path";
import ts from "typescript";
import { byName, lacking } from "./support.mjs";

const NAMES = [byName("api", 2), byName("javascript.builtins", 3)];
const PATTERNS = [
  [/\(\?<[=!]/, "lookbehind_assertion"],
  [/\(\?[ims-]+:/, "modifier"],
];

export function inBuiltScript(code, file) {
  return PATTERNS.flatMap(([pattern, name]) => {
    const at = code.search(pattern);
    const feature = `javascript.regular_expressions.${name}`;
    return at < 0 ? [] : { feature, file, text: code.slice(at, at + 40) };
  });
}

export function inSources(files, options) {
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  const found = [];
  const visit = (node) => {
    if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
    for (const feature of needs(node, checker, program)) {
      const source = node.getSourceFile();
      const { line } = source.getLineAndCharacterOfPosition(node.getStart());
      found.push({ feature, file: relative(".", source.fileName), line, text: node.text });
    }
    ts.forEachChild(node, visit);
  };
  for (const file of files) visit(program.getSourceFile(file));
  return found;
}

function needs(node, checker, program) {
  const { parent } = node;
  const isEvent = ts.isStringLiteral(node) && parent.arguments?.[0] === node;
  if (!isEvent && !ts.isIdentifier(node)) return [];
  const keys = isEvent ? [`${node.text}_event`] : [node.text, `${node.text}_static`];
  const named = NAMES.flatMap((names) => keys.flatMap((key) => names.get(key) ?? []));
  // Types are slow to work out, and nearly every name is harmless.
  if (!named.some((feature) => lacking(feature).length)) return [];
  const use = isEvent ? parent.expression : parent.name === node ? parent : node;
  if (use.parent.questionDotToken && use.parent.expression === use) return [];
  const declared = checker.getSymbolAtLocation(use)?.declarations?.[0];
  if (!declared || !program.isSourceFileDefaultLibrary(declared.getSourceFile())) return [];
  const object = ts.isPropertyAccessExpression(use) && use.expression;
  const owners = object
    ? [object.getText(), ...ownersOf(checker.getTypeAtLocation(object), checker)]
    : ["api", "builtins", "Window"];
  const own = named.filter((feature) =>
    (feature.endsWith("_static") ? owners.slice(0, 1) : owners).includes(feature.split(".").at(-2)),
  );
  return ts.isNewExpression(use.parent)
    ? own.flatMap((each) => [each, `${each}.${node.text}`])
    : own;
}

/** The names under which the data may list a member of that type. */
function ownersOf(type, checker) {
  if (type.isUnionOrIntersection()) return type.types.flatMap((each) => ownersOf(each, checker));
  const apparent = checker.getApparentType(type);
  const name = apparent.getSymbol()?.name.replace(/^Readonly|Constructor$/, "");
  const bases = (apparent.target ?? apparent).getBaseTypes() ?? [];
  return [name, ...bases.flatMap((base) => ownersOf(base, checker))];
}
