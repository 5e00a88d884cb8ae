import type { Translation } from '../../../../common/messages.ts';
import type { PROJECT_PROBLEMS } from '../../../../emulator/project-disc.ts';
import type { LISTING_PROBLEMS } from '../../../../listing/problems.ts';

export const LISTING_PROBLEMS_IN_SPANISH: Translation<typeof LISTING_PROBLEMS> = {
  'listing.empty': () => 'El archivo está vacío.',
  'listing.tooLarge': () => 'El archivo supera 1 MB, demasiado para un listado BASIC.',
  'listing.tooManyRows': ({ rows }) => `El archivo tiene más de ${rows} filas, demasiadas para un listado BASIC.`,
  'listing.binary': () => 'El archivo contiene datos binarios, no un listado BASIC.',
  'listing.zeroByte': ({ row }) => `La fila ${row} contiene un byte nulo, que no cabe en una línea de BASIC.`,
  'listing.scrambled': () => 'La cabecera dice que es BASIC, pero lo que sigue no es un programa.',
  'listing.emptySnapshot': () => 'El snapshot no contiene ningún programa BASIC.',
  'listing.noLines': () => 'El archivo no tiene líneas de BASIC numeradas.',
  'listing.noNumber': ({ row, text }) => `La fila ${row} no empieza por un número de línea del 1 al 65535: ${text}`,
  'listing.longLine': ({ line, length }) =>
    `La línea ${line} tiene ${length} caracteres, y un CPC admite 255 como mucho.`,
  'listing.tooManyTokens': ({ line }) => `Una vez codificada, la línea ${line} es demasiado larga para un CPC.`,
  'listing.noRoom': ({ bytes, room }) => `El programa ocupa ${bytes} bytes, y en un CPC caben ${room}.`,
};

export const PROJECT_PROBLEMS_IN_SPANISH: Translation<typeof PROJECT_PROBLEMS> = {
  'project.rejectedRow': ({ part, row }) =>
    `El cargador de ${part} rechaza los DATA de la fila ${row}, así que no puede crear su archivo.`,
  'project.noFile': ({ part, file, screen }) => `${part} no ha creado ${file}. Su pantalla termina con: ${screen}`,
  'project.nothingMade': ({ part, screen }) =>
    `${part} no ha creado ningún archivo. Su pantalla termina con: ${screen}`,
  'project.missingFile': ({ part, file }) => `${part} carga ${file}, que ninguna parte crea: no está en el disco.`,
  'project.tapeName': ({ part }) =>
    `${part} carga el siguiente archivo de una cinta, sin nombre. En un disco necesita uno.`,
};
