import type { bench as english } from '../en/bench.ts';

export const bench: typeof english = {
  paused: 'En pausa',
  stoppedInLine: (line) => `Parado en la línea ${line}`,
  atBreakpoint: (address) => `Parado en el punto de ruptura ${address}`,
  stepped: (address) => `Paso a paso: ${address}`,
  cannotGoOn: 'El programa no puede seguir',
  versions: {
    beforeRepairs: 'Antes de las reparaciones',
    beforeRenumbering: 'Antes de renumerar',
    beforeCpcLines: 'Antes de las líneas del CPC',
    beforeReading: 'Antes de leer la página',
    beforeRebuilding: 'Antes de rehacerlo a partir de sus partes',
    onCpc: 'En el CPC',
  },
};
