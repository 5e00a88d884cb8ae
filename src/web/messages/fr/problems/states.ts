import type { Translation } from '../../../../common/messages.ts';
import type { STATE_PROBLEMS } from '../../../../emulator/state-problems.ts';

export const STATE_PROBLEMS_IN_FRENCH: Translation<typeof STATE_PROBLEMS> = {
  'state.notState': () => 'Ce n’est pas un état sauvegardé de Patatrac.',
  'state.later': () => 'Cet état a été sauvegardé par une version plus récente de Patatrac.',
  'state.damaged': () => 'Cet état sauvegardé est abîmé ou incomplet.',
  'state.invalid': ({ path }) => `Cet état sauvegardé est abîmé : ${path} n’est pas valide.`,
  'state.needsCartridge': ({ name }) => `Cet état a besoin de la cartouche « ${name} ».`,
  'snapshot.inLowerRom': ({ address }) =>
    `Ce snapshot a été pris en &${address} dans la ROM basse : il lui faut les ROM d’Amstrad.`,
  'snapshot.inUpperRom': ({ address }) =>
    `Ce snapshot a été pris en &${address} dans la ROM haute : il lui faut les ROM d’Amstrad.`,
  'snapshot.needsCartridge': () => 'Ce snapshot tourne depuis une cartouche de Plus : ouvrez d’abord la cartouche.',
};
