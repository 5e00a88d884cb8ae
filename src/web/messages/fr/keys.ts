import type { Messages } from '../messages.ts';

export const keyboard: Messages['keyboard'] = {
  onScreen: 'Clavier du CPC',
  elsewhere: 'Cliquez pour rendre le clavier au CPC',
  pasteTooLong: 'C’est plus de texte qu’un CPC ne peut en contenir.',
  typing: 'Frappe en cours… ESC l’arrête.',
  goBy: 'Touches selon',
  keycap: 'Le symbole',
  position: 'La place',
  arrowsAreJoystick: 'Les flèches sont le joystick',
  fire: 'Tir du joystick',
  secondFire: 'Second tir',
  fastForward: 'Avance rapide',
  paste: 'Taper le presse-papiers',
  leave: 'Quitter l’écran',
};

export const hostKeys: Messages['hostKeys'] = {
  escape: 'Échap',
  home: 'Début',
  end: 'Fin',
  insert: 'Inser',
  delete: 'Suppr',
  backspace: 'Retour arrière',
  numberPad: 'pavé num.',
  rightShift: 'Maj droite',
  pageUp: 'Page préc.',
  pageDown: 'Page suiv.',
  shiftTab: 'Maj Tab',
};

export const pad: Messages['pad'] = {
  stick: 'Joystick tactile',
  type: 'Taper…',
  done: 'Masquer le clavier',
  space: 'ESPACE',
  fire: 'TIR',
  fire2: 'Tir 2',
};
