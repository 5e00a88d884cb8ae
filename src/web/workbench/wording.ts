// What `check` says, in the page's language.
import { describe, type Problem } from '../../listing/check/finding.ts';
import { fillIn, MESSAGES, type MessageKey } from '../../listing/check/messages.ts';
import { t } from '../language.ts';

const FRENCH: Partial<Record<MessageKey, string>> = {
  unknownWord: '{0} n’est pas une instruction du BASIC.',
  misspelt: '{0} n’est pas un mot du BASIC. Est-ce {1} ?',
  expected: 'Il faut {0} ici, et non {1}.',
  expectedAtEnd: 'Il manque {0} après {1}.',
  needsNewBasic: '{0} demande le BASIC 1.1, que le 464 n’a pas.',
  numberWanted: 'Types incompatibles : il faut un nombre ici, pas une chaîne.',
  stringWanted: 'Types incompatibles : il faut une chaîne ici, pas un nombre.',
  overflow: '{0} est trop grand pour un CPC.',
  noNumber: 'Il faut ici un numéro de ligne, de 1 à 65535.',
  damagedNumber: '{0} n’est pas un numéro de ligne. Est-ce {1} ?',
  tooLong: 'La ligne {0} a {1} caractères, et un CPC en accepte 255 au plus.',
  tooManyTokens: 'Un CPC répond « Line too long » à la ligne {0}.',
  tooLarge: 'Le programme occupe {0} octets, et un CPC en offre {1}.',
  repeatedLine: 'La ligne {0} figure deux fois : celle-ci remplace la première.',
  outOfOrder: 'La ligne {0} vient après la ligne {1}.',
  missingLine: 'La ligne {0} n’existe pas.',
  neverSet: '{0} est lue, mais ne reçoit jamais de valeur.',
  undefinedFunction: 'FN{0} n’est définie nulle part.',
  alikeNames: '{0} et {1} se ressemblent, mais sont deux variables.',
  nextWithoutFor: 'NEXT sans FOR.',
  forWithoutNext: 'FOR {0} n’a pas de NEXT.',
  wrongNext: 'Ce NEXT ferme FOR {1}, et non FOR {0}.',
  wendWithoutWhile: 'WEND sans WHILE.',
  whileWithoutWend: 'WHILE n’a pas de WEND.',
  outOfRange: '{0} attend ici une valeur de {1} à {2}.',
  spacedNumber: 'Un CPC lit {0} comme un seul nombre.',
  notHex: '{0} n’est pas en hexadécimal, contrairement à ses voisins.',
  notNumber: '{0} n’est pas un nombre, contrairement à ses voisins.',
  itemLength: '{0} n’a pas la longueur de ses voisins.',
  rowSum: 'Le total de cette ligne est {0}, mais sa somme de contrôle est {1} : le chargeur la refusera.',
  checksum: 'La somme de contrôle de cette ligne est {0}, mais le magazine donne {1}.',
  foreign: 'Un CPC n’a pas de {0} : il gardera « {1} ».',
  aside: 'Ce texte n’a pas de numéro de ligne : il est ignoré.',
};

/** What the grammar may expect. A keyword needs no translation. */
const EXPECTED: Readonly<Record<string, string>> = {
  'a closing bracket': 'une parenthèse fermante',
  'a comma or a semicolon': 'une virgule ou un point-virgule',
  'a comma': 'une virgule',
  'a dash': 'un tiret',
  'a function': 'une fonction',
  'a letter': 'une lettre',
  'a line number': 'un numéro de ligne',
  'a name': 'un nom',
  'a second opening bracket': 'une seconde parenthèse ouvrante',
  'a semicolon': 'un point-virgule',
  'a statement': 'une instruction',
  'a value': 'une valeur',
  'a variable': 'une variable',
  'an opening bracket': 'une parenthèse ouvrante',
  'letters in alphabetical order': 'des lettres dans l’ordre alphabétique',
  'the end of the statement': 'la fin de l’instruction',
};

export function wordingOf(problem: Problem): string {
  const [first, ...others] = problem.values;
  const subject = problem.message.startsWith('expected')
    ? (EXPECTED[first] ?? String(first).replace(' or ', ' ou '))
    : first;
  return t(
    describe(problem),
    fillIn((FRENCH[problem.message] ?? MESSAGES[problem.message]).replace(/ (?=[?:»])|(?<=«) /g, '\u00a0'), [
      subject,
      ...others,
    ]),
  );
}
