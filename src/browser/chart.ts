import {
  BarController,
  BarElement,
  CategoryScale,
  Chart as Plot,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from "chart.js";
import type { Chart } from "../evaluation/report.js";

Plot.register(BarController, BarElement, LineController, LineElement, PointElement);
Plot.register(CategoryScale, LinearScale, Legend, Tooltip);

const COLOURS = 8;
const LABEL_WIDTH = 90;
/** Lines differ in more than colour. */
const POINTS = ["circle", "rect", "triangle", "rectRot", "crossRot", "star"] as const;

function draw(canvas: HTMLCanvasElement, { kind, labels, series, xLabel, yLabel }: Chart): Plot {
  const style = getComputedStyle(canvas);
  const colour = (name: string): string => style.getPropertyValue(`--${name}`);
  Plot.defaults.color = colour("quiet");
  Plot.defaults.borderColor = colour("line");
  Plot.defaults.font.family = style.fontFamily;
  const datasets = series.map(({ name, values }, index) => ({
    label: name,
    data: values,
    backgroundColor: colour(`series-${index % COLOURS}`),
    borderColor: colour(`series-${index % COLOURS}`),
    borderWidth: kind === "line" ? 2 : 0,
    pointStyle: POINTS[index % POINTS.length],
    maxBarThickness: 44,
  }));
  // Names cannot be thinned out as numbers can, so where they would crowd, the bars lie on their side.
  const isNamed =
    kind === "bar" && labels.filter((label) => /\p{L}/u.test(String(label))).length > labels.length / 2;
  const isSideways = isNamed && canvas.parentElement!.clientWidth < LABEL_WIDTH * labels.length;
  if (isSideways) canvas.parentElement!.style.minHeight = `${7 + labels.length * (1 + series.length / 2)}rem`;
  const isWhole = series.every(({ values }) => values.every((value) => Number.isInteger(value ?? 0)));
  const categories = {
    title: { display: !isSideways, text: xLabel },
    grid: { display: false },
    ticks: { autoSkip: !isNamed, autoSkipPadding: 12, maxRotation: isNamed ? 50 : 0 },
  };
  const amounts = {
    title: { display: true, text: yLabel },
    beginAtZero: true,
    ticks: isWhole ? { precision: 0 } : {},
  };
  return new Plot(canvas, {
    type: kind,
    data: { labels, datasets },
    options: {
      animation: false,
      maintainAspectRatio: false,
      locale: document.documentElement.lang,
      interaction: { mode: "index", axis: isSideways ? "y" : "x", intersect: false },
      plugins: {
        legend: {
          display: series.length > 1,
          position: "bottom",
          labels: { usePointStyle: true, boxHeight: 8 },
        },
      },
      indexAxis: isSideways ? "y" : "x",
      scales: isSideways ? { x: amounts, y: categories } : { x: categories, y: amounts },
    },
  });
}

for (const canvas of document.querySelectorAll<HTMLCanvasElement>("canvas[data-chart]"))
  draw(canvas, JSON.parse(canvas.dataset.chart!) as Chart);
