// An answer's rows, sortable by any column.
import { Exact } from './api.js';
import { button, el, fill } from './dom.js';
import { cell, count, isNumeric, words } from './format.js';

/** Laying out more at once would stall the page. */
const ROWS_AT_A_TIME = 500;

const collator = new Intl.Collator(undefined, { numeric: true });

export function resultTable({ columns, rows }) {
  const body = el('tbody');
  const more = el('div.more');
  const headings = columns.map((column, index) =>
    el(isNumeric(column) ? 'th.number' : 'th', { scope: 'col' }, button(words(column.name), () => sortBy(index), 'sort')),
  );

  function show(ordered, most = ROWS_AT_A_TIME) {
    fill(body, ordered.slice(0, most).map((row) => el('tr', row.map((value, index) => dataCell(value, columns[index])))));
    const left = ordered.length - most;
    fill(more, left > 0 && button(`Show more of the other ${count(left, 'row')}`, () => show(ordered, most + ROWS_AT_A_TIME)));
  }

  function sortBy(index) {
    const direction = headings[index].ariaSort === 'ascending' ? -1 : 1;
    headings.forEach((heading) => heading.removeAttribute('aria-sort'));
    headings[index].ariaSort = direction > 0 ? 'ascending' : 'descending';
    show([...rows].sort((a, b) => compare(a[index], b[index], direction)));
  }

  show(rows);
  const table = el('table', el('thead', el('tr', headings)), body);
  return el('div.scroll.result', { tabindex: 0, role: 'region', 'aria-label': count(rows.length, 'row') }, table, more);
}

function dataCell(value, column) {
  const tag = isNumeric(column) ? 'td.number' : 'td';
  if (value === null) return el(tag, el('span.muted', { title: 'No value' }, '—'));
  return el(tag, { title: value instanceof Exact && value.digits }, cell(value, column));
}

/** Empty values come last in either direction. */
function compare(a, b, direction) {
  if (a === null || b === null) return (a === null) - (b === null);
  return direction * (a instanceof Exact && b instanceof Exact ? a - b : collator.compare(a, b));
}
