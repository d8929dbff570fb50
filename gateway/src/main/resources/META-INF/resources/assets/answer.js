// An answered run: the sentence, a chart where one suits, the rows, and how it came about.
import { path, send } from './api.js';
import { chartOf } from './chart.js';
import { badge, button, code, copyButton, el, facts, link, problem } from './dom.js';
import { count } from './format.js';
import { resultTable } from './table.js';

const BASES = {
  verified_query: ['Verified query', 'good'],
  metric: ['Governed metric', 'good'],
  generated_sql: ['Generated SQL', 'warn'],
  caller_sql: ['Your SQL', 'plain'],
};

/** Without it, Excel reads UTF-8 as a local code page. */
const BYTE_ORDER_MARK = '\uFEFF';

export function answerView(answer) {
  const { rows, columns, truncated } = answer;
  const oneValue = rows.length === 1 && columns.length === 1;
  return [
    el('p.sentence', answer.answer),
    answer.warnings.map((warning) => el('p.notice.warn', warning)),
    truncated && el('p.notice.warn', `Only the first ${count(rows.length, 'row')} of the result are here.`),
    chartOf(answer),
    rows.length > 0 && !oneValue && resultTable(answer),
    facts([
      ['Assumptions', answer.assumptions.length > 0 && el('ul', answer.assumptions.map((text) => el('li', text)))],
      ['Sources', answer.citations.length > 0 && el('div.chips', answer.citations.map((name) => source(answer, name)))],
    ]),
    el('details', el('summary', 'SQL'), code(answer.sql), parameters(answer.params)),
    runFooter(answer, rows.length > 0 && csvButton(answer)),
  ];
}

export function runFooter(answer, ...actions) {
  return el(
    'footer',
    answer.status === 'answered' && badge(...BASES[answer.basis]),
    answer.contract_version && el('span.muted', `${answer.contract} ${answer.contract_version}`),
    el(
      'span.actions',
      actions,
      copyButton('Copy link', `${location.origin}/${link('runs', answer.run_id)}`),
      el('a.quiet', { href: link('trails', answer.run_id) }, 'Trail'),
    ),
  );
}

export function parameters(values = []) {
  return values.length > 0 && code(values.map((value, index) => `$${index + 1} = ${JSON.stringify(value)}`).join('\n'));
}

function source({ contract }, citation) {
  return el('a.source', { href: link('catalogue', contract, 'tables', citation) }, citation);
}

function csvButton({ run_id }) {
  const control = button('Download CSV', async () => {
    try {
      const response = await send(path('runs', run_id, 'rows.csv'));
      const href = URL.createObjectURL(new Blob([BYTE_ORDER_MARK, await response.blob()], { type: 'text/csv' }));
      el('a', { href, download: response.headers.get('Content-Disposition').split('"')[1] }).click();
      URL.revokeObjectURL(href);
    } catch (error) {
      control.closest('footer').before(problem(error));
    }
  });
  return control;
}
