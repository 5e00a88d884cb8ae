import type { Messages } from '../messages.ts';

export const common: Messages['common'] = {
  cancel: 'Cancelar',
  copy: 'Copiar',
  delete: 'Eliminar',
  dismiss: 'Cerrar',
  download: 'Descargar',
  edit: 'Editar',
  name: 'Nombre',
  restore: 'Restaurar',
  search: 'Buscar',
  show: 'Ver',
  start: 'Iniciar',
  undo: 'Deshacer',
  about: (subject, text) => `${subject}: ${text}`,
};

export const page: Messages['page'] = {
  motto: 'Un Amstrad CPC al alcance de la mano',
  openFile: 'Abrir un archivo',
  openFullPage: 'Abrir la página completa',
  manual: 'Manual (en inglés)',
  manualAddress: 'manual/getting-started.html',
  licences: 'Licencias',
  panels: 'Paneles',
  dropHere: 'Suéltalo aquí',
  dropKinds: 'Un disco, cinta, snapshot, listado, escaneo, ROM o ZIP',
  copyThis: 'Copia esto:',
  noSound: 'No hay sonido: hace falta una página servida por https.',
};

export const panels: Messages['panels'] = {
  shelf: 'Estante',
  game: 'Juego',
  library: 'Biblioteca',
  drives: 'Unidades',
  states: 'Estados',
  workbench: 'Taller',
  debugger: 'Depurador',
  settings: 'Ajustes',
};

export const shelf: Messages['shelf'] = {
  play: 'Jugar',
  playProgram: (title) => `Jugar a ${title}`,
  readAbout: (title) => `Leer el artículo: ${title}`,
  invitation: 'O suelta en la página tu disco, cinta, snapshot, listado o ZIP.',
  typeIns: 'Listados',
  typeItIn: 'A teclear',
  listing: 'Listado',
  downloadDisc: 'Descargar el disco',
  copyLink: 'Copiar un enlace',
};

export const monitor: Messages['monitor'] = {
  screen: 'La pantalla del CPC',
  keys: 'El teclado del CPC. Mayús y Tab para salir.',
  text: 'Texto de la pantalla',
  rewind: 'RETROCESO',
  pause: 'PAUSA',
  fast: 'RÁPIDO',
};

export const deck: Messages['deck'] = {
  controls: 'Controles',
  escapeTip: 'Dos veces detiene un programa',
  pause: 'Pausa',
  rewind: 'Atrás',
  rewindTip: 'Mantén pulsado para volver atrás en el tiempo (Re Pág)',
  fast: 'Rápido',
  fastTip: 'Avance rápido (Av Pág)',
  turboTip: 'El BASIC a toda velocidad; la música y los temporizadores mantienen su ritmo',
  turboNeedsFirmware: 'El turbo necesita el firmware de Patatrac. Con tus ROM, usa Rápido.',
  restart: 'Reiniciar',
  resetTip: 'Apagar y volver a encender',
  keyboard: 'Teclado',
  keyboardTip: 'El teclado del CPC, para hacer clic',
  joystickTip: 'Las flechas como joystick',
  arrowsAreJoystick: 'Las flechas son el joystick. X dispara, y Z es el segundo disparo.',
  saveState: 'Guardar',
  saveStateTip: 'Guardar este momento, con sus discos',
  photo: 'Foto',
  photoTip: 'Descargar una captura de pantalla',
  mute: 'Silencio',
  muteTip: 'Quitar o poner el sonido',
  fullScreen: 'Ampliar',
  homeIsEscape: 'En pantalla completa, la tecla Inicio hace de ESC.',
};

export const settings: Messages['settings'] = {
  pictureAndSound: 'Imagen y sonido',
  monitor: 'Monitor',
  colour: 'Color',
  green: 'Verde',
  picture: 'Imagen',
  crt: 'De tubo',
  sharp: 'Nítida',
  volume: 'Volumen',
  hurryLoads: 'Acelerar las cargas',
  instantTape: 'Cintas estándar instantáneas',
  page: 'Página',
  language: 'Idioma',
  announceText: 'Anunciar el texto a los lectores de pantalla',
};

export const links: Messages['links'] = {
  cannotOpen: 'No se puede abrir este enlace.',
  fetching: 'Descargando el programa…',
  arrived: 'El programa del enlace ha llegado. Al iniciarlo se reinicia el CPC.',
  copied: 'El enlace está copiado.',
  discName: 'Enlace',
};
