import type { CARTRIDGE_PROBLEMS } from '../../../../cartridges/problems.ts';
import type { Translation } from '../../../../common/messages.ts';

export const CARTRIDGES: Translation<typeof CARTRIDGE_PROBLEMS> = {
  'cartridge.stopped': ({ title, cause }) => `La cartouche ${title} s’est arrêtée : ${cause}`,
};
