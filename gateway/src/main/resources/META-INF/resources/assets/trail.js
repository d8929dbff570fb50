// One run's trail as a timeline.
import { parameters } from './answer.js';
import { get, path } from './api.js';
import { badge, code, copyButton, el, facts, later, link } from './dom.js';
import { capital, count, moment, queryInWords, words } from './format.js';

const TONES = { answered: 'good', refused: 'warn', failed: 'bad' };

/** For each type of entry, its title and what to show under it. */
const ENTRIES = {
  run_opened: (entry) => [
    'Opened',
    facts([
      ['Caller', entry.role ? `${entry.caller} as ${entry.role}` : entry.caller],
      ['Agent', entry.agent_id],
      ['Contract', entry.contract && `${entry.contract} ${entry.contract_version}`],
      ['Objective', entry.declaration?.objective],
      ['Scope', entry.declaration?.scope?.join(', ')],
      ['Follows', entry.follows && el('a', { href: link('trails', entry.follows) }, entry.follows)],
    ]),
  ],
  context: (entry) => ['Briefed the model', facts([['Tables', entry.tables.join(', ')], ['Metrics', entry.metrics.join(', ')]])],
  model_turn: (entry) => [
    `${entry.model} wrote a ${entry.purpose} in ${entry.latency_ms} ms`,
    entry.issued && folded('What it wrote', code(JSON.stringify(entry.issued, null, 2))),
  ],
  plan: (entry) => [
    `Planned as ${words(entry.basis)}, by the ${entry.decided_by}`,
    entry.metric_query && code(JSON.stringify(entry.metric_query)),
  ],
  draft: (entry) => [capital(draftName(entry)), folded('SQL', code(entry.sql), parameters(entry.params))],
  verdict: (entry) => [
    `${entry.approved ? 'Approved' : 'Rejected'} ${draftName(entry)}`,
    entry.violations.map((violation) => el('p', badge(words(violation.code), 'warn'), ` ${violation.message}`)),
  ],
  dispatch: (entry) => [
    `Sent a query to ${entry.target_system}`,
    facts([
      ['Read', entry.citations.join(', ')],
      ['Revealed', entry.revealed.join(', ')],
      ['Classification', entry.classifications?.join(', ')],
    ]),
    entry.sql && folded('SQL as it ran', code(entry.sql), parameters(entry.params)),
  ],
  return: (entry) => [`Got ${count(entry.row_count, 'row')} in ${entry.latency_ms} ms`],
  outcome: (entry) => [capital(entry.status) + (entry.reason ? `: ${words(entry.reason)}` : ''), entry.message && el('p', entry.message)],
};

export const statusBadge = (status = 'running') => badge(status, TONES[status]);

export function trailView({ me }, runId) {
  return later(get(path('runs', runId, 'trail')).then((trail) => timeline(me, trail)));
}

function timeline(me, { run_id, caller, entries, flags }) {
  if (!entries.length) return el('p.notice', 'This run has no entries yet.');
  const [opened] = entries;
  const outcome = entries.find(({ type }) => type === 'outcome');
  const title = opened.question ?? (opened.metric_query ? queryInWords(opened.metric_query) : 'A query in SQL');
  const entry = verifiedQueryEntry(entries);
  return [
    el('div.title', el('h1', title), statusBadge(outcome?.status), caller === me.caller && el('a.quiet', { href: link('runs', run_id) }, 'Answer')),
    el('p.muted', `${moment(opened.at)} · run ${run_id}`),
    flags.map(({ flag, message }) => el('p.notice', el('b', `${capital(words(flag))}. `), message)),
    el('ol.card.timeline', entries.map((each) => step(each, opened.at))),
    entry && [
      el('div.title', el('h2', 'Keep this answer'), copyButton('Copy as a verified query', entry)),
      el('p.muted', 'If the SQL is right, add this to the contract under verified_queries. The question then needs no model.'),
      code(entry),
    ],
  ];
}

function step(entry, start) {
  const [title, ...details] = ENTRIES[entry.type]?.(entry) ?? [capital(words(entry.type))];
  const since = Math.max(0, new Date(entry.at) - new Date(start));
  const when = el('span.muted', `${entry.stage.replace('-service', '')} · +${since.toLocaleString()} ms`);
  return el('li', el('div.step', el('h2', title), when), details);
}

/** From the last draft that was approved, which unlike the SQL that ran holds no caller's row filter. */
function verifiedQueryEntry(entries) {
  const { question, follows } = entries[0];
  const outcome = entries.find(({ type }) => type === 'outcome');
  if (!question || outcome?.status !== 'answered' || outcome.basis !== 'generated_sql') return null;
  const approved = entries.filter((entry) => entry.type === 'verdict' && entry.approved);
  const first = Math.min(...approved.map(({ draft }) => draft));
  const { repair } = approved.findLast(({ draft }) => draft === first);
  const { sql, params } = entries.findLast((entry) => entry.type === 'draft' && entry.draft === first && entry.repair === repair);
  const reminder = follows ? '  # If this was a follow-up, word it so that it stands alone.' : '';
  // JSON is YAML, and quotes whatever the text holds.
  return `- questions: [${JSON.stringify(question)}]${reminder}\n  sql: ${JSON.stringify(withLiterals(sql, params))}\n`;
}

/** Puts each value where its placeholder is, passing over quoted text and comments. */
function withLiterals(sql, params) {
  const literal = (value) => (typeof value === 'string' ? `'${value.replaceAll("'", "''")}'` : value < 0 ? `(${value})` : value);
  const tokens = /'[^']*'|"[^"]*"|--.*|\/\*[^]*?\*\/|\$(\d+)/g;
  return sql.replace(tokens, (token, position) => (position ? literal(params[position - 1]) : token));
}

function draftName({ draft, repair }) {
  return repair ? `repair ${repair} of draft ${draft}` : `draft ${draft}`;
}

function folded(summary, ...content) {
  return el('details', el('summary', summary), content);
}
