// A run with no answer, shown as help: why, who owns the data, and what to ask instead.
import { runFooter } from './answer.js';
import { badge, button, el, facts } from './dom.js';
import { capital, words } from './format.js';

const HEADLINES = {
  pii: 'That data is sensitive',
  uncertified: 'That data is not certified',
  insufficient_context: 'The contract does not cover that',
  out_of_scope: 'That is not a question about this data',
  ambiguous: 'That can be read in more than one way',
  not_read_only: 'Candor only reads',
  forbidden: 'Your role does not allow that',
  unverified: 'Candor could not be sure of an answer',
  too_expensive: 'That would take too much to answer',
  invalid_question: 'The question could not be read',
  model_unavailable: 'The model is not available',
  source_unavailable: 'The database is not available',
  contract_unavailable: 'The contract is not available',
  deadline: 'Time ran out',
  internal: 'Something went wrong in Candor',
};
const MOST_EXAMPLES = 3;

export function refusalView(answer, contract, askInstead) {
  const { refusal, failure, warnings } = answer;
  const { reason, message } = refusal ?? failure;
  return [
    el('h3.headline', HEADLINES[reason], badge(words(reason), refusal ? 'warn' : 'bad')),
    el('p', message),
    warnings.map((warning) => el('p.notice.warn', warning)),
    refusal && help(refusal, contract?.examples ?? [], askInstead),
    failure && answer.question && button('Ask again', () => askInstead(answer.question, { question: answer.question })),
    runFooter(answer),
  ];
}

function help({ message, readings = [], violations = [], missing, did_you_mean, owner }, examples, askInstead) {
  const choice = (label, question) => button(capital(label), () => askInstead(capital(label), question), 'chip');
  const choices = (items) => items.length > 0 && el('div.chips', items);
  const reading = ({ label, metric_query }) => choice(label, metric_query ? { metric_query } : { question: label });
  // After a violation, the suggestions are names for the query, and not questions.
  const names = violations.length ? did_you_mean : [];
  const questions = did_you_mean.length > names.length ? did_you_mean : examples.slice(0, MOST_EXAMPLES);
  const others = violations.filter((violation) => violation.message !== message);
  return facts([
    ['Which did you mean?', choices(readings.map(reading))],
    ['Also', others.length > 0 && el('ul', others.map((violation) => el('li', violation.message)))],
    ['Not in the contract', missing.join(', ')],
    ['Did you mean', names.join(', ')],
    ['Who to ask', owner && `${capital(owner)} owns this data.`],
    ['Ask instead', !readings.length && choices(questions.map((question) => choice(question, { question })))],
  ]);
}
