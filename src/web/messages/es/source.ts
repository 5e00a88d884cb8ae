import type { source as english } from '../en/source.ts';

export const source: typeof english = {
  title: 'Fuente Z80',
  create: 'Nuevo fuente Z80',
  emptyEditor: 'org &4000\nld a,"A"\njp &bb5a\n\nTeclea o pega un fuente Z80. F5 lo ejecuta.',
  hint: 'Los errores aparecen aquí según tecleas. Cada fila muestra su dirección, sus bytes y sus microsegundos.',
  assembles: (bytes, address) => `Da ${bytes} bytes en ${address}.`,
  selection: (bytes, time) => `Las filas elegidas ocupan ${bytes} bytes y ${time} µs.`,
  chooseFile: 'Elegir el fichero',
  replaceFile: 'Sustituir',
  stepOver: 'Saltar la llamada (F10)',
  binaryHint: 'El código, con su cabecera AMSDOS.',
  discHint: 'Un DSK para cualquier CPC, con un programa que carga el código.',
  loader: 'Cargador',
  loaderHint: 'Un listado BASIC nuevo, con una suma de control en cada línea de DATA.',
  symbolsHint: 'Cada nombre y su valor.',
  disassemblyHint: 'El código máquina que escribe con POKE, desensamblado.',
  nothingPoked: 'El listado se ha ejecutado sin mostrarlo, y no ha escrito código máquina.',
  errors: {
    hasErrors: (name) => `«${name}» tiene errores, y no se puede ensamblar.`,
  },
};
