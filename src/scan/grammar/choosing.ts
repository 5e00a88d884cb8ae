// Chooses among the readings of a line's characters, so that the print and the grammar together are best pleased.
import { KEYWORDS } from '../../basic/tokens/keywords.ts';
import { UNKNOWN } from '../reading/model.ts';
import { groupBy, sum } from '../statistics.ts';
import type { Doubt } from '../types.ts';
import { type Fault, HEX_PREFIX, type Verdict } from './judge.ts';
import { type Slot, twinsKeyOf } from './slots.ts';

/** Other characters for the slots from `at` on. */
interface Change {
  readonly at: number;
  readonly text: string;
}

/** A reading that costs less than this more than the best is a doubt: about one chance in a hundred. */
const DOUBT_MARGIN = 4.6;
/** The most that what is merely unusual can weigh against a reading. */
const MOST_ODDITY = 5;
/** A name or word that the program has elsewhere may be misread there in the same way, so it dispels only some doubt. */
const TRUST_IN_HABIT = 0.4;
const MOST_CHANGES = 12;
/** A character that the print itself makes this unlikely is shown to the user, however well it suits the grammar. */
const OVERRULED_COST = 3;
/** For a character that was not among a slot's readings at all. */
const UNREAD_COST = 9;

const WORDS_BY_LENGTH = groupBy(
  KEYWORDS.map(({ text }) => text).filter((word) => /^[A-Z$]{2,}$/.test(word)),
  (word) => word.length,
);

const costOfFaults = ({ faults }: Verdict): number => sum(faults.map(({ cost }) => cost));

const changed = (line: string, { at, text }: Change): string => line.slice(0, at) + text + line.slice(at + text.length);

export class Choice {
  text: string;
  private readonly slots: readonly Slot[];
  private readonly verdicts = new Map<string, Verdict>();
  private readonly judge: (text: string) => Verdict;

  /** Starts from `text`, which has a character for each slot, and changes it for as long as that pays. */
  constructor(slots: readonly Slot[], text: string, judge: (text: string) => Verdict) {
    this.slots = slots;
    this.text = text;
    this.judge = judge;
    for (let count = 0; count < MOST_CHANGES; count++) {
      const [best] = this.changesWithin(0, [...this.characterChanges(), ...this.wordChanges(), ...this.idiomChanges()]);
      if (!best) break;
      this.text = changed(this.text, best);
    }
  }

  /** With offsets in the slots. They may overlap. */
  doubts(): Doubt[] {
    const rivals = groupBy(this.changesWithin(DOUBT_MARGIN, this.characterChanges(), TRUST_IN_HABIT), ({ at }) => at);
    const prints = this.slots.flatMap((slot, at): Doubt[] => {
      const character = this.text[at];
      const isUnclear = character === UNKNOWN || this.printCost({ at, text: character }) > OVERRULED_COST;
      if (!isUnclear && !rivals.has(at)) return [];
      const others = [
        ...(rivals.get(at) ?? []).map(({ text }) => text),
        ...slot.options.filter(({ cost }) => cost < DOUBT_MARGIN).map((option) => option.character),
      ];
      const alternatives = others
        .filter((other) => other !== UNKNOWN)
        .map((other) => (other === ' ' && at === this.slots.length - 1 ? '' : other));
      const key = twinsKeyOf(slot);
      const twin = key ? { twin: `${key} ${character}` } : {};
      return [{ from: at, to: at + 1, reason: 'print', alternatives, ...twin }];
    });
    const isExplained = ({ start, end }: Fault): boolean => prints.some(({ from }) => from >= start && from < end);
    const faults = this.verdictOn(this.text).faults.filter((fault) => !isExplained(fault));
    return [
      ...prints,
      ...faults.map(({ start, end }): Doubt => ({ from: start, to: end, reason: 'fault', alternatives: [] })),
    ];
  }

  private verdictOn(text: string): Verdict {
    const verdict = this.verdicts.get(text) ?? this.judge(text);
    this.verdicts.set(text, verdict);
    return verdict;
  }

  private printCost({ at, text }: Change): number {
    return sum(
      [...text].map(
        (character, offset) =>
          this.slots[at + offset].options.find((option) => option.character === character)?.cost ?? UNREAD_COST,
      ),
    );
  }

  /** Those that would add less than `margin` to the whole cost, the best first. */
  private changesWithin(margin: number, changes: readonly Change[], trust = 1): Change[] {
    const now = this.verdictOn(this.text);
    const faults = costOfFaults(now);
    const mostGain = faults + Math.min(now.cost - faults, MOST_ODDITY);
    return changes
      .flatMap((change) => {
        const old = this.text.slice(change.at, change.at + change.text.length);
        const printLoss = this.printCost(change) - this.printCost({ at: change.at, text: old });
        if (old === change.text || printLoss - mostGain >= margin) return [];
        const then = this.verdictOn(changed(this.text, change));
        const faultLoss = costOfFaults(then) - faults;
        const oddityLoss = then.cost - now.cost - faultLoss;
        const loss = printLoss + faultLoss + Math.min(oddityLoss, oddityLoss * trust);
        return loss < margin - 1e-9 ? [{ ...change, loss }] : [];
      })
      .sort((a, b) => a.loss - b.loss);
  }

  private characterChanges(): Change[] {
    return this.slots.flatMap(({ options }, at) =>
      options
        // An apostrophe would cure any fault, by making the rest of the line a comment.
        .filter(({ character, cost }) => character !== "'" || cost < DOUBT_MARGIN)
        .map(({ character }) => ({ at, text: character })),
    );
  }

  /** The ampersand differs so much from face to face that it may not be among the readings at all. */
  private idiomChanges(): Change[] {
    return [...this.text.matchAll(HEX_PREFIX)].map(({ index }) => ({ at: index, text: '&' }));
  }

  /** A word with two slips gains nothing from mending one, so each is also tried as a keyword and as a number. */
  private wordChanges(): Change[] {
    const isInFault = (at: number): boolean =>
      this.verdictOn(this.text).faults.some(({ start, end }) => at >= start && at < end);
    return [...this.text.matchAll(/[\p{L}\w$\ufffd]{2,}/gu)].flatMap(({ 0: word, index: at }) => {
      const readAs = (pattern: RegExp): string =>
        [...word]
          .map(
            (character, offset) =>
              this.slots[at + offset].options.find((option) => pattern.test(option.character))?.character ?? character,
          )
          .join('');
      const keywords = isInFault(at) ? (WORDS_BY_LENGTH.get(word.length) ?? []) : [];
      return [readAs(/\d/), readAs(/[\dA-F]/), readAs(/[A-Z$]/), readAs(/[a-z$]/), ...keywords].map((text) => ({
        at,
        text,
      }));
    });
  }
}
