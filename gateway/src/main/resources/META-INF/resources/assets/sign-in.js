import { apiKey, get, path, send } from './api.js';
import { button, el, fill, later, problem } from './dom.js';

const RETURN_TO = 'candor.return';
const FAILED = '#/sign-in-failed';

export function signInView() {
  const ways = get('/auth/methods').then((methods) => [
    methods.oidc && button('Sign in with your company account', toProvider, 'primary'),
    methods.api_keys && keyForm(),
    !methods.oidc && !methods.api_keys && el('p.notice', 'This gateway takes bearer tokens only, and has no sign-in.'),
  ]);
  return el(
    'section.card.sign-in',
    el('h1', 'Sign in'),
    el('p.muted', 'Candor answers from the rows that your role may see.'),
    location.hash === FAILED && problem(new Error('The sign-in did not complete. Try again.')),
    later(ways),
  );
}

export async function signOut() {
  apiKey.clear();
  await send('/auth/logout', { method: 'POST' });
  history.replaceState(null, '', '/');
  location.reload();
}

/** The link that was open before a sign-in, once. */
export function returnAddress() {
  const address = sessionStorage.getItem(RETURN_TO);
  sessionStorage.removeItem(RETURN_TO);
  return address;
}

function toProvider() {
  apiKey.clear();
  if (location.hash !== FAILED) sessionStorage.setItem(RETURN_TO, location.hash);
  location.assign('/auth/login');
}

function keyForm() {
  const input = el('input', { id: 'key', type: 'password', required: true, autocomplete: 'off', pattern: '\\s*[!-~]+\\s*' });
  const outcome = el('div');
  const onsubmit = async (event) => {
    event.preventDefault();
    apiKey.set(input.value.trim());
    try {
      await get(path('me'));
      location.reload();
    } catch (error) {
      apiKey.clear();
      fill(outcome, problem(error));
    }
  };
  const submit = el('button.quiet', 'Use this key');
  return el('form', { onsubmit }, el('label', { for: 'key' }, 'API key'), el('div.row', input, submit), outcome);
}
