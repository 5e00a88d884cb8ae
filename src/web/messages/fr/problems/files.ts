import type { Translation } from '../../../../common/messages.ts';
import type { FILE_PROBLEMS } from '../../../../formats/problems.ts';

export const FILE_PROBLEMS_IN_FRENCH: Translation<typeof FILE_PROBLEMS> = {
  'file.tooLarge': ({ name, megabytes }) => `${name} dépasse ${megabytes} Mo, bien plus que tout fichier de CPC.`,
  'file.empty': ({ name }) => `${name} est vide.`,
  'file.unknown': ({ name }) =>
    `${name} n’est ni une disquette, ni une cassette, ni un snapshot, ni un listing, ni une ROM.`,
  'file.notListing': ({ name }) => `${name} n’est pas un listing BASIC : chaque ligne doit commencer par son numéro.`,
  'file.webPage': ({ name }) => `${name} est une page web : téléchargez le fichier vers lequel elle pointe.`,
  'file.gitPointer': ({ name }) => `${name} est un pointeur Git LFS : téléchargez le fichier qu’il représente.`,
  'file.pdf': ({ name }) => `${name} est un document PDF, pas un fichier de CPC.`,
  'file.picture': ({ name }) => `${name} est une image, pas un fichier de CPC.`,
  'file.noDrive': () => 'Ce CPC n’a pas de lecteur de disquettes.',
  'file.otherArchive': ({ name }) =>
    `${name} est une archive qui ne peut pas être ouverte ici : décompressez-la d’abord.`,
  'file.sound': ({ name }) => `${name} est un son dans un format illisible : convertissez-le d’abord en WAV.`,
  'file.flux': ({ name }) =>
    `${name} est une image de flux brut : convertissez-la d’abord en HFE ou en DSK, avec le logiciel HxC ou SAMdisk.`,

  'archive.nothingUsable': ({ name }) =>
    `${name} ne contient ni disquette, ni cassette, ni snapshot, ni listing, ni ROM.`,
  'archive.locked': ({ format }) => `Ce fichier ${format} est protégé par un mot de passe.`,
  'archive.noWebAssembly': ({ format }) =>
    `Ouvrir un fichier ${format} demande WebAssembly, qui est interdit ici. Décompressez-le d’abord, ou utilisez un ZIP.`,
  'archive.damaged': ({ format }) => `Ce fichier ${format} est abîmé ou incomplet.`,
  'archive.tooManyFiles': ({ format, most }) => `Ce fichier ${format} contient plus de ${most} fichiers.`,
  'archive.tooLarge': ({ format, megabytes }) => `Ce fichier ${format} dépasse ${megabytes} Mo une fois décompressé.`,
  'archive.unknownMethod': ({ format, name }) =>
    `Ce fichier ${format} compresse ${name} d’une façon que Patatrac ne lit pas : décompressez-le d’abord.`,
  'archive.badChecksum': ({ format, name }) =>
    `Ce fichier ${format} est abîmé : ${name} ne correspond pas à sa somme de contrôle.`,
  'archive.tooDeep': ({ most }) => `Des archives sont imbriquées sur plus de ${most} niveaux.`,

  'dsk.cutInHeader': () => 'Cette image de disquette s’arrête dans son en-tête.',
  'dsk.noTracks': () => 'Cette image de disquette s’arrête avant sa première piste.',
  'dsk.tooManySides': ({ sides }) => `Cette image de disquette prétend avoir ${sides} faces.`,
  'dsk.tooManyTracks': ({ most }) => `Une image DSK ne peut pas contenir plus de ${most} pistes.`,
  'dsk.trackTooLong': ({ cylinder }) => `La piste ${cylinder} est trop longue pour une image DSK.`,
  'dsk.notDsk': () => 'Ce n’est pas une image de disquette DSK, HFE ou IPF.',

  'disc.noDirectory': () =>
    'Cette disquette n’a pas de catalogue AMSDOS : elle n’est pas formatée, ou a son propre format.',
  'disc.missingSector': ({ cylinder }) =>
    `Il manque un secteur à la piste ${cylinder} de cette disquette : on ne peut pas y écrire.`,
  'disc.partMissing': ({ name }) => `Il manque une partie de ${name} sur cette disquette.`,
  'disc.badName': ({ name }) =>
    `« ${name} » n’est pas un nom de fichier valable : huit lettres ou chiffres au plus, un point, puis trois au plus.`,
  'disc.full': ({ name, needed, free }) =>
    `${name} demande ${needed} Ko, et il n’en reste que ${free} sur la disquette.`,
  'disc.directoryFull': ({ name }) => `Le catalogue de la disquette n’a plus de place pour ${name}.`,
  'disc.noSuchFile': ({ name }) => `Il n’y a pas de ${name} sur cette disquette.`,
  'disc.fileTooLarge': ({ name }) =>
    `${name} dépasse 64 Ko, plus qu’un CPC ne peut charger : seule une copie brute peut aller sur une disquette.`,
  'disc.formatInDoubt': ({ formats }) =>
    `Cette disquette correspond aussi bien à plusieurs formats (${formats}) : Patatrac ne touche pas à ses fichiers.`,
  'disc.garbled': () =>
    'Le catalogue de cette disquette n’a de sens dans aucun format connu : y écrire pourrait détruire son contenu.',

  'tape.notCdt': () => 'Ce n’est pas une image de cassette CDT.',
  'tape.cutInHeader': () => 'Cette image de cassette s’arrête dans son en-tête.',
  'tape.noBlocks': () => 'Cette image de cassette n’a aucun bloc entier.',
  'tape.tooManyBlocks': ({ most }) => `Cette image de cassette a plus de ${most} blocs.`,
  'tape.faultyBlock': ({ name, block }) => `Le bloc ${block} de « ${name} » manque ou est illisible.`,
  'tape.header': ({ name, block }) => `${name}, bloc ${block}`,
  'tape.unnamedHeader': ({ block }) => `Fichier sans nom, bloc ${block}`,
  'tape.data': ({ length }) => `Données, ${length} octets`,
  'tape.customData': ({ length }) => `Données spéciales, ${length} octets`,
  'tape.group': () => 'Groupe',
  'tape.signal': () => 'Signal',

  'sna.notSna': () => 'Ce fichier n’est pas un snapshot SNA.',
  'sna.version': ({ version }) => `Ce snapshot est de version ${version} ; seules les versions 1 à 3 sont connues.`,
  'sna.headerCut': () => 'Ce snapshot est tronqué : son en-tête est incomplet.',
  'sna.memoryCut': () => 'Ce snapshot est tronqué : il manque une partie de sa mémoire.',
  'sna.noMemory': () => 'Ce snapshot ne contient pas de mémoire.',

  'keys.noSuchCharacter': ({ character }) => `Aucune touche de ce CPC ne tape « ${character} ».`,
  'keys.noSuchKey': ({ name }) => `Aucune touche ne s’appelle {${name}}.`,
  'keys.badSeconds': ({ command, most }) => `{${command}} demande un nombre de secondes, ${most} au plus.`,
  'keys.badMove': ({ command, most }) =>
    `{${command}} demande deux nombres entiers, ${most} pas au plus vers la droite et vers le bas, comme dans {MOUSE 20 -5}.`,
  'keys.badClick': ({ command }) => `{${command}} ne nomme aucun bouton : ce sont LEFT, RIGHT et MIDDLE.`,
  'keys.noMouse': () => 'Les touches utilisent {MOUSE} ou {CLICK}, mais aucune souris n’est branchée.',
  'keys.openBrace': () => 'Une accolade { n’est jamais refermée : écrivez {{ pour en taper une.',
  'keys.noSuchDisc': ({ number, count }) => `Il n’y a pas de disquette ${number} à insérer : il y en a ${count}.`,

  'binary.noHeader': ({ name }) => `${name} n’a pas d’en-tête AMSDOS pour dire où il se charge.`,
  'binary.cutShort': ({ name }) => `${name} est plus court que ne le dit son en-tête.`,
  'binary.pastMemory': ({ name }) => `${name} dépasserait la fin de la mémoire.`,

  'playlist.empty': () => 'Cette liste ne nomme aucun fichier.',
  'playlist.tooLong': ({ most }) => `Cette liste nomme plus de ${most} fichiers.`,
  'playlist.missing': ({ name, path }) => `${name} nomme ${path}, qui n’est pas fourni avec.`,

  'image.damaged': () => 'Cette image de disquette est abîmée ou tronquée.',
  'image.cutShort': ({ cylinder }) => `Cette image de disquette est tronquée, à la piste ${cylinder}.`,
  'image.tooManyTracks': ({ most }) => `Cette disquette a plus de ${most} pistes par face.`,
  'image.trackTooLong': ({ cylinder }) => `La piste ${cylinder} est trop longue pour une image HFE.`,

  'audio.damaged': () => 'Cet enregistrement est abîmé ou tronqué.',
  'audio.compressed': () => 'Ce fichier WAV est compressé : enregistrez-le en PCM.',
  'audio.noSignal': () => 'On n’entend aucune cassette dans cet enregistrement.',
  'audio.tooLong': () => 'Cet enregistrement est plus long qu’une cassette : découpez-le.',

  'cpr.empty': () => 'Cette cartouche ne contient aucune page de ROM.',
  'cpr.cutShort': ({ page }) => `Cette cartouche est tronquée, à la page ${page}.`,
  'cpr.tooLarge': ({ kilobytes }) => `Cette cartouche dépasse les ${kilobytes} Ko qu’un Plus peut lire.`,
};
