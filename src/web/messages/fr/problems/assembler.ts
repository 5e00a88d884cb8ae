import type { ASSEMBLY_PROBLEMS } from '../../../../assembler/problems.ts';
import type { Translation } from '../../../../common/messages.ts';

export const ASSEMBLY_PROBLEMS_IN_FRENCH: Translation<typeof ASSEMBLY_PROBLEMS> = {
  'asm.unknown': ({ name }) => `${name} n’est ni une instruction, ni une directive, ni une macro.`,
  'asm.operands': ({ text }) => `Le Z80 n’a pas d’instruction ${text}.`,
  'asm.operandCount': ({ name }) => `${name} n’a pas le bon nombre d’opérandes.`,
  'asm.expression': ({ text }) => `Ceci n’est pas une expression : ${text}`,
  'asm.missingValue': () => 'Il manque une valeur.',
  'asm.openString': () => 'La chaîne n’a pas de guillemet fermant.',
  'asm.character': ({ text }) => `Le caractère ${text} n’a pas de code sur un CPC.`,
  'asm.undefined': ({ name }) => `${name} n’est pas défini.`,
  'asm.twice': ({ name, first }) => `${name} est déjà défini, en ${first}.`,
  'asm.needsName': ({ name }) => `Il faut un nom devant ${name}.`,
  'asm.unsettled': ({ name }) => `La valeur de ${name} ne se fixe jamais, car elle dépend d’elle-même.`,
  'asm.division': () => 'Division par zéro.',
  'asm.range': ({ value, lowest, highest }) =>
    `${value} est hors limites : il faut une valeur de ${lowest} à ${highest}.`,
  'asm.tooFar': ({ distance }) => `Le saut fait ${distance} octets, et un saut relatif va de -128 à 127. Utilisez JP.`,
  'asm.pastLimit': ({ limit }) => `Le code dépasse ${limit}.`,
  'asm.unclosed': ({ name, end }) => `Ce ${name} n’a pas de ${end}.`,
  'asm.unopened': ({ name }) => `Ce ${name} ne ferme rien.`,
  'asm.macroArguments': ({ name, wanted, given }) => `La macro ${name} prend ${wanted} valeurs, et en reçoit ${given}.`,
  'asm.macroLoop': ({ name }) => `La macro ${name} s’appelle elle-même sans fin.`,
  'asm.includeLoop': ({ name }) => `${name} s’inclut lui-même sans fin.`,
  'asm.tooLong': () => 'Ceci n’a pas de fin, ou est trop long à assembler.',
  'asm.noFile': ({ name }) => `Le fichier ${name} est introuvable.`,
  'asm.banks': ({ name }) => `${name} n’est pas pris en charge : un programme doit tenir dans les 64 Ko principaux.`,
  'asm.assert': ({ text }) => `Ceci est faux : ${text}`,
  'asm.said': ({ text }) => text,
  'asm.empty': () => 'Le source ne donne aucun code.',
  'asm.wholeMemory': () => 'Le code remplit les 64 Ko, soit un octet de plus qu’un fichier n’en contient.',
  'asm.savedTwice': ({ name }) => `Deux fichiers s’appelleraient ${name} sur la disquette.`,
  'asm.loaderTooLow': ({ address, lowest }) =>
    `Le code en ${address} écraserait son propre chargeur : il doit commencer en ${lowest} au moins.`,
  'asm.noOrigin': () => 'Faute de ORG, le code est assemblé pour l’adresse 0, où se trouve le système.',
  'asm.overlap': ({ address }) => `Ceci écrase le code en ${address}.`,
  'asm.loneWord': ({ name }) =>
    `${name} est pris pour une étiquette, que rien n’utilise. Est-ce une instruction mal écrite ?`,
  'asm.leftToRight': ({ text }) =>
    `Maxam et WinAPE calculeraient ${text} de gauche à droite, et trouveraient une autre valeur. Ajoutez des parenthèses.`,
  'asm.rounding': ({ text }) => `La division laisse tomber le reste dans ${text}, où rasm arrondirait au-dessus.`,
};
