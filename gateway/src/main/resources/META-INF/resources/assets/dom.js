// The only way that the page makes elements. Children become text nodes, so no value is ever read as markup.

/** `el('a.chip', {href, onclick}, 'text', other)`. The attributes are optional; absent children are skipped. */
export function el(selector, ...rest) {
  const [tag, ...classes] = selector.split('.');
  const element = document.createElement(tag);
  element.classList.add(...classes);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith('on')) {
      element.addEventListener(name.slice(2), value);
    } else if (value != null && value !== false) {
      element.setAttribute(name, value === true ? '' : value);
    }
  }
  return fill(element, rest);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child != null && child !== false));
  return element;
}

export const badge = (text, tone = 'plain') => el(`span.badge.${tone}`, text);

export const button = (text, onclick, style = 'quiet') => el(`button.${style}`, { type: 'button', onclick }, text);

export const code = (text) => el('pre', { tabindex: 0 }, el('code', text));

export const problem = (error) => el('p.notice.bad', { role: 'alert' }, error.message);

/** A definition list of the `[term, value]` pairs that have a value. */
export function facts(pairs) {
  const known = pairs.filter(([, value]) => value != null && value !== false && value.length !== 0);
  return el('dl.facts', known.map(([term, value]) => [el('dt', term), el('dd', value)]));
}

export function grid(label, headings, rows) {
  const head = el('thead', el('tr', headings.map((heading) => el('th', { scope: 'col' }, heading))));
  const body = el('tbody', rows.map((cells) => el('tr', cells.map((cell) => el('td', cell)))));
  return el('div.scroll', { tabindex: 0, role: 'region', 'aria-label': label }, el('table', head, body));
}

/** A place that is filled when its content has loaded, or with the reason that it has not. */
export function later(loading) {
  const place = el('div', { 'aria-busy': 'true' });
  loading
    .catch(problem)
    .then((content) => fill(place, content).removeAttribute('aria-busy'));
  return place;
}

export function copyButton(label, text) {
  const control = button(label, async () => {
    try {
      await navigator.clipboard.writeText(text);
      control.textContent = 'Copied';
      announce('Copied');
      setTimeout(() => (control.textContent = label), 1500);
    } catch {
      // A page that is served without TLS has no clipboard.
      control.replaceWith(code(text));
    }
  });
  return control;
}

export function announce(text) {
  document.getElementById('announcer').textContent = text;
}

export const link = (...parts) => `#/${parts.map(encodeURIComponent).join('/')}`;
