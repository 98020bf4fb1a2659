import fc from 'fast-check';
import { expect, test } from 'vitest';
import { binsOf } from '../../source/charts/bins.js';
import { paintHistogram } from '../../source/charts/histogram-chart.js';
import { paintLineChart } from '../../source/charts/line-chart.js';
import { Metric } from '../../source/experiments/metric.js';
import { Cells } from '../../source/terminal/cells.js';
import { Surface } from '../../source/terminal/surface.js';
import { PALETTES } from '../../source/ui/kit/theme.js';

const look = { ...PALETTES.dark, ascii: true };

function metricOf(values) {
  const metric = new Metric();
  for (const value of values) metric.add(value, 1);
  return metric;
}

function picture(width, height, paint) {
  const cells = new Cells(width, height);
  paint(new Surface(cells));
  const line = (y) =>
    cells.glyphs
      .slice(y * width, (y + 1) * width)
      .join('')
      .trimEnd();
  return Array.from({ length: height }, (_, y) => line(y));
}

test('a histogram has bars as tall as their shares', () => {
  const distribution = { stat: 'x', metric: metricOf([1, 1, 2, 2, 2, 2, 2, 2, 2, 2]) };
  expect(picture(22, 7, (surface) => paintHistogram(surface, distribution, look))).toEqual([
    'Trials by x',
    '80% ┤        ███████',
    '    │        ███████',
    '40% ┤        ███████',
    '    │███████ ███████',
    ' 0% ╰───┬───────┬─────',
    '        1       2',
  ]);
});

test('a line chart puts each marker level with its value', () => {
  const points = [
    [0, 0],
    [1, 20],
    [3, 40],
  ];
  const chart = { caption: 'y', xs: [0, 1, 3], series: [{ name: '', points }], spell: String };
  const lines = picture(40, 8, (surface) => paintLineChart(surface, chart, look));
  const labels = lines.filter((line) => line.includes('●')).map((line) => line.slice(0, 2));
  expect(labels).toEqual(['40', '20', ' 0']);
});

test('bins hold every trial, and the whole of the theory', () => {
  const values = fc.array(
    fc.oneof(fc.nat(30), fc.integer(), fc.double({ min: -9, max: 9, noNaN: true })),
    { minLength: 1 },
  );
  const total = (bins, key) => bins.reduce((sum, bin) => sum + bin[key], 0);
  fc.assert(
    fc.property(values, fc.integer({ min: 3, max: 40 }), (sample, most) => {
      const bins = binsOf(metricOf(sample), undefined, most);
      expect(total(bins, 'share')).toBeCloseTo(1, 9);
      expect(bins.length).toBeLessThanOrEqual(most + 1);
    }),
  );
  const halving = { mean: 1, sd: Math.SQRT2, chanceOfAtLeast: (value) => 0.5 ** value };
  const bins = binsOf(metricOf([0, 50]), halving, 20);
  expect(bins[0]).toEqual({ label: '0', share: 0.5, exactShare: 0.5 });
  expect(bins.at(-1)).toEqual({ label: '6+', share: 0.5, exactShare: 1 / 64 });
});

test('a chart can be painted at any size, however small', () => {
  const distribution = { stat: 'x', metric: metricOf([1, 5, 900]) };
  const points = [
    [1, -3],
    [2, 7e6],
  ];
  const chart = { caption: 'y', xs: [1, 2], series: [{ name: 'a', points }], spell: String };
  fc.assert(
    fc.property(fc.nat(30), fc.nat(8), (width, height) => {
      const lines = picture(width, height, (surface) => {
        paintHistogram(surface, distribution, look);
        paintLineChart(surface, chart, look);
      });
      expect(lines.join('')).not.toMatch(/NaN|Inf/);
    }),
  );
});

test('lines that coincide take turns, and each is named at its end', () => {
  const level = (name, marker) => ({
    name,
    marker,
    points: [
      [0, 1],
      [9, 1],
    ],
  });
  const series = [level('wizard', 'W'), level('phoenix', 'P')];
  const chart = { caption: '', xs: [0, 9], series, spell: String, isHistory: true };
  const text = String(picture(70, 8, (surface) => paintLineChart(surface, chart, look)));
  expect(text).toMatch(/(WP){20}.* W wizard.* P phoenix/s);
});
