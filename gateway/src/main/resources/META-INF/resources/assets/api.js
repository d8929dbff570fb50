// The gateway's REST door.

const KEY = 'candor.key';

export class ApiError extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** A number with its digits as they were sent, which a double could not always hold. */
export class Exact {
  constructor(digits) {
    this.digits = digits;
  }

  valueOf() {
    return Number(this.digits);
  }

  toString() {
    return this.digits;
  }

  toJSON() {
    return JSON.rawJSON?.(this.digits) ?? this.valueOf();
  }
}

/** An API key is kept for this tab only. */
export const apiKey = {
  set: (key) => sessionStorage.setItem(KEY, key),
  clear: () => sessionStorage.removeItem(KEY),
};

export const path = (...parts) => `/v1/${parts.map(encodeURIComponent).join('/')}`;

export async function send(url, options = {}) {
  const key = sessionStorage.getItem(KEY);
  const headers = { ...options.headers, ...(key && { Authorization: `Bearer ${key}` }) };
  const response = await fetch(url, { ...options, headers }).catch(() => {
    throw new ApiError(0, 'The gateway cannot be reached. Check your connection, and try again.');
  });
  if (response.ok) return response;
  const { detail } = await response.json().catch(() => ({}));
  if (response.status === 401 && url !== path('me')) dispatchEvent(new Event('signedout'));
  throw new ApiError(response.status, detail ?? `The gateway answered with status ${response.status}.`);
}

export const get = async (url) => (await send(url)).json();

/** Returns the run's id, and its answer if it ended at once. */
export async function ask(question) {
  const response = await send(`${path('questions')}?wait=0.3`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(question),
  });
  const body = await exactly(response);
  return { runId: body.run_id, answer: response.status === 200 ? body : null };
}

export async function answerOf(runId) {
  for (;;) {
    const response = await send(`${path('runs', runId)}?wait=30`);
    if (response.status === 200) return exactly(response);
  }
}

/** Reads the event stream by hand, because EventSource cannot send an API key. */
export async function watch(runId, onStep) {
  const response = await send(path('runs', runId, 'events'));
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const events = (unread + chunk.value).split('\n\n');
    unread = events.pop();
    for (const event of events.filter((text) => /^event: ?progress\n/.test(text))) {
      onStep(JSON.parse(event.slice(event.indexOf('data:') + 'data:'.length)));
    }
  }
}

async function exactly(response) {
  const keepDigits = (key, value, context) =>
    typeof value === 'number' ? new Exact(context?.source ?? String(value)) : value;
  return JSON.parse(await response.text(), keepDigits);
}
