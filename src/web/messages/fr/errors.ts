import type { Messages } from '../messages.ts';

export const errors: Messages['errors'] = {
  unexpected: (cause) => `Une erreur s’est produite : ${cause}`,
  emulatorFailed: (cause) => `L’émulateur a échoué : ${cause}`,
  partNotFetched: () => 'Une partie de la page n’a pas pu être téléchargée. Vérifiez la connexion, puis rechargez.',
  tooLarge: (name, megabytes) => `${name} dépasse ${megabytes} Mo.`,
  fileNotRead: (name) => `${name} n’a pas pu être lu. Si c’est un dossier, ouvrez les fichiers qu’il contient.`,
  notBasic: (name) => `${name} n’est pas un programme BASIC.`,
  writeProtected: (name) => `« ${name} » est protégée en écriture.`,
  notInLibrary: () => 'Ce fichier n’est plus dans la bibliothèque.',
  notReadable: (name) => `Le navigateur refuse de rendre « ${name} ». Réessayez, ou rechargez la page.`,
  notErased: () => 'Le navigateur refuse de supprimer les fichiers.',
  backupDamaged: () => 'Ce n’est pas une bibliothèque Patatrac entière.',
  backupTooNew: () => 'Elle vient d’un Patatrac plus récent.',
  noSuchProgram: (name) => `Aucun programme ne s’appelle « ${name} ».`,
  notFetched: (name) =>
    `${name} n’a pas pu être téléchargé : son site est injoignable, ou en interdit la lecture aux autres sites.`,
  badAnswer: (name, status) => `${name} : son site a répondu ${status}.`,
  downloadCut: (name, bytes) =>
    `Le téléchargement de ${name} s’est arrêté après ${bytes} octets. Vérifiez la connexion, puis rechargez.`,
  linkTooNew: () => 'Il vient d’un Patatrac plus récent.',
  linkDamaged: () => 'Son listing est tronqué ou abîmé.',
  linkTooLong: () => 'Le listing dépasse 1 Mo : c’est trop pour un lien.',
  linkValue: (name, allowed) => `${name}= doit valoir ${allowed}.`,
  linkAddress: () => 'file= doit être une adresse http ou https.',
};
