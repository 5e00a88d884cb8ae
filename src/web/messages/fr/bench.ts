import type { bench as english } from '../en/bench.ts';

export const bench: typeof english = {
  paused: 'En pause',
  stoppedInLine: (line) => `Arrêt en ligne ${line}`,
  atBreakpoint: (address) => `Arrêt au point d’arrêt ${address}`,
  stepped: (address) => `Pas à pas : ${address}`,
  cannotGoOn: 'Le programme ne peut pas continuer',
  versions: {
    beforeRepairs: 'Avant les réparations',
    beforeRenumbering: 'Avant la renumérotation',
    beforeCpcLines: 'Avant les lignes du CPC',
    beforeReading: 'Avant la lecture du scan',
    beforeRebuilding: 'Avant d’être refaite à partir de ses parties',
    onCpc: 'Sur le CPC',
  },
};
