// What a page's print looks like. The network has seen many faces, and in some a 0 is just what an O is in others. But
// a listing is printed in one, so its own glyphs show what each character is like, and which glyphs are like none.
import { clamp } from '../../common/numbers.ts';
import { groupBy, mean, quantile, samplesOf, sum } from '../statistics.ts';
import type { Reading } from '../types.ts';
import { UNKNOWN } from './model.ts';
import { type Picture, roughDistance, Template } from './templates.ts';

/** A glyph, and what the network made of it. */
export interface Specimen {
  readonly picture: Picture;
  readonly readings: readonly Reading[];
}

/** A specimen, as it is now read. Its weight is how far that can be trusted. */
export interface Member extends Specimen {
  readonly character: string;
  readonly weight: number;
}

/** A glyph that is twice as far from a template is 2 to this power less likely to be its character. */
const SHARPNESS = 11;
/** Even on clean print, a glyph is this far from its template. */
const LEAST_DISTANCE = 0.005;
/** Against the usual distance. A glyph that is nearer than the first fits no better, and beyond the last no worse. */
const [NEAREST, STRANGE, FURTHEST] = [0.65, 1.3, 2.5];
/** How far a character that the page has not shown is taken to be. */
const UNSEEN = 1.8;
/** The network's chance for a character that it did not name at all. */
const UNNAMED_CHANCE = 1e-6;
/** Odds against the other readings of a strange glyph are taken to a root, up to this one. */
const MOST_CAUTION = 2.2;
/** The same, for the odds against a character that the page seems not to have. */
const CAUTION_OF_RIVALS = 1.7;
/** It is no surprise if a page has none of these. */
const RARE = /[^ -Za-z|]/;
const LEAST_CHANCE = 0.0002;
const MOST_READINGS = 6;

export const chanceIn = (readings: readonly Reading[], wanted: string): number =>
  readings.find(({ character }) => character === wanted)?.chance ?? UNNAMED_CHANCE;

function readingsFrom(odds: ReadonlyMap<string, number>, least: number): Reading[] {
  const total = sum([...odds.values()]);
  return [...odds]
    .map(([character, each]) => ({ character, chance: each / total }))
    .filter(({ chance }) => chance > least)
    .sort((a, b) => b.chance - a.chance)
    .slice(0, MOST_READINGS);
}

export class Face {
  /** The distance from a glyph to its template that most are within. NaN if no character is printed twice. */
  readonly usual: number;
  private readonly templates: Map<string, Template>;
  /** For each character, the odds that all its glyphs are really another, which the page seems not to have. */
  private readonly rivals: Map<string, Reading[]>;
  private readonly strangenesses = new Map<Member, number>();

  constructor(members: readonly Member[]) {
    const groups = groupBy(members, ({ character }) => character);
    // Graphics are not like one another.
    groups.delete(UNKNOWN);
    this.templates = new Map([...groups].map(([character, group]) => [character, new Template(group)]));
    this.rivals = new Map([...groups].map(([character, group]) => [character, this.rivalsOf(character, group)]));
    const inked = members.filter(({ character }) => character !== ' ');
    const distances = samplesOf(inked, 400).flatMap((member) => this.distanceTo(member.character, member) ?? []);
    this.usual = quantile(distances, 0.6) + LEAST_DISTANCE;
  }

  /** The network's readings, weighed by how like each character the glyph is. */
  readingsOf(member: Member): Reading[] {
    const oddsOf = (character: string, far: number): number =>
      chanceIn(member.readings, character) * clamp(far, NEAREST, FURTHEST) ** -SHARPNESS;
    const strangeness = this.strangenessOf(member);
    const own = oddsOf(member.character, strangeness);
    const odds = new Map([[member.character, own]]);
    // It takes several others to show that a glyph is unlike its character, and so may be one that the page lacks.
    const isProven = (this.templates.get(member.character)?.weight ?? 0) > 4;
    const unseen = isProven ? UNSEEN : Math.max(UNSEEN, strangeness);
    const least = LEAST_CHANCE ** this.cautionOf(member);
    const named = member.readings.map(({ character }) => character);
    for (const other of strangeness > STRANGE ? [...named, ...this.nearestTo(member)] : named) {
      // Most would have no chance even if they fitted perfectly, and need not be measured.
      if (!odds.has(other) && oddsOf(other, NEAREST) > own * least)
        odds.set(other, oddsOf(other, this.farFrom(other, member) ?? unseen));
    }
    return readingsFrom(odds, least);
  }

  /** The same readings, but less sure where the page gives reason to be. */
  withDoubts(member: Member, readings: readonly Reading[]): Reading[] {
    const caution = this.cautionOf(member);
    const odds = new Map(
      readings.map(({ character, chance }) => [character, (chance / readings[0].chance) ** (1 / caution)]),
    );
    for (const { character, chance } of this.rivals.get(readings[0].character) ?? [])
      odds.set(character, Math.max(odds.get(character) ?? 0, Math.min(chance, 0.5)));
    return readingsFrom(odds, LEAST_CHANCE);
  }

  private distanceTo(character: string, { picture, character: own, weight }: Member): number | undefined {
    return this.templates.get(character)?.distanceTo(picture, character === own ? weight : 0);
  }

  private farFrom(character: string, member: Member): number | undefined {
    return (this.distanceTo(character, member) ?? Number.NaN) / this.usual || undefined;
  }

  /** How far a glyph is from the others of its character. */
  private strangenessOf(member: Member): number {
    // A stain in a space is more like a faint dot than like clean paper, and only the network can tell them apart.
    if (member.character === ' ' && member.readings[0].character === ' ') return NEAREST;
    const strangeness = this.strangenesses.get(member) ?? this.farFrom(member.character, member) ?? UNSEEN;
    this.strangenesses.set(member, strangeness);
    return strangeness;
  }

  private cautionOf(member: Member): number {
    return clamp(this.strangenessOf(member) / STRANGE, 1, MOST_CAUTION);
  }

  private rivalsOf(own: string, group: readonly Member[]): Reading[] {
    const samples = samplesOf(group, 40).map(({ readings }) => readings);
    // A shape that is printed often is seldom a character that could have been missing from a page.
    const rarity = Math.min(1, 8 / group.length);
    const named = new Set(samples.flat().map(({ character }) => character));
    return [...named]
      .filter((other) => own !== ' ' && other !== own && !this.templates.get(other)?.isKnown)
      .map((character) => {
        const lead = mean(samples.map((readings) => Math.log(chanceIn(readings, character) / chanceIn(readings, own))));
        return { character, chance: Math.exp(lead / CAUTION_OF_RIVALS) * rarity * (RARE.test(character) ? 0.1 : 1) };
      });
  }

  /** The other character whose template is nearest, if it is about as near as the glyph's own. */
  private nearestTo({ picture, character: own }: Member): string[] {
    const template = this.templates.get(own);
    let nearest: string[] = [];
    let least = (template ? roughDistance(picture, template.mean) * 2 : 0) + this.usual * UNSEEN;
    for (const [character, other] of this.templates) {
      const distance = character === own ? least : roughDistance(picture, other.mean, least);
      if (distance < least) [nearest, least] = [[character], distance];
    }
    return nearest;
  }
}
