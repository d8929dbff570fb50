// For an auditor, what the contracts lack and everyone's runs. For anyone else, their own runs.
import { get, path, send } from './api.js';
import { badge, button, el, fill, grid, later, link, problem } from './dom.js';
import { count, moment, words } from './format.js';
import { statusBadge } from './trail.js';

const MOST_GAPS = 10;

export function reviewView({ me }) {
  if (!me.auditor) return [el('div.title', el('h1', 'Your runs')), runSearch(me)];
  const verdict = el('div', { role: 'status' });
  return [
    el('div.title', el('h1', 'Review'), button('Verify the trails', () => fill(verdict, later(verification())))),
    verdict,
    el('h2', 'Asked for, but not in the contract'),
    later(gaps()),
    el('h2', 'Runs'),
    runSearch(me),
  ];
}

async function gaps() {
  const { gaps: ranked } = await get(path('gaps'));
  if (!ranked.length) return el('p.muted', 'Nobody has asked for anything that the contracts lack.');
  const row = (gap) => [
    el('b', gap.term),
    el('span.tally', el('span.share', { style: `width: ${(4 * gap.count) / ranked[0].count}em` }), count(gap.count, 'time')),
    gap.contract,
    el('a', { href: link('trails', gap.example_run_id) }, gap.example_question ?? 'A query'),
    el('time', moment(gap.last_asked)),
  ];
  const list = (shown) => grid('Gaps', ['Missing', 'Asked', 'Contract', 'Latest question', 'When'], shown.map(row));
  const place = el('div.gaps');
  const showAll = ranked.length > MOST_GAPS && button(`Show all ${ranked.length}`, () => fill(place, list(ranked)));
  return fill(place, list(ranked.slice(0, MOST_GAPS)), showAll);
}

async function verification() {
  const { runs, entries, problems } = await (await send(path('trails', 'verification'), { method: 'POST' })).json();
  if (!problems.length) return el('p.notice.good', `Every chain holds: ${count(runs, 'run')}, ${entries} entries.`);
  return problems.map(({ run_id, message }) => el('p.notice.bad', el('a', { href: link('trails', run_id) }, run_id), ` ${message}`));
}

function runSearch(me) {
  const results = el('div');
  const field = (label, control) => el('label', label, control);
  const choice = (name, values) =>
    el('select', { name }, el('option', { value: '' }, 'any'), values.map((value) => el('option', { value }, words(value))));
  const search = () => {
    const filters = new URLSearchParams([...new FormData(form)].filter(([, value]) => value.trim()));
    fill(results, later(runList(me, filters)));
  };
  const onsubmit = (event) => {
    event.preventDefault();
    search();
  };
  const form = el(
    'form.filters',
    { onsubmit },
    field('Status', choice('status', ['answered', 'refused', 'failed'])),
    field('Since', el('input', { name: 'from', type: 'date' })),
    me.auditor && [
      field('Flag', choice('flag', ['undeclared', 'outside_scope', 'unclassified', 'no_return'])),
      field('Caller', el('input', { name: 'caller', type: 'text' })),
      field('Column read', el('input', { name: 'column', type: 'text', placeholder: 'table.column' })),
    ],
    el('button.quiet', 'Search'),
  );
  search();
  return [form, results];
}

async function runList(me, filters, earlier = []) {
  const { runs, next } = await get(`${path('trails')}?${filters}`);
  const all = [...earlier, ...runs];
  if (!all.length) return el('p.muted', 'No run matches.');
  const row = (run) => [
    el('a', { href: link(me.auditor ? 'trails' : 'runs', run.run_id) }, run.question ?? `A ${words(run.basis ?? 'structured')} run`),
    el('div.chips', statusBadge(run.status), (run.reason ?? run.basis) && badge(words(run.reason ?? run.basis))),
    me.auditor ? run.caller : run.contract,
    el('time', moment(run.opened_at)),
  ];
  const place = el('div');
  const showOlder = async () => {
    filters.set('cursor', next);
    place.replaceWith(await runList(me, filters, all).catch(problem));
  };
  const headings = ['Question', 'Outcome', me.auditor ? 'Caller' : 'Contract', 'When'];
  return fill(place, grid('Runs', headings, all.map(row)), next && button('Show older runs', showOlder));
}
