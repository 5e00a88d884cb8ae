import type { Messages } from '../messages.ts';

export const keyboard: Messages['keyboard'] = {
  onScreen: 'Teclado del CPC',
  elsewhere: 'Haz clic para dar el teclado al CPC',
  pasteTooLong: 'Es más texto del que cabe en un CPC.',
  typing: 'Tecleando… ESC lo detiene.',
  goBy: 'Teclas según',
  keycap: 'El símbolo',
  position: 'La posición',
  arrowsAreJoystick: 'Las flechas son el joystick',
  fire: 'Disparo del joystick',
  secondFire: 'Segundo disparo',
  fastForward: 'Avance rápido',
  paste: 'Teclear el portapapeles',
  leave: 'Salir de la pantalla',
};

export const hostKeys: Messages['hostKeys'] = {
  escape: 'Esc',
  home: 'Inicio',
  end: 'Fin',
  insert: 'Insert',
  delete: 'Supr',
  backspace: 'Retroceso',
  numberPad: 'teclado num.',
  rightShift: 'Mayús derecha',
  pageUp: 'Re Pág',
  pageDown: 'Av Pág',
  shiftTab: 'Mayús Tab',
};

export const pad: Messages['pad'] = {
  stick: 'Joystick táctil',
  type: 'Teclear…',
  done: 'Ocultar el teclado',
  space: 'ESPACIO',
  fire: 'FUEGO',
  fire2: 'Fuego 2',
};
