// The pieces that the sections' schemas are made of.
import * as v from 'valibot';
import { MOST_MOUSE_STEPS } from '../../machine/expansions/mouse.ts';

export const whole = (most: number, least = 0) =>
  v.custom<number>((value) => Number.isInteger(value) && (value as number) >= least && (value as number) <= most);

export const list = <Item extends v.GenericSchema>(item: Item, most: number, least = 0) =>
  v.pipe(v.array(item), v.minLength(least), v.maxLength(most));

export const bytes = (isRight: (array: Uint8Array) => boolean = () => true) =>
  v.custom<Uint8Array<ArrayBuffer>>((value) => value instanceof Uint8Array && isRight(value));

export const bytesOf = (...lengths: number[]) => bytes(({ length }) => lengths.includes(length));

/** Gives several fields one schema. */
export const each = <Name extends string, Schema>(schema: Schema, ...names: Name[]) =>
  Object.fromEntries(names.map((name) => [name, schema])) as Record<Name, Schema>;

export const flag = v.boolean();
export const byte = whole(0xff);
export const word = whole(0xffff);
export const count = whole(2 ** 30);
export const mouseSteps = whole(MOST_MOUSE_STEPS, -MOST_MOUSE_STEPS);
export const mouseButtons = whole(7);
/** Microseconds, or ticks of a tape. */
export const time = v.pipe(v.number(), v.minValue(-(2 ** 50)), v.maxValue(2 ** 50));
