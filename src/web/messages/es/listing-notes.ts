import type { NoteCode } from '../../../listing/notes.ts';

/** What reading a listing set aside. `{0}` and so on stand for the values. A test sees that no code is left out. */
export const LISTING_NOTES: Partial<Record<NoteCode, string>> = {
  notBasic: 'Este texto no es BASIC, y se deja fuera: {0}',
  rowsNotBasic: '{1} filas no son BASIC, y se dejan fuera. La primera es: {0}',
  unnumbered: 'Este texto no tiene número de línea, y se deja fuera: {0}',
  pageNumber: '{0} está solo, como un número de página, y se deja fuera.',
  replacedLine: 'La línea {0} vuelve a salir más adelante, así que esta se deja fuera.',
  checksums: 'Las sumas de control impresas ({0}) se dejan fuera.',
  joined: 'Las filas partidas se unen a su línea: {0} en total.',
  markup: 'El fichero es {0}. Se lee su texto, y su formato se deja fuera.',
  respelt: '{0} se guarda como «{1}».',
  foreign: 'Un CPC no tiene {0}: se guarda como «{1}».',
  graphicInWord:
    'El carácter gráfico {0} está dentro de una palabra. Si debería ser un acento, el archivo viene de DOS o de un Mac antiguo: guárdalo en UTF-8.',
  dropped: 'Un CPC solo guarda {0} entre comillas o en un comentario, así que se deja fuera.',
  newPart:
    'Los números de línea vuelven a empezar aquí. Las líneas de esta parte sustituyen a las de arriba que tienen el mismo número.',
  falseLength: 'La línea {0} tiene una longitud falsa, que la oculta a LIST. El texto no conserva eso.',
  unlistable: 'La línea {0} contiene algo que no se puede teclear. Su texto no dará la misma línea.',
  lineOrder: 'La línea {0} está guardada fuera de su sitio. Si se vuelve a teclear, se moverá.',
  trailingBytes: 'Tras la última línea hay {0} bytes, quizá código máquina. El texto no los contiene.',
};
