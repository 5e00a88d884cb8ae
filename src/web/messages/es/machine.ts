import type { Messages } from '../messages.ts';

export const start: Messages['start'] = {
  opening: 'Abriendo…',
  more: 'Más…',
  nothingStarts: (name) => `«${name}» está dentro, pero nada arranca por sí solo.`,
  startedWith: (command) => `Iniciado con ${command}. O prueba:`,
  severalDiscs: (count) => `Hay ${count} discos: cámbialos bajo la pantalla.`,
  accents: (language) => `El listado tiene acentos: el CPC usa sus caracteres en ${language}.`,
  openInWorkbench: 'Abrir en el taller',
  noteAt: (row, note) => `Fila ${row}: ${note}`,
  moreNotes: (count) => `Y ${count} más.`,
  decoding: (name) => `Escuchando ${name}…`,
};

export const languageNames: Messages['languageNames'] = {
  en: 'inglés',
  fr: 'francés',
  es: 'español',
};

export const machine: Messages['machine'] = {
  usual: 'Máquina habitual',
  usualHint: 'Cambiarlos reinicia el CPC. Atrás permite volver.',
  model: 'Modelo',
  characters: 'Caracteres',
  crtc: 'Tipo de CRTC',
  discDrives: 'Unidades de disco',
  ofProgram: 'Este programa',
  ofProgramHint: (title) => `Cambiarlos vuelve a iniciar «${title}», y se recuerda para él.`,
  crtcOfProgram: 'Volver a iniciar este programa con otro CRTC',
  useUsual: 'Usar la habitual',
  remembered: (title, machine) => `«${title}» tiene la máquina que le elegiste: ${machine}.`,
  named: (title, machine) => `El nombre del archivo eligió la máquina de «${title}»: ${machine}.`,
  overruled: (title, machine) =>
    `«${title}» usa tu máquina habitual, aunque el nombre del archivo pide otra: ${machine}.`,
  useIt: 'Usar esa',
  charactersIn: (language) => `caracteres en ${language}`,
  crtcMakes: 'Los CRTC son los de Hitachi (0), UMC (1), Motorola (2), los Plus (3) y los últimos CPC (4).',
  ram: 'Memoria',
  ownRam: 'La del modelo',
  mouse: 'Ratón',
  mice: { none: 'Ninguno', amx: 'AMX (programas de dibujo)', symbiface: 'SYMBiFACE II (SymbOS)' },
  withMouse: { none: 'sin ratón', amx: 'ratón AMX', symbiface: 'ratón SYMBiFACE' },
  clickForMouse: 'Haz clic para usar el ratón. Esc lo libera.',
  touchForMouse: 'Desliza para mover el ratón. Toca para hacer clic, o mantén para arrastrar.',
  digiblaster: 'Digiblaster (sonido muestreado)',
  noDigiblaster: 'sin Digiblaster',
  wantsPlus: 'Este programa busca un CPC Plus, con sus sprites y sus 4096 colores.',
  usePlus: 'Iniciarlo en un 6128 Plus',
};

export const roms: Messages['roms'] = {
  needsAmsdos: 'También necesita la ROM AMSDOS para leer discos.',
  lacksBoth: (model) => `Para usar las tuyas, le faltan las ROM de sistema y de BASIC de un ${model}.`,
  lacksSystem: (model) => `Para usar las tuyas, le falta la ROM de sistema de un ${model}.`,
  lacksBasic: (model) => `Para usar las tuyas, le falta la ROM de BASIC de un ${model}.`,
  kept: 'Las ROM quedan guardadas en tu biblioteca.',
  hint: 'Algunos programas saltan directamente a las ROM de Amstrad. Si las tienes (el sistema con el BASIC, y AMSDOS), añádelas: se quedan en este navegador.',
  use: 'Usar mis ROM',
  add: 'Añadir ROM',
  about: 'Acerca de las ROM',
  runsOurs: (model) => `El ${model} usa el firmware de Patatrac.`,
  runsYours: (model) => `El ${model} usa tus ROM.`,
  runsCartridge: (model) => `El ${model} usa el cartucho que tiene puesto.`,
};

export const drives: Messages['drives'] = {
  drive: (letter) => `Unidad ${letter}`,
  myDisc: 'Mi disco',
  myTape: 'Mi cinta',
  empty: '(vacío)',
  eject: 'Expulsar',
  insertBlank: 'Meter un disco virgen',
  writeProtected: 'Protegido contra escritura',
  nextDisc: (name) => `Disco siguiente: ${name}`,
  tapeShort: 'Cinta',
  loading: 'Cargando',
  downloadHfe: 'HFE, para un Gotek',
};

export const catalogue: Messages['catalogue'] = {
  of: (name) => `Catálogo: ${name}`,
  none: 'Este disco tiene un formato propio, sin catálogo.',
  user: (user) => `usuario ${user}`,
  hidden: 'oculto',
  free: (size) => `${size} libres`,
  erase: 'Borrar',
  erased: (name) => `${name} está borrado.`,
  putFiles: 'Copiar archivos al disco',
  put: (names) => `Copiado al disco: ${names}.`,
  nameTaken: (disc, pairs) => `«${disc}» ya tiene un archivo con ese nombre: ${pairs}.`,
  keepBoth: 'Conservar ambos',
  replace: 'Reemplazar',
  needsParados:
    'Este disco tiene un formato ampliado, que un CPC solo lee con una ROM como ParaDOS. Sus archivos se pueden sacar aquí.',
};

export const tape: Messages['tape'] = {
  title: 'Cinta',
  hint: '|TAPE y luego SAVE graba en una cinta nueva.',
  counter: 'Contador',
  rewind: 'Rebobinar',
  blocks: 'Bloques',
  downloadWav: 'WAV, para un CPC de verdad',
};

export const printer: Messages['printer'] = {
  title: 'Impresora',
  hint: 'PRINT #8 y LIST #8 salen aquí.',
  printout: 'Página impresa',
  download: 'Descargar el texto',
  tearOff: 'Arrancar',
};
