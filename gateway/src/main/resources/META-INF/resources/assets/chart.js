// A line for a trend and bars for a breakdown. A result that a chart would misrepresent gets none.
import { Exact } from './api.js';
import { el } from './dom.js';
import { amount, compact, isAmount, isTemporal, words } from './format.js';

const ECHARTS = '/webjars/echarts/5.3.1/dist/echarts.common.min.js';
const MOST_BARS = 24;
const MOST_SERIES = 8;
const COLOURS = ['#14a394', '#6f7bf0', '#e8912d', '#dd5f8f', '#3d9be0', '#8fae2b', '#a56be0', '#8a94a0'];

let library;

export function chartOf(answer) {
  const shape = shapeOf(answer);
  if (!shape) return null;
  const description = `${shape.trend ? 'Line' : 'Bar'} chart of the rows in the table below`;
  const figure = el('div.chart', { role: 'img', 'aria-label': description });
  const legend = shape.series.length > 1 ? 32 : 0;
  const bars = shape.labels.length * (12 + 15 * shape.series.length);
  figure.style.height = `${legend + (shape.trend ? 260 : bars + 44)}px`;
  loadLibrary().then((echarts) => draw(echarts, figure, shape), () => figure.remove());
  return figure;
}

/** `{trend, labels, series: [{name, values}], unit}`, or nothing. */
function shapeOf({ columns, rows, metric_query }) {
  const indexes = columns.map((column, index) => index);
  const dimensions = metric_query?.dimensions ?? [];
  const isMeasure = (index) => isAmount(columns[index]) && !dimensions.includes(columns[index].name);
  const keys = indexes.filter((index) => !isMeasure(index));
  const unit = columns[indexes.find(isMeasure)]?.unit;
  // Two units cannot share an axis.
  const measures = indexes.filter((index) => isMeasure(index) && columns[index].unit === unit);
  if (rows.length < 2 || !measures.length || !keys.length || keys.length > 2) return null;

  const time = keys.find((index) => isTemporal(columns[index]));
  const axis = time ?? keys[0];
  const split = keys.find((index) => index !== axis);
  const labelOf = (row, index) => String(row[index] ?? '—');
  const distinct = (index) => [...new Set(rows.map((row) => labelOf(row, index)))];
  const labels = time === undefined ? distinct(axis) : distinct(axis).sort();
  const lines =
    split === undefined
      ? measures.map((measure) => ({ name: words(columns[measure].name), measure, rows }))
      : distinct(split).slice(0, MOST_SERIES + 1).map((name) => ({
          name,
          measure: measures[0],
          rows: rows.filter((row) => labelOf(row, split) === name),
        }));
  if (lines.length > MOST_SERIES) return null;
  if (time === undefined ? labels.length * lines.length > MOST_BARS : labels.length < 2 || labels.includes('—')) return null;

  const byLabel = lines.map((line) => new Map(line.rows.map((row) => [labelOf(row, axis), row[line.measure]])));
  // Rows that share a label would hide each other.
  if (byLabel.some((values, index) => values.size < lines[index].rows.length)) return null;
  const series = lines.map(({ name }, index) => ({ name, values: labels.map((label) => byLabel[index].get(label)) }));
  return { trend: time !== undefined, labels, series, unit };
}

function draw(echarts, figure, shape) {
  const chart = echarts.init(figure, null, { renderer: 'svg' });
  const paint = () => chart.setOption(options(shape));
  paint();
  new ResizeObserver(() => chart.resize()).observe(figure);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', paint);
}

function options(shape) {
  const style = getComputedStyle(document.body);
  const [muted, line, card, text] = ['--muted', '--line', '--card', '--text'].map((name) => style.getPropertyValue(name));
  const valueAxis = {
    type: 'value',
    splitNumber: shape.trend || innerWidth > 600 ? 4 : 2,
    axisLabel: { color: muted, hideOverlap: true, formatter: (value) => compact(value, shape.unit) },
    splitLine: { lineStyle: { color: line } },
  };
  const labelAxis = {
    type: shape.trend ? 'time' : 'category',
    data: shape.trend ? undefined : shape.labels,
    inverse: !shape.trend,
    axisLabel: { color: shape.trend ? muted : text, width: 130, overflow: 'truncate', hideOverlap: true },
    axisTick: { show: false },
    axisLine: { lineStyle: { color: line } },
  };
  const several = shape.series.length > 1;
  return {
    animation: false,
    useUTC: true,
    color: COLOURS,
    textStyle: { fontFamily: 'system-ui, sans-serif' },
    grid: { left: 14, right: 28, top: several ? 40 : 10, bottom: 10, containLabel: true },
    legend: { show: several, type: 'scroll', top: 0, icon: 'circle', textStyle: { color: text } },
    tooltip: { trigger: 'axis', confine: true, backgroundColor: card, borderColor: line, formatter: tooltip(shape) },
    xAxis: shape.trend ? labelAxis : valueAxis,
    yAxis: shape.trend ? valueAxis : labelAxis,
    series: shape.series.map((each) => seriesOptions(shape, each)),
  };
}

function seriesOptions({ trend, labels }, { name, values }) {
  const numbers = values.map((value) => (value instanceof Exact ? value.valueOf() : null));
  if (!trend) return { name, type: 'bar', data: numbers, barMaxWidth: 18, itemStyle: { borderRadius: 3 } };
  const instant = (label) => Date.parse(/[T ][\d:.]+$/.test(label) ? `${label.replace(' ', 'T')}Z` : label);
  const data = labels.map((label, index) => [instant(label), numbers[index]]);
  return { name, type: 'line', data, symbol: 'circle', symbolSize: labels.length > 40 ? 2 : 5 };
}

/** Returns elements, since ECharts would read a string as markup. */
function tooltip({ labels, series, unit }) {
  return (points) => {
    const lines = points.map(({ seriesIndex, dataIndex }) => {
      const { name, values } = series[seriesIndex];
      return el('div', `${name}: `, el('b', values[dataIndex] instanceof Exact ? amount(values[dataIndex], unit) : '—'));
    });
    return el('div.tooltip', el('div.muted', labels[points[0].dataIndex]), lines);
  };
}

function loadLibrary() {
  library ??= new Promise((resolve, reject) => {
    document.head.append(el('script', { src: ECHARTS, onload: () => resolve(window.echarts), onerror: reject }));
  });
  return library;
}
