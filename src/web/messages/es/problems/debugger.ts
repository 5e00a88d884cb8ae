import type { Translation } from '../../../../common/messages.ts';
import type { DEBUGGER_STOPS } from '../../../../emulator/debugger/stops.ts';

export const DEBUGGER_STOPS_IN_SPANISH: Translation<typeof DEBUGGER_STOPS> = {
  'debugger.read': ({ address, value, pc }) => `La instrucción de ${pc} ha leído ${value} de ${address}.`,
  'debugger.write': ({ address, value, pc }) => `La instrucción de ${pc} ha escrito ${value} en ${address}.`,
  'debugger.input': ({ address, value, pc }) => `La instrucción de ${pc} ha leído ${value} del puerto ${address}.`,
  'debugger.output': ({ address, value, pc }) => `La instrucción de ${pc} ha enviado ${value} al puerto ${address}.`,
  'debugger.arrived': ({ pc }) => `Parado en ${pc}.`,
};
