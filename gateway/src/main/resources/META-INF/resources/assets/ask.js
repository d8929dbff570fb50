// The conversation: a question box, and a card for each run.
import { answerView } from './answer.js';
import { answerOf, ask, watch } from './api.js';
import { announce, button, el, fill, link, problem } from './dom.js';
import { queryInWords } from './format.js';
import { progressBar } from './progress.js';
import { refusalView } from './refusal.js';

/** Kept while other sections are visited. Each turn is `{runId, card, answer}`. */
let turns = [];

/** A question that another section has asked, and that the next view of this one sends. */
let handedOver = null;

export function askFromElsewhere(title, question) {
  handedOver = { title, question };
  location.hash = link('');
}

export function askView(session) {
  turns = [];
  const conversation = new Conversation(session);
  if (handedOver) conversation.send(handedOver.title, handedOver.question);
  handedOver = null;
  return conversation.view;
}

export function runView(session, runId) {
  const known = turns.some((turn) => turn.runId === runId && turn.answer);
  if (!known) turns = [];
  const conversation = new Conversation(session);
  if (!known) conversation.follow(null, Promise.resolve({ runId }));
  return conversation.view;
}

class Conversation {
  constructor(session) {
    this.session = session;
    this.view = el('div.conversation');
    this.cards = el('div.cards', turns.map((turn) => turn.card));
    this.input = el('input', { type: 'text', autofocus: true, required: true, autocomplete: 'off', 'aria-label': 'Question' });
    const onsubmit = (event) => {
      event.preventDefault();
      const question = this.input.value.trim();
      if (question) this.send(question, { question, ...this.context() });
      this.input.value = '';
    };
    this.form = el('form.composer', { onsubmit }, this.input, el('button.primary', 'Ask'));
    this.layOut();
    Conversation.shown = this;
  }

  layOut() {
    const { contract } = this.session;
    if (turns.length) {
      this.input.placeholder = 'Ask a follow-up, or something new';
      fill(this.view, this.cards, this.form);
    } else if (contract) {
      this.input.placeholder = `Ask about ${contract.name}`;
      const examples = contract.examples.map((question) => button(question, () => this.send(question, { question }), 'chip'));
      const about = el('p.muted', contract.description ?? 'Every answer cites what it read.');
      fill(this.view, el('section.welcome', el('h1', 'What would you like to know?'), about, this.form, el('div.chips', examples)));
    } else {
      fill(this.view, el('p.notice', 'You have no role in any contract. Ask the owner of the data for access.'));
    }
  }

  /** What a follow-up builds on: the last run that was answered. */
  context() {
    const answer = turns.findLast((turn) => turn.answer?.status === 'answered')?.answer;
    if (!answer) return {};
    const { run_id, question, metric_query, sql, params, contract } = answer;
    return { contract, follows: { run_id, question, ...(metric_query ? { metric_query } : { sql, params }) } };
  }

  send(title, question) {
    this.follow(title, ask({ contract: this.session.contract?.name, ...question }));
  }

  async follow(title, started) {
    const heading = el('h2.question', title ?? 'Opening the run…');
    const progress = progressBar();
    const body = el('div.outcome');
    const turn = { card: el('article.card.run', { 'aria-busy': 'true' }, heading, progress.view, body) };
    this.add(turn);
    try {
      const { runId, answer } = await started;
      turn.runId = runId;
      if (turn.card.isConnected && location.hash !== link('runs', runId)) history.pushState(null, '', link('runs', runId));
      // Progress is a courtesy: the answer comes without it.
      watch(runId, progress.step).catch(() => {});
      turn.answer = answer ?? (await answerOf(runId));
      heading.textContent = title ?? titleOf(turn.answer);
      progress.end(turn.answer);
      fill(body, this.outcomeOf(turn.answer));
      announce(turn.answer.answer ?? (turn.answer.refusal ?? turn.answer.failure).message);
    } catch (error) {
      heading.textContent = title ?? 'This run cannot be shown';
      progress.view.remove();
      fill(body, problem(error));
    }
    turn.card.removeAttribute('aria-busy');
    if (turn === turns.at(-1)) turn.card.scrollIntoView();
  }

  add(turn) {
    turns.push(turn);
    this.cards.append(turn.card);
    if (turns.length === 1) this.layOut();
    this.input.focus({ preventScroll: true });
    turn.card.scrollIntoView();
  }

  outcomeOf(answer) {
    if (answer.status === 'answered') return answerView(answer);
    const contract = this.session.contracts.find(({ name }) => name === answer.contract) ?? this.session.contract;
    // A card outlives the view that it was made in.
    const askInstead = (title, question) => Conversation.shown.send(title, { contract: contract?.name, ...question });
    return refusalView(answer, contract, askInstead);
  }
}

function titleOf({ question, metric_query }) {
  return question ?? (metric_query ? queryInWords(metric_query) : 'A query in SQL');
}
