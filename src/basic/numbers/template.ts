// The numeric fields of PRINT USING and DEC$.

import { exponentText, roundDigits, toDecimal } from '../../firmware/maths/decimal.ts';
import type { Model } from '../../machine/models.ts';
import { BASIC_TRAITS } from '../traits.ts';
import { formatInFull } from './format.ts';

type Version = Model['basicVersion'];

export interface NumberField {
  /** Places before the point, those of a leading sign, stars, currency and commas included. */
  readonly width: number;
  readonly point: boolean;
  readonly places: number;
  readonly sign: '' | 'leading+' | 'trailing+' | 'trailing-';
  readonly fill: ' ' | '*';
  readonly currency: string;
  readonly commas: boolean;
  readonly exponent: boolean;
  /** The index in the template after the field. */
  readonly end: number;
}

const MOST_DIGITS = 20;
/** Past this many digits before the point, BASIC 1.0 ignores a field that has no exponent. */
const MOST_WHOLE_DIGITS_OF_1_0 = 9;

// A plus; stars, a currency sign, both, or the promise of a digit; digits and commas; decimals; an exponent.
const FIELD: Readonly<Record<Version, RegExp>> = {
  '1.0': /(\+?)(\*\*\$?|\$\$|(?=\.?#))([#,]*)(\.#*)?(\^{4})?/y,
  '1.1': /(\+?)(\*\*[$£]?|\$\$|££|(?=\.?#))([#,]*)(\.#*)?(\^{4})?/y,
};

/** The numeric field that starts at `start`, if one does. Characters stand for CPC codes, so the pound sign is 163. */
export function parseNumberField(template: string, start: number, version: Version): NumberField | undefined {
  const pattern = FIELD[version];
  pattern.lastIndex = start;
  const match = pattern.exec(template);
  if (!match) return undefined;
  const [whole, plus, prefix, digits, decimals = '', exponent] = match;
  const after = template[start + whole.length];
  const trailing = !plus && (after === '+' || after === '-');
  return {
    width: plus.length + prefix.length + digits.length,
    point: decimals !== '',
    places: Math.max(0, decimals.length - 1),
    sign: trailing ? `trailing${after}` : plus ? 'leading+' : '',
    fill: prefix.startsWith('*') ? '*' : ' ',
    currency: prefix.replaceAll('*', '').slice(0, 1),
    commas: digits.includes(','),
    exponent: exponent !== undefined,
    end: start + whole.length + (trailing ? 1 : 0),
  };
}

/** A field that is too long gives "Improper argument". */
export function isTooLong(field: NumberField): boolean {
  return field.width + field.places + (field.point ? 1 : 0) > MOST_DIGITS;
}

interface Figures {
  readonly whole: string;
  /** The point, the decimals and the exponent. */
  readonly rest: string;
  readonly overflowed: boolean;
}

function hasTrailingSign(field: NumberField): boolean {
  return field.sign.startsWith('trailing');
}

/** The places left for digits before the point. */
function roomIn(field: NumberField, needsSign: boolean): number {
  return field.width - field.currency.length - (needsSign && !hasTrailingSign(field) ? 1 : 0);
}

function fixedFigures(digits: string, wholeDigits: number, field: NumberField, version: Version): Figures {
  const before = Math.max(0, wholeDigits);
  const count = BASIC_TRAITS[version].ignoresFieldOfLongNumber
    ? before + field.places
    : Math.min(before + field.places, MOST_DIGITS);
  const rounded = roundDigits('0'.repeat(before - wholeDigits) + digits, count);
  const split = before + rounded.length - count;
  return { whole: rounded.slice(0, split), rest: (field.point ? '.' : '') + rounded.slice(split), overflowed: false };
}

function exponentFigures(digits: string, wholeDigits: number, field: NumberField, version: Version): Figures {
  const room = roomIn(field, true);
  const noDigitFits = room <= 0 && field.places === 0;
  const places = noDigitFits && field.point ? 1 : field.places;
  let before = noDigitFits && !field.point ? 1 : Math.max(0, room);
  if (field.commas && BASIC_TRAITS[version].budgetsExponentField) before -= before >> 2;
  if (digits === '') before = 0;
  const count = before + places;
  const rounded = roundDigits(digits, count);
  const power = wholeDigits - before + rounded.length - count;
  return {
    whole: rounded.slice(0, before),
    rest: (field.point ? '.' : '') + rounded.slice(before, count) + exponentText(power),
    overflowed: room < 0 || (noDigitFits && BASIC_TRAITS[version].budgetsExponentField) || !field.exponent,
  };
}

/** `value` laid out in `field`, with a % in front when it does not fit. */
export function formatInField(value: number, field: NumberField, version: Version): string {
  const { digits, power } = toDecimal(value);
  const wholeDigits = digits.length + power;
  if (BASIC_TRAITS[version].ignoresFieldOfLongNumber && !field.exponent && wholeDigits > MOST_WHOLE_DIGITS_OF_1_0) {
    return `%${value < 0 ? '' : ' '}${formatInFull(value)}`;
  }
  const exponent = field.exponent || wholeDigits > MOST_DIGITS;
  const { whole, rest, overflowed } = (exponent ? exponentFigures : fixedFigures)(digits, wholeDigits, field, version);

  const roundedToZero = whole === '' && !/[1-9E]/.test(rest);
  const negative = value < 0 && !(roundedToZero && BASIC_TRAITS[version].dropsMinusOfRoundedZero);
  const needsSign = negative || (BASIC_TRAITS[version].budgetsExponentField ? exponent : field.sign === 'leading+');
  const plain = whole === '' && roomIn(field, needsSign) > 0 ? '0' : whole;
  const grouped = field.commas ? plain.replace(/\B(?=(\d{3})+$)/g, ',') : plain;
  const sign = negative ? '-' : field.sign.endsWith('+') ? '+' : field.sign === '' ? '' : ' ';
  const trailing = hasTrailingSign(field);
  const head = (trailing ? '' : sign) + field.currency + grouped;
  const mark = overflowed || head.length > field.width ? '%' : '';
  return mark + head.padStart(field.width, field.fill) + rest + (trailing ? sign : '');
}
