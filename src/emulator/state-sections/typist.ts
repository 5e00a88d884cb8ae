import * as v from 'valibot';
import type { EmulatorState } from '../emulator-state.ts';
import { count, each, list, mouseButtons, mouseSteps, whole } from './schemas.ts';
import type { Section } from './section.ts';

const keys = () => list(whole(79), 80);
const mouse = () => v.strictObject({ x: mouseSteps, y: mouseSteps, buttons: mouseButtons });

export const TYPIST: Section<EmulatorState['typist']> = {
  schema: () =>
    v.strictObject({
      strokes: v.array(v.strictObject({ keys: keys(), held: count, released: count, mouse: v.optional(mouse()) })),
      ...each(count, 'next', 'framesIntoStroke', 'framesWaited'),
      down: keys(),
    }),
  migrations: [(old: object) => ({ ...old, framesWaited: 0 })],
};
