import type { scan as english } from '../en/scan.ts';

export const scan: typeof english = {
  /** What a choice is, since a zero and a capital O look much alike on any screen. */
  kindOf(choice: string): string {
    if (choice === '') return 'nada';
    if (choice.trim() === '') return 'espacio';
    if (choice.length > 1) return '';
    if (/\d/.test(choice)) return 'cifra';
    if (/\p{Lu}/u.test(choice)) return 'mayúscula';
    return /\p{Ll}/u.test(choice) ? 'minúscula' : 'signo';
  },
  scan: 'Página escaneada',
  add: 'Leer una página',
  remove: 'Quitar la página escaneada',
  removed: (name) => `«${name}» está en la papelera.`,
  newListing: (name) => `La página es un listado nuevo, «${name}».`,
  addTo: (name) => `Añadirla mejor a «${name}»`,
  readBefore: (name) => `Esta página ya se leyó: aquí está «${name}» como lo dejaste.`,
  readAgain: 'Leerla de nuevo',

  page: 'Página',
  zoomIn: 'Ampliar',
  zoomOut: 'Reducir',
  rulerUp: 'Subir la regla (Alt+↑)',
  rulerDown: 'Bajar la regla (Alt+↓)',
  readPage: 'Leer la página',
  drawBox: 'Leer un recuadro',
  boxHint: 'Arrastra un recuadro sobre las líneas que quieras leer.',
  takeText: 'Tomar el texto que lleva este PDF',
  holdsNoText: 'Esta página es solo una imagen: no lleva texto.',
  showPage: 'Mostrar la página entera',
  showStrips: 'Mostrar lo impreso sobre cada línea',

  notRead: 'La página no se ha leído.',
  whichPages: '¿En qué páginas está el listado?',
  from: 'De',
  to: 'a',
  read: 'Leer',
  readingPage: (page, pages) => (pages > 1 ? `Leyendo la página ${page} de ${pages}…` : 'Leyendo la página…'),
  onPages: (pages, cause) => `Página ${pages}: ${cause}`,
  doubtsLeft: (lines, doubts) =>
    `${lines} ${lines === 1 ? 'línea leída' : 'líneas leídas'}, ${doubts} ${doubts === 1 ? 'duda' : 'dudas'} por resolver.`,
  noDoubts: (lines) => `${lines} ${lines === 1 ? 'línea leída' : 'líneas leídas'}, y no queda ninguna duda.`,
  nextDoubt: 'Siguiente duda (F4)',
  doubt: '¿Qué hay impreso aquí?',
  choosingHint: 'Intro lo acepta, ↑ ↓ eligen otro, o escribe sin más.',
  settleTwins: (count, choice) => `${count} más como esta: «${choice}» (Mayús+Intro)`,
  reasons: {
    print: 'Lo impreso puede leerse de otra manera.',
    fault: 'Tal como se ha leído, esto no es BASIC correcto.',
    number: 'Este número de línea no está en orden.',
    spaces: 'No se han podido contar estos espacios.',
    joined: 'Puede que esta fila no sea de la línea de arriba.',
  },
  leftOut: 'Apartado al leer la página',
  countLeftOut: (rows) => `Apartadas: ${rows}`,
  putIn: 'Insertarla en el cursor',
  errors: {
    unreadable: (name) => `${name} no es una imagen ni un PDF que se pueda leer.`,
    locked: (name) => `${name} pide una contraseña. Guarda una copia sin ella.`,
    noWebAssembly: () =>
      'Para leer una página hace falta WebAssembly, y este navegador o la política de seguridad del sitio lo prohíben.',
    tooManyPages: (name, most) => `${name} tiene más de ${most} páginas.`,
  },
};
