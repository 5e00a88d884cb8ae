import { type Signal, signal } from '@preact/signals';
import { CRTC_TYPES, type CrtcType } from '../chips/crtc/variants.ts';
import { MOUSE_TYPES, type MouseType } from '../machine/expansions/mouse.ts';
import { LANGUAGES, type Language } from '../machine/models.ts';
import { en } from './messages/en/index.ts';
import { loadMessages, type Messages, PAGE_LANGUAGES, type PageLanguage } from './messages/messages.ts';
import { type AnyModel, CHOICES, type Machine } from './session/machine.ts';

const STORAGE_KEY = 'patatrac.settings';
const VERSION = 1;

export type Tube = 'colour' | 'green';
type KeyboardMode = 'keycaps' | 'positions';
type Value = string | number | boolean;

/** Gives `localStorage`. It is a function because merely naming that throws where the browser refuses storage. */
export type GetStorage = () => Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** The visitor's preferences, which are remembered between visits. */
export class Settings {
  readonly pageLanguage: Signal<PageLanguage>;
  /** The catalogue of `pageLanguage`, once it has been fetched. */
  readonly text = signal<Messages>(en);
  readonly model: Signal<AnyModel>;
  /** In kilobytes. 0 is the model's own. */
  readonly ram: Signal<number>;
  readonly language: Signal<Language>;
  readonly crtc: Signal<CrtcType>;
  readonly discDrive: Signal<boolean>;
  readonly mouse: Signal<MouseType>;
  readonly digiblaster: Signal<boolean>;
  /** Whether the user's ROMs are used in place of our firmware. */
  readonly userRoms: Signal<boolean>;
  readonly tube: Signal<Tube>;
  readonly sharp: Signal<boolean>;
  readonly volume: Signal<number>;
  readonly muted: Signal<boolean>;
  readonly hurryLoads: Signal<boolean>;
  readonly instantTape: Signal<boolean>;
  readonly keyboardMode: Signal<KeyboardMode>;
  readonly announceText: Signal<boolean>;
  private readonly storage: GetStorage;
  private readonly byName = new Map<string, Signal<Value>>();

  /** `languageTags` are the browser's, best first. */
  constructor(storage: GetStorage, languageTags: readonly string[] = []) {
    const codes = languageTags.map((tag) => tag.slice(0, 2).toLowerCase());
    const preferred = <T extends string>(among: readonly T[]): T | 'en' =>
      (codes as T[]).find((code) => among.includes(code)) ?? 'en';
    this.storage = storage;
    this.pageLanguage = this.add<PageLanguage>('pageLanguage', preferred(PAGE_LANGUAGES), PAGE_LANGUAGES);
    this.model = this.add<AnyModel>('model', '6128', CHOICES.model);
    this.ram = this.add<number>('ram', 0, CHOICES.ram);
    this.language = this.add<Language>('language', preferred(LANGUAGES), LANGUAGES);
    this.crtc = this.add<CrtcType>('crtc', 0, CRTC_TYPES);
    this.discDrive = this.add<boolean>('discDrive', true);
    this.mouse = this.add<MouseType>('mouse', 'none', MOUSE_TYPES);
    this.digiblaster = this.add<boolean>('digiblaster', false);
    // The first release stored it under this name.
    this.userRoms = this.add<boolean>('ownRoms', true);
    this.tube = this.add<Tube>('tube', 'colour', ['colour', 'green']);
    this.sharp = this.add<boolean>('sharp', false);
    this.volume = this.add<number>('volume', 0.7);
    this.muted = this.add<boolean>('muted', false);
    this.hurryLoads = this.add<boolean>('hurryLoads', true);
    this.instantTape = this.add<boolean>('instantTape', true);
    this.keyboardMode = this.add<KeyboardMode>('keyboardMode', 'keycaps', ['keycaps', 'positions']);
    this.announceText = this.add<boolean>('announceText', false);
  }

  /** The visitor's usual machine. */
  get machine(): Required<Machine> {
    return {
      model: this.model.value,
      ram: this.ram.value,
      crtc: this.crtc.value,
      language: this.language.value,
      mouse: this.mouse.value,
      digiblaster: this.digiblaster.value,
    };
  }

  /** The preference of this name. A stored value that is not `allowed` gives way to `initial`. */
  add<T extends Value>(name: string, initial: T, allowed?: readonly T[]): Signal<T> {
    const known = this.byName.get(name);
    if (known) return known as Signal<T>;
    const stored = this.read()[name] as T;
    let last = (allowed ? allowed.includes(stored) : typeof stored === typeof initial) ? stored : initial;
    const value = signal(last);
    value.subscribe((current) => {
      if (current !== last) this.write({ [name]: current });
      last = current;
    });
    this.byName.set(name, value);
    return value;
  }

  /** Fetches the words of a language, and then makes it the page's. */
  async speak(language: PageLanguage): Promise<void> {
    this.text.value = await loadMessages(language);
    this.pageLanguage.value = language;
  }

  /** What is stored at this instant, which another tab may have changed. */
  read(): Record<string, unknown> {
    try {
      return { ...JSON.parse(this.storage().getItem(STORAGE_KEY) ?? '{}') };
    } catch {
      return {};
    }
  }

  write(values: Readonly<Record<string, Value>>): void {
    try {
      this.storage().setItem(STORAGE_KEY, JSON.stringify({ ...this.read(), version: VERSION, ...values }));
    } catch {
      // The setting then lasts for this visit; the library has already said that the browser keeps nothing.
    }
  }
}
