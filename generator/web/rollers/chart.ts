// The distribution of a dice expression, as bars.
import { distribution } from "../engine/distribution";
import { Evaluation } from "../engine/evaluate";
import type { Expr } from "../engine/program";
import { seeded } from "../engine/source";
import { h } from "../site/dom";
import type { Host } from "./host";
import { percent } from "./percent";
import { figure } from "./writing";

const MOST_BARS = 50;

export function drawChart(host: Host, expr: Expr): HTMLElement {
  const { chances, exact } = distribution(new Evaluation(host.nodes.program, seeded("")), expr);
  const values = [...chances.keys()].sort((a, b) => a - b);
  const [least = 0, most = 0] = [values[0], values.at(-1)];
  const mean = values.reduce((sum, value) => sum + value * (chances.get(value) ?? 0), 0);
  const width = Math.ceil(values.length / MOST_BARS);
  const bars = Array.from({ length: Math.ceil(values.length / width) }, (_, index) => {
    const own = values.slice(index * width, (index + 1) * width);
    const chance = own.reduce((sum, value) => sum + (chances.get(value) ?? 0), 0);
    return { label: [...new Set([own[0], own.at(-1)])].join("–"), chance };
  });
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  const drawn = bars.map(({ label, chance }) => {
    const bar = h("span", { title: `${label}: ${percent(host, chance, exact)}` });
    bar.style.height = `${(chance / tallest) * 100}%`;
    return bar;
  });
  const mark = exact ? "" : "≈";
  const words = {
    least: mark + least,
    most: mark + most,
    mean: mark + figure(host, Math.round(mean * 100) / 100),
  };
  return h(
    "div",
    { class: "rb-chart" },
    h("div", { class: "rb-bars", "aria-hidden": "true" }, ...drawn),
    h("p", {}, host.word("roll-chart", words)),
  );
}
