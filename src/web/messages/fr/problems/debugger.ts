import type { Translation } from '../../../../common/messages.ts';
import type { DEBUGGER_STOPS } from '../../../../emulator/debugger/stops.ts';

export const DEBUGGER_STOPS_IN_FRENCH: Translation<typeof DEBUGGER_STOPS> = {
  'debugger.read': ({ address, value, pc }) => `L’instruction en ${pc} a lu ${value} en ${address}.`,
  'debugger.write': ({ address, value, pc }) => `L’instruction en ${pc} a écrit ${value} en ${address}.`,
  'debugger.input': ({ address, value, pc }) => `L’instruction en ${pc} a lu ${value} sur le port ${address}.`,
  'debugger.output': ({ address, value, pc }) => `L’instruction en ${pc} a envoyé ${value} au port ${address}.`,
  'debugger.arrived': ({ pc }) => `Arrêt en ${pc}.`,
};
