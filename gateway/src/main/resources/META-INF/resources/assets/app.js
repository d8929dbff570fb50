// Finds who is here, and shows the view that the address names.
import { get, path } from './api.js';
import { askView, runView } from './ask.js';
import { catalogueView } from './catalogue.js';
import { button, el, fill, link, problem } from './dom.js';
import { words } from './format.js';
import { reviewView } from './review.js';
import { returnAddress, signInView, signOut } from './sign-in.js';
import { trailView } from './trail.js';

const VIEWS = new Map([
  ['', { section: '', show: askView }],
  ['runs', { section: '', show: runView }],
  ['catalogue', { section: 'catalogue', show: catalogueView }],
  ['review', { section: 'review', show: reviewView }],
  ['trails', { section: 'review', show: trailView }],
]);
const CHOSEN_CONTRACT = 'candor.contract';
const main = document.getElementById('view');

/** `{me, contracts, contract}`, once someone has signed in. */
let session;

async function start() {
  try {
    const me = await get(path('me'));
    const { contracts } = await get(path('contracts'));
    const chosen = contracts.find(({ name }) => name === localStorage.getItem(CHOSEN_CONTRACT));
    session = { me, contracts, contract: chosen ?? contracts[0] };
    history.replaceState(null, '', returnAddress() ?? location.hash);
    route();
  } catch (error) {
    session = null;
    fill(document.getElementById('sections'));
    fill(document.getElementById('account'));
    fill(main, error.status === 401 ? signInView() : problem(error));
  }
}

function route() {
  if (!session) return;
  const [name = '', ...parts] = location.hash.split('/').slice(1);
  const view = VIEWS.get(name) ?? VIEWS.get('');
  showHeader(view.section);
  try {
    fill(main, view.show(session, ...parts.map(decodeURIComponent)));
  } catch (error) {
    fill(main, problem(error));
  }
  (main.querySelector('[autofocus]') ?? main).focus({ preventScroll: true });
}

function showHeader(current) {
  const { me, contracts, contract } = session;
  const sections = [['', 'Ask'], ['catalogue', 'Catalogue'], ['review', me.auditor ? 'Review' : 'History']];
  fill(
    document.getElementById('sections'),
    sections.map(([name, title]) => el('a', { href: link(name), 'aria-current': name === current && 'page' }, title)),
  );
  const role = contract && contract.role !== 'default' && el('span.muted', ` · ${words(contract.role)}`);
  fill(
    document.getElementById('account'),
    contracts.length > 1 && contractChooser(),
    el('span.who', me.name, role),
    me.credential !== 'none' && button('Sign out', signOut),
  );
  document.title = `${sections.find(([name]) => name === current)[1]} · Candor`;
}

function contractChooser() {
  const onchange = ({ target }) => {
    session.contract = session.contracts[target.selectedIndex];
    localStorage.setItem(CHOSEN_CONTRACT, session.contract.name);
    history.pushState(null, '', location.hash.startsWith(link('catalogue')) ? link('catalogue') : link(''));
    route();
  };
  const options = session.contracts.map((each) => el('option', { selected: each === session.contract }, each.name));
  return el('select', { 'aria-label': 'Contract', onchange }, options);
}

addEventListener('hashchange', route);
addEventListener('signedout', start);
start();
