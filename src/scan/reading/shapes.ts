// Weighs the network's answers against the rest of the page: its face, and its habits.
import type { Glyph, Reading } from '../types.ts';
import { chanceIn, Face, type Member, type Specimen } from './face.ts';
import { withHabits } from './habits.ts';
import { Template } from './templates.ts';

type Readings = readonly (readonly (readonly Reading[])[])[];

/** Each round makes its templates from what the last one read. */
const ROUNDS = 3;
/** Against the usual distance from a glyph to its template. */
const TWIN_DISTANCE = 2;

/** Numbers the shapes: a glyph joins the first of its character that it is near to. */
function shapesOf(members: readonly Member[], usual: number): number[] {
  const firsts = new Map<string, { shape: number; template: Template }[]>();
  return members.map(({ character, picture }, index) => {
    if (character === ' ') return -1;
    const known = firsts.get(character) ?? [];
    const twin = known.find(({ template }) => (template.distanceTo(picture) ?? 0) < usual * TWIN_DISTANCE);
    if (!twin) firsts.set(character, [...known, { shape: index, template: new Template([{ picture, weight: 1 }]) }]);
    return twin?.shape ?? index;
  });
}

/** The readings of each cell, weighed again, and its shape. A space has the shape -1. */
export function learnFromPage(rows: readonly (readonly Specimen[])[]): Omit<Glyph, 'corners'>[][] {
  const membersOf = (weighed: Readings): Member[][] =>
    rows.map((specimens, row) =>
      specimens.map(({ picture, readings }, at) => {
        const [{ character, chance }] = weighed[row][at];
        // The network has its say again, or a few glyphs that were misread alike would vouch for one another.
        return { picture, readings, character, weight: (chance * chanceIn(readings, character)) ** 2 };
      }),
    );
  let weighed = withHabits(
    rows.map((row) => row.map(({ readings }) => readings.filter(({ chance }) => chance > 1e-3))),
  );
  let usual = Number.NaN;
  for (let round = 1; round <= ROUNDS; round++) {
    const members = membersOf(weighed);
    const face = new Face(members.flat());
    usual = face.usual;
    weighed = withHabits(members.map((row) => row.map((member) => face.readingsOf(member))));
    if (round === ROUNDS)
      weighed = weighed.map((cells, row) => cells.map((readings, at) => face.withDoubts(members[row][at], readings)));
  }
  const shapes = shapesOf(membersOf(weighed).flat(), usual);
  let index = 0;
  return weighed.map((row) => row.map((readings) => ({ readings, shape: shapes[index++] })));
}
