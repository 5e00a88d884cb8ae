import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { CRTC_TYPES, type CrtcType } from '../chips/crtc/variants.ts';
import { MOUSE_TYPES, type MouseType } from '../machine/expansions/mouse.ts';
import { LANGUAGES, type Language, RAM_SIZES } from '../machine/models.ts';
import { pageError } from './errors.ts';
import { ALL_MODELS, type AnyModel } from './session/machine.ts';

/** What an address asks of the page: see docs/links.md. */
export interface Link {
  readonly program?: string;
  readonly files?: readonly string[];
  readonly listing?: string;
  readonly name?: string;
  readonly model?: AnyModel;
  readonly ram?: number;
  readonly crtc?: CrtcType;
  readonly language?: Language;
  readonly mouse?: MouseType;
  readonly digiblaster?: boolean;
  readonly input?: string;
  readonly autorun?: boolean;
  readonly embed?: boolean;
}

const LISTING_VERSION = '1.';
const MOST_LISTING_BYTES = 1024 * 1024;
/** Small enough that a piece cannot inflate to much more than the limit. */
const PIECE_BYTES = 1024;
const ACTIVE_PARAMETERS = [
  'program',
  'file',
  'listing',
  'model',
  'ram',
  'crtc',
  'language',
  'mouse',
  'digiblaster',
  'input',
  'embed',
];

function packListing(text: string): string {
  if (strToU8(text).length > MOST_LISTING_BYTES) throw pageError('linkTooLong');
  const base64 = btoa(strFromU8(deflateSync(strToU8(text), { level: 9 }), true));
  return LISTING_VERSION + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function inflateListing(packed: Uint8Array): string {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  let text = '';
  let size = 0;
  const inflate = new Inflate((piece, last) => {
    size += piece.length;
    if (size > MOST_LISTING_BYTES) throw new RangeError('too long');
    text += decoder.decode(piece, { stream: !last });
  });
  for (let at = 0; at < packed.length; at += PIECE_BYTES) {
    inflate.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
  }
  return text;
}

function unpackListing(packed: string): string {
  if (/^\d+\./.test(packed) && !packed.startsWith(LISTING_VERSION)) throw pageError('linkTooNew');
  try {
    const base64 = packed.slice(LISTING_VERSION.length).replaceAll('-', '+').replaceAll('_', '/');
    if (!packed.startsWith(LISTING_VERSION) || base64 === '') throw new RangeError('no listing');
    return inflateListing(strToU8(atob(base64), true));
  } catch {
    throw pageError('linkDamaged');
  }
}

function oneOf<T>(parameters: URLSearchParams, name: string, allowed: readonly T[]): T | undefined {
  const text = parameters.get(name)?.toLowerCase().replace(/^cpc/, '');
  const value = allowed.find((each) => String(each) === text);
  if (text === undefined || value !== undefined) return value;
  throw pageError('linkValue', name, allowed.join(', '));
}

function fileAddress(address: string, base: URL): string {
  try {
    const url = new URL(address, base);
    if (url.protocol === 'http:' || url.protocol === 'https:') return url.href;
  } catch {
    // It is no address at all.
  }
  throw pageError('linkAddress');
}

function parametersOf(url: URL): URLSearchParams {
  return new URLSearchParams(`${url.hash.slice(1)}&${url.search.slice(1)}`);
}

function isOn(value: string | null): boolean {
  return value !== null && value !== '0' && value !== 'false';
}

export function isEmbedded(address: string): boolean {
  return isOn(parametersOf(new URL(address)).get('embed'));
}

/** The link in an address, from its query and its fragment alike, or undefined if it asks for nothing. */
export function readLink(address: string): Link | undefined {
  const url = new URL(address);
  const parameters = parametersOf(url);
  if (!ACTIVE_PARAMETERS.some((name) => parameters.has(name))) return undefined;
  const listing = parameters.get('listing');
  return {
    program: parameters.get('program') ?? undefined,
    files: parameters.getAll('file').map((file) => fileAddress(file, url)),
    listing: listing === null ? undefined : unpackListing(listing),
    name: parameters.get('name') ?? undefined,
    model: oneOf(parameters, 'model', ALL_MODELS),
    ram: oneOf(parameters, 'ram', RAM_SIZES),
    crtc: oneOf(parameters, 'crtc', CRTC_TYPES),
    language: oneOf(parameters, 'language', LANGUAGES),
    mouse: oneOf(parameters, 'mouse', MOUSE_TYPES),
    digiblaster: parameters.has('digiblaster') ? isOn(parameters.get('digiblaster')) : undefined,
    input: parameters.get('input') ?? undefined,
    autorun: isOn(parameters.get('autorun') ?? '1'),
    embed: isEmbedded(address),
  };
}

/** The address of `link` on the page at `page`. A listing goes in the fragment, which no server sees. */
export function writeLink(link: Link, page: string): string {
  const url = new URL(page);
  const parameters = new URLSearchParams();
  for (const name of [
    'program',
    'name',
    'model',
    'ram',
    'crtc',
    'language',
    'mouse',
    'digiblaster',
    'input',
  ] as const) {
    const value = link[name];
    if (value !== undefined) parameters.set(name, String(value));
  }
  for (const file of link.files ?? []) parameters.append('file', file);
  if (link.autorun === false) parameters.set('autorun', '0');
  if (link.embed) parameters.set('embed', '1');
  if (link.listing !== undefined) parameters.set('listing', packListing(link.listing));
  url.search = link.listing === undefined ? parameters.toString() : '';
  url.hash = link.listing === undefined ? '' : parameters.toString();
  return url.href;
}
