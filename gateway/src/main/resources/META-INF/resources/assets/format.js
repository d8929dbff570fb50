// Values as people read them. Numbers are written as the answer's sentence writes them.
import { Exact } from './api.js';

const LOCALE = 'en-US';
const CURRENCIES = new Set(['USD', 'EUR', 'GBP', 'BRL']);
const LABELS = /(^|_)(id|year|code|number|zip)$|[a-z]Id$/;
const formats = new Map();

export const isNumeric = (column) => column.type === 'integer' || column.type === 'decimal';

export const isTemporal = (column) => ['date', 'timestamp', 'timestamptz'].includes(column.type);

/** A number that can be compared by size, unlike an id or a year. */
export const isAmount = (column) => isNumeric(column) && !LABELS.test(column.name) && !/^(id|year)$/i.test(column.name);

export const words = (name) => name.replaceAll('_', ' ').replace(/\bsql$/, 'SQL');

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const count = (number, noun) => `${number.toLocaleString(LOCALE)} ${noun}${number === 1 ? '' : 's'}`;

export const moment = (instant) =>
  new Date(instant).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function cell(value, column) {
  if (value instanceof Exact && isAmount(column)) return amount(value, column.unit);
  return typeof value === 'object' && !(value instanceof Exact) ? JSON.stringify(value) : String(value);
}

/** Two decimals, or three significant digits for what would otherwise round to nothing. */
export function amount(value, unit) {
  const shown = Math.abs(unit === 'percent' ? value * 100 : value);
  const small = shown > 0 && shown < (CURRENCIES.has(unit) ? 0.005 : 1);
  const digits = small ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 2 };
  const text = formatter({ ...styleOf(unit), ...digits }).format(String(value));
  if (!unit || styleOf(unit).style) return text;
  return unit === '%' ? `${text}%` : `${text} ${unit}`;
}

export function compact(value, unit) {
  return formatter({ ...styleOf(unit), notation: 'compact', maximumSignificantDigits: 4 }).format(value);
}

/** A metric query in words, for a run that was asked without any. */
export function queryInWords({ metrics = [], dimensions = [], grain }) {
  const cuts = [...dimensions, ...(grain ? [grain] : [])].map(words);
  return capital(metrics.map(words).join(', ') + (cuts.length ? ` by ${cuts.join(' and ')}` : ''));
}

function styleOf(unit) {
  if (unit === 'percent') return { style: 'percent' };
  return CURRENCIES.has(unit) ? { style: 'currency', currency: unit } : {};
}

function formatter(options) {
  const key = JSON.stringify(options);
  if (!formats.has(key)) formats.set(key, new Intl.NumberFormat(LOCALE, options));
  return formats.get(key);
}
