import type { Translation } from '../../../../common/messages.ts';
import type { SCAN_PROBLEMS } from '../../../../scan/problems.ts';

export const SCAN_PROBLEMS_IN_SPANISH: Translation<typeof SCAN_PROBLEMS> = {
  'scan.noListing': () =>
    'No se ha encontrado ningún listado BASIC: ninguna línea empieza por un número y una instrucción.',
  'scan.tooCoarse': ({ height, needed }) =>
    `La imagen tiene poca resolución: sus mayúsculas miden ${height} píxeles, y hacen falta ${needed}. Escanéala a 200 ppp o más.`,
  'scan.tooManyPixels': ({ megapixels, most }) =>
    `La imagen tiene ${megapixels} millones de píxeles, y el límite es de ${most} millones. Basta con 300 ppp.`,
  'scan.tooManyPages': ({ pages, most }) =>
    `Hay ${pages} páginas, y se leen como mucho ${most} de una vez. Elige las que tienen el listado.`,
};
