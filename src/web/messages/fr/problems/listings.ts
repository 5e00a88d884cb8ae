import type { Translation } from '../../../../common/messages.ts';
import type { LISTING_PROBLEMS } from '../../../../listing/problems.ts';

export const LISTING_PROBLEMS_IN_FRENCH: Translation<typeof LISTING_PROBLEMS> = {
  'listing.empty': () => 'Le fichier est vide.',
  'listing.tooLarge': () => 'Le fichier dépasse 1 Mo : c’est trop pour un listing BASIC.',
  'listing.tooManyRows': ({ rows }) => `Le fichier a plus de ${rows} lignes : c’est trop pour un listing BASIC.`,
  'listing.binary': () => 'Le fichier contient des données binaires, pas un listing BASIC.',
  'listing.scrambled': () => 'L’en-tête annonce du BASIC, mais la suite n’est pas un programme.',
  'listing.emptySnapshot': () => 'Le snapshot ne contient aucun programme BASIC.',
  'listing.noLines': () => 'Le fichier ne contient aucune ligne de BASIC numérotée.',
  'listing.noNumber': ({ row, text }) =>
    `La ligne ${row} du texte ne commence pas par un numéro de 1 à 65535 : ${text}`,
  'listing.longLine': ({ line, length }) =>
    `La ligne ${line} a ${length} caractères, et un CPC en accepte 255 au plus.`,
  'listing.tooManyTokens': ({ line }) => `Une fois codée, la ligne ${line} est trop longue pour un CPC.`,
  'listing.noRoom': ({ bytes, room }) => `Le programme occupe ${bytes} octets, et un CPC en offre ${room}.`,
};
