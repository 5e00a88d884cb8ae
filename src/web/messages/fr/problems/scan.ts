import type { Translation } from '../../../../common/messages.ts';
import type { SCAN_PROBLEMS } from '../../../../scan/problems.ts';

export const SCAN_PROBLEMS_IN_FRENCH: Translation<typeof SCAN_PROBLEMS> = {
  'scan.noListing': () =>
    'Aucun listing BASIC trouvé : aucune ligne ne commence par un numéro suivi d’une instruction.',
  'scan.tooCoarse': ({ height, needed }) =>
    `L’image est trop grossière : ses majuscules font ${height} pixels de haut, et il en faut ${needed}. Numérisez-la à 200 ppp ou plus.`,
  'scan.tooManyPixels': ({ megapixels, most }) =>
    `L’image compte ${megapixels} millions de pixels, et la limite est de ${most} millions. 300 ppp suffisent.`,
  'scan.tooManyPages': ({ pages, most }) =>
    `Il y a ${pages} pages, et on en lit au plus ${most} à la fois. Choisissez celles du listing.`,
};
