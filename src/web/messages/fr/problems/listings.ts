import type { Translation } from '../../../../common/messages.ts';
import type { PROJECT_PROBLEMS } from '../../../../emulator/project-disc.ts';
import type { LISTING_PROBLEMS } from '../../../../listing/problems.ts';

export const LISTING_PROBLEMS_IN_FRENCH: Translation<typeof LISTING_PROBLEMS> = {
  'listing.empty': () => 'Le fichier est vide.',
  'listing.tooLarge': () => 'Le fichier dépasse 1 Mo : c’est trop pour un listing BASIC.',
  'listing.tooManyRows': ({ rows }) => `Le fichier a plus de ${rows} lignes : c’est trop pour un listing BASIC.`,
  'listing.binary': () => 'Le fichier contient des données binaires, pas un listing BASIC.',
  'listing.zeroByte': ({ row }) => `La ligne ${row} du texte contient un octet nul, interdit dans une ligne de BASIC.`,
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

export const PROJECT_PROBLEMS_IN_FRENCH: Translation<typeof PROJECT_PROBLEMS> = {
  'project.rejectedRow': ({ part, row }) =>
    `Le chargeur de ${part} refuse les DATA de la ligne ${row} du texte : il ne peut pas créer son fichier.`,
  'project.noFile': ({ part, file, screen }) => `${part} n’a pas créé ${file}. Son écran se termine par : ${screen}`,
  'project.nothingMade': ({ part, screen }) => `${part} n’a créé aucun fichier. Son écran se termine par : ${screen}`,
  'project.missingFile': ({ part, file }) =>
    `${part} charge ${file}, qu’aucune partie ne crée : il n’est pas sur la disquette.`,
  'project.tapeName': ({ part }) =>
    `${part} charge le fichier suivant d’une cassette, sans le nommer. Sur disquette, il faut un nom.`,
};
