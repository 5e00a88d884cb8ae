export const keyboard = {
  onScreen: 'CPC keyboard',
  elsewhere: 'Click to give the keys to the CPC',
  pasteTooLong: 'That is more text than a CPC can hold.',
  typing: 'Typing… ESC stops it.',
  goBy: 'Keys go by',
  keycap: 'Keycap',
  position: 'Position',
  arrowsAreJoystick: 'Arrows are the joystick',
  fire: 'Joystick fire',
  secondFire: 'Second fire',
  fastForward: 'Fast-forward',
  paste: 'Type the clipboard',
  leave: 'Leave the screen',
};

export const hostKeys = {
  escape: 'Esc',
  home: 'Home',
  end: 'End',
  insert: 'Insert',
  delete: 'Delete',
  backspace: 'Backspace',
  numberPad: 'number pad',
  rightShift: 'right Shift',
  pageUp: 'Page Up',
  pageDown: 'Page Down',
  shiftTab: 'Shift Tab',
};

export const pad = {
  stick: 'Touch joystick',
  type: 'Type…',
  done: 'Hide the keyboard',
  space: 'SPACE',
  fire: 'FIRE',
  fire2: 'Fire 2',
};
