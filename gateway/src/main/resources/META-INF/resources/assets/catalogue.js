// What can be asked about: metrics and tables, with their trust, owners and lineage.
import { get, path } from './api.js';
import { askFromElsewhere } from './ask.js';
import { badge, button, el, facts, fill, grid, later, link } from './dom.js';
import { capital, count, words } from './format.js';

const MOST_LISTED = 200;
const TRUST = { certified: 'good', uncertified: 'warn', deprecated: 'bad' };

export function catalogueView(session, contractName = session.contract?.name, kind, name) {
  const contract = session.contracts.find((each) => each.name === contractName);
  if (!contract) return el('p.notice', 'You have no role in this contract.');
  const shelf = {
    contract,
    get: (...parts) => get(path('contracts', contract.name, ...parts)),
    link: (...parts) => link('catalogue', contract.name, ...parts),
  };
  if (!name) return later(overview(shelf));
  const back = el('a.back', { href: shelf.link() }, '← Catalogue');
  return [back, later(kind === 'metrics' ? metricPage(shelf, name) : tablePage(shelf, name))];
}

async function overview(shelf) {
  const [{ metrics }, { tables }] = await Promise.all([shelf.get('metrics'), shelf.get('tables')]);
  const { name, description, contract_version, glossary } = shelf.contract;
  const lists = el('div');
  const show = (wanted) => {
    const holds = (...texts) => texts.join(' ').toLowerCase().includes(wanted.trim().toLowerCase());
    const terms = glossary.filter(({ term, meaning }) => holds(term, meaning));
    fill(
      lists,
      tiles('Metrics', metrics.filter((each) => holds(each.name, each.label, each.when_to_use)), (each) => metricTile(shelf, each)),
      tiles('Tables', tables.filter((each) => holds(each.name, each.purpose)), (each) => tableTile(shelf, each)),
      terms.length > 0 && [el('h2', 'Glossary'), el('div.card', facts(terms.map(({ term, meaning }) => [term, meaning])))],
    );
  };
  show('');
  const oninput = ({ target }) => show(target.value);
  const search = el('input', { type: 'search', placeholder: 'Search', 'aria-label': 'Search the catalogue', oninput });
  return [el('div.title', el('h1', name), badge(contract_version), search), el('p.muted', description), lists];
}

function tiles(title, items, tile) {
  const unlisted = items.length - MOST_LISTED;
  return [
    el('h2', title, el('span.muted', ` ${items.length}`)),
    el('div.tiles', items.slice(0, MOST_LISTED).map(tile)),
    unlisted > 0 && el('p.muted', `Search to find the other ${count(unlisted, 'item')}.`),
  ];
}

function metricTile(shelf, { name, label, when_to_use, owner, unit }) {
  const tags = el('div.chips', owner && badge(owner), unit && badge(unit));
  return el('a.card.tile', { href: shelf.link('metrics', name) }, el('h3', capital(label)), el('p.muted', when_to_use), tags);
}

function tableTile(shelf, table) {
  const tags = el('div.chips', tableBadges(table), table.owner && badge(table.owner));
  return el('a.card.tile', { href: shelf.link('tables', table.name) }, el('h3', table.name), el('p.muted', table.purpose), tags);
}

function tableBadges({ trust, row_filtered }) {
  return [badge(trust, TRUST[trust]), row_filtered && badge('your rows only', 'warn')];
}

async function metricPage(shelf, name) {
  const [metric, lineage] = await Promise.all([shelf.get('metrics', name), shelf.get('metrics', name, 'lineage')]);
  const label = capital(metric.label);
  const asking = (text, title, cut) => {
    const question = { contract: shelf.contract.name, metric_query: { metrics: [metric.name], ...cut } };
    return button(text, () => askFromElsewhere(title, question), 'chip');
  };
  const cuts = [
    asking('Overall', label, {}),
    metric.timed && asking('By month', `${label} by month`, { grain: 'month' }),
    metric.dimensions.map((each) => asking(`By ${words(each)}`, `${label} by ${words(each)}`, { dimensions: [each] })),
  ];
  const about = facts([
    ['Use it for', metric.when_to_use],
    ['Not for', metric.when_not_to_use],
    ['Owner', metric.owner],
    ['Expression', metric.expression && el('code', metric.expression)],
    ['Only where', metric.filter && el('code', metric.filter)],
    ['Grain', metric.grain],
    ['Dated by', metric.time_columns.join(', ')],
    ['Also called', metric.synonyms.join(', ')],
    ...Object.entries(metric.warnings).map(([dimension, warning]) => [`By ${words(dimension)}`, warning]),
    ['Ask', el('div.chips', cuts)],
  ]);
  return [el('div.title', el('h1', label), metric.unit && badge(metric.unit)), el('div.card', about), lineageView(shelf, lineage)];
}

async function tablePage(shelf, cited) {
  // A citation is a table's name, or a column's after it.
  const table = await shelf.get('tables', cited).catch((error) => {
    if (error.status !== 404 || !cited.includes('.')) throw error;
    return shelf.get('tables', cited.slice(0, cited.lastIndexOf('.')));
  });
  const reference = ({ columns, to_table }) =>
    el('div', `${columns.join(', ')} → `, el('a', { href: shelf.link('tables', to_table) }, to_table));
  const about = facts([
    ['Purpose', table.purpose],
    ['Owner', table.owner],
    ['Classification', table.classification.join(', ')],
    ['Key', table.primary_key.join(', ')],
    ['Refers to', table.refs.map(reference)],
    ['Always true', table.invariants.map((invariant) => el('div', invariant))],
  ]);
  return [
    el('div.title', el('h1', table.name), tableBadges(table)),
    el('div.card', about, grid('Columns', ['Column', 'Type', 'Meaning'], table.columns.map(columnRow))),
    lineageView(shelf, await shelf.get('tables', table.name, 'lineage')),
  ];
}

function columnRow({ name, type, unit, sensitive, readable, meaning, allowed }) {
  return [
    [el('code', name), ' ', sensitive && badge(readable ? 'sensitive, open to you' : 'sensitive', 'warn')],
    unit ? `${type}, ${unit}` : type,
    [meaning, allowed.length > 0 && el('div.muted', `One of ${allowed.join(', ')}`)],
  ];
}

function lineageView(shelf, { name, upstream, sources, built_from, used_by }) {
  const node = (text, ...to) => (to.length ? el('a.source', { href: shelf.link(...to) }, text) : el('span.source', text));
  const origins = new Set([...sources.flatMap((source) => source.upstream), ...upstream]);
  const steps = [
    ['Upstream', [...origins].map((origin) => node(origin))],
    ['Tables', sources.map((source) => node(source.name, 'tables', source.name))],
    ['Built from', built_from.map((metric) => node(metric, 'metrics', metric))],
    ['This', [el('span.source.subject', name)]],
    ['Used by', used_by.map((metric) => node(metric, 'metrics', metric))],
  ].filter(([, nodes]) => nodes.length);
  const flow = el('ol.card.flow', steps.map(([title, nodes]) => el('li', el('div.muted', title), nodes)));
  return steps.length > 1 && [el('h2', 'Lineage'), flow];
}
