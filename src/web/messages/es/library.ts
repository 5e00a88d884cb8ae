import type { Messages } from '../messages.ts';
import { bench } from './bench.ts';

export const library: Messages['library'] = {
  addFiles: 'Añadir',
  blankDisc: 'Disco virgen',
  invitation: 'Aún no hay nada. Lo que abras y lo que grabe el CPC se guarda aquí para tu próxima visita.',
  putIn: (drive) => `Meter en ${drive}`,
  putInDeck: 'Meter en el casete',
  fromLink: 'de un enlace',
  notStored: 'sin almacenar',
  backup: 'Copia de seguridad',
  backupHint: 'La biblioteca solo vive en este navegador. Su ZIP se abre en cualquier parte, y no reemplaza nada.',
  mayBeCleared:
    'Este navegador no se ha comprometido a conservar la biblioteca: puede borrarla si le falta espacio, o tras una semana sin visitas. Guarda un ZIP.',
  exportZip: 'Exportar un ZIP',
  importZip: 'Importar un ZIP',
  imported: (count) => `Archivos añadidos a la biblioteca: ${count}.`,
  downloadAll: 'Descargar la biblioteca',
  leftOutOfBackup: (count, names) =>
    `El navegador no entrega algunos archivos, así que al ZIP le faltan ${count}: ${names}. Todo lo demás está.`,
  storageRefused:
    'El navegador se niega a almacenar archivos. Tu trabajo reciente solo durará hasta que se cierre esta página.',
  collided: (name) => `Otra pestaña cambió «${name}» a la vez. Lo que guardó está en el historial del archivo.`,
  storageFull:
    'El almacenamiento del navegador está lleno. Tu trabajo reciente solo durará hasta que se cierre esta página. Para hacer sitio, elimina archivos y vacía la papelera.',
  plusHint:
    'Copias de cartuchos reales, para un Plus o una GX4000. Los del estante son propios de Patatrac, y funcionan en cualquier modelo.',
};

export const kinds: Messages['kinds'] = {
  disc: 'Discos',
  listing: 'Listados',
  tape: 'Cintas',
  snapshot: 'Snapshots',
  rom: 'ROM',
  scores: 'Puntuaciones',
  source: 'Fuentes Z80',
  plusCartridge: 'Cartuchos Plus',
};

export const bin: Messages['bin'] = {
  title: 'Papelera',
  moved: (name) => `«${name}» está en la papelera.`,
  empty: 'Vaciar la papelera',
  question: (count) => `¿Eliminar para siempre todo lo que hay en la papelera (${count})? No se puede deshacer.`,
  confirm: 'Eliminar para siempre',
};

export const history: Messages['history'] = {
  title: (count) => `Historial (${count})`,
  original: 'Tal como llegó',
  beforeSave: 'Antes de que el CPC escribiera',
  yourCopy: (name) => `Esta es tu copia de «${name}», con lo que se guardó en ella.`,
  restoreOriginal: 'Restaurar el original',
  restored: (name) => `«${name}» está como entonces. Lo que contenía hasta ahora está en su historial.`,
  undoneOverLater: (name) => `Deshecho. Lo que se guardó después en «${name}» está en su historial.`,
  keepsLaterWork: (name) => `«${name}» conserva lo que se guardó después.`,
  takeBack: 'Devolverlo también atrás',
};

export const versions: Messages['versions'] = {
  ...bench.versions,
  restore: 'Antes de volver atrás',
  undo: 'Antes de deshacer',
  files: 'Antes de añadir archivos',
  erase: 'Antes de borrar un archivo',
  otherTab: 'De otra pestaña',
};

export const states: Messages['states'] = {
  thisMoment: 'Este momento',
  save: 'Guardar un estado',
  screenshot: 'Captura',
  copyText: 'Copiar el texto',
  textCopied: 'El texto de la pantalla está copiado.',
  saved: 'El estado está guardado.',
  notStored: 'No se pudo almacenar el estado: solo durará hasta que se cierre esta página.',
  savedStates: 'Estados guardados',
  invitation: 'Un estado contiene toda la máquina, con sus discos y su cinta, para seguir otro día.',
  resume: 'Reanudar',
  automatic: 'Últimas visitas',
  automaticHint: 'La página los guarda por sí sola. Los más recientes ocupan su lugar.',
  carryOnQuestion: (name) => `¿Continuar donde se quedó tu última visita (${name})?`,
  carryOn: 'Continuar',
  snapshotLimit:
    'Este snapshot se tomó con el firmware de Patatrac. Otro emulador solo puede seguirlo si el programa ya no usa las ROM.',
};
