import type { Translation } from '../../../../common/messages.ts';
import type { STATE_PROBLEMS } from '../../../../emulator/state-problems.ts';

export const STATE_PROBLEMS_IN_SPANISH: Translation<typeof STATE_PROBLEMS> = {
  'state.notState': () => 'Esto no es un estado guardado de Patatrac.',
  'state.later': () => 'Este estado se guardó con una versión más reciente de Patatrac.',
  'state.damaged': () => 'Este estado guardado está dañado o incompleto.',
  'state.invalid': ({ path }) => `Este estado guardado está dañado: ${path} no es válido.`,
  'state.needsCartridge': ({ name }) => `Este estado necesita el cartucho «${name}».`,
  'snapshot.inLowerRom': ({ address }) =>
    `Este snapshot se tomó en &${address}, en la ROM baja, así que necesita las ROM de Amstrad.`,
  'snapshot.inUpperRom': ({ address }) =>
    `Este snapshot se tomó en &${address}, en la ROM alta, así que necesita las ROM de Amstrad.`,
  'snapshot.needsCartridge': () => 'Este snapshot se ejecuta desde un cartucho de Plus: abre primero el cartucho.',
};
