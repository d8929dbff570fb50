// The four services that a run passes through, lit as its trail reaches each.
import { el } from './dom.js';

const STAGES = ['Planner', 'Author', 'Critic', 'Answerer'];

/** How many stages a run has left behind when its trail gains an entry of each type. */
const PASSED = { run_opened: 0, plan: 1, draft: 2, verdict: 3, dispatch: 3, return: 3 };

export function progressBar() {
  const items = STAGES.map((name) => el('li', name));
  let passed = 0;
  let lastAtWork = 0;
  let status = 'running';

  function paint() {
    const at = status === 'answered' ? STAGES.length : passed;
    items.forEach((item, index) => {
      item.dataset.state = index < at ? 'done' : index === at ? status : 'waiting';
      item.ariaCurrent = index === at ? 'step' : null;
    });
  }

  paint();
  return {
    view: el('ol.stages', { 'aria-label': 'Progress' }, items),
    step({ type, stage }) {
      // A run that ends unanswered stops at the last service that worked on it.
      const working = STAGES.findIndex((name) => stage.startsWith(name.toLowerCase()));
      if (working >= 0) lastAtWork = working;
      passed = status === 'running' ? (PASSED[type] ?? passed) : lastAtWork;
      paint();
    },
    end(answer) {
      status = answer.status;
      passed = lastAtWork;
      paint();
    },
  };
}
