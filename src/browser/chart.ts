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
  return new Plot(canvas, {
    type: kind,
    data: { labels, datasets },
    options: {
      animation: false,
      maintainAspectRatio: false,
      locale: document.documentElement.lang,
      interaction: { mode: "index", intersect: false },
      plugins: {
        legend: { display: series.length > 1, position: "bottom", labels: { usePointStyle: true } },
      },
      scales: {
        x: {
          title: { display: true, text: xLabel },
          grid: { display: false },
          ticks: { autoSkipPadding: 12 },
        },
        y: { title: { display: true, text: yLabel }, beginAtZero: true },
      },
    },
  });
}

for (const canvas of document.querySelectorAll<HTMLCanvasElement>("canvas[data-chart]"))
  draw(canvas, JSON.parse(canvas.dataset.chart!) as Chart);
