/** For each program, the keys that lead from its start to the moment shown in docs/images. */
export const PICTURE_KEYS: Readonly<Record<string, string>> = {
  'phrase-cachee':
    "{WAIT 18}Anne\nBruno\nClaude\nPierre qui roule n'amasse pas mousse\ne\n{WAIT 8} {WAIT 7}non\ns\n{WAIT 4}",
  proverbes: '{WAIT 7}3{WAIT 1}Anne\nBruno\nClaude\n{WAIT 4} {WAIT 6}s{WAIT 2} {WAIT 6}t{WAIT 1}',
  slalom: '{WAIT 6}2{WAIT 6.4}{LEFT 1}',
  caterpillar: '{WAIT 5} {WAIT 4.3}{UP}{WAIT 0.3}{RIGHT}{WAIT 0.2}',
  lander: '{WAIT 9} {WAIT 6}{UP 0.3}{WAIT 3}{UP 0.8}',
  reversi: ['2', '', '{LEFT}', '{DOWN}', '{DOWN}', '{DOWN}', '{RIGHT}', '{RIGHT}', '{RIGHT}', '{UP}']
    .map((key) => `{WAIT 7}${key} `)
    .join('')
    .concat('{WAIT 7}'),
  entrepot: '{WAIT 8}p{WAIT 6}',
  demineur: '{WAIT 8}2{WAIT 2} {WAIT 11}',
  lighthouse: '{WAIT 8}n\n{WAIT 2}n\n{WAIT 2}examine gull\n{WAIT 1}take key\n{WAIT 1}unlock door\n{WAIT 1}',
  ronde: '{WAIT 52}',
  neon: '{WAIT 18}',
  life: '{WAIT 10}4{WAIT 14}',
  darts: ` ${'{WAIT 1.5}{UP 0.4} {WAIT 1.5}{LEFT 0.2} {WAIT 1.5}{UP 0.3} {WAIT 12}'.repeat(4)}{UP 0.3} {WAIT 1.2}`,
  pieges: ` {WAIT 1}${'{RIGHT} {WAIT 1.5}{DOWN} {WAIT 1.5}{LEFT}{LEFT} {WAIT 1.5}'.repeat(3)}{WAIT 1}`,
  pacman: ' {WAIT 2}{LEFT 1}{UP 1}{LEFT 1}{UP 1}{LEFT 1}{UP 1}{RIGHT 1}{UP 1}{RIGHT 1}{UP 1}{RIGHT 1}{WAIT 1}',
  'casse-briques': ' {WAIT 2} {WAIT 1.2}',
};
