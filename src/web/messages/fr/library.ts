import type { Messages } from '../messages.ts';
import { bench } from './bench.ts';

export const library: Messages['library'] = {
  addFiles: 'Ajouter',
  blankDisc: 'Disquette vierge',
  invitation:
    'Rien pour l’instant. Ce que vous ouvrez et ce que le CPC enregistre est gardé ici pour votre prochaine visite.',
  putIn: (drive) => `Mettre dans ${drive}`,
  putInDeck: 'Mettre dans le lecteur',
  fromLink: 'venu d’un lien',
  notStored: 'non stocké',
  backup: 'Sauvegarde',
  backupHint: 'La bibliothèque ne vit que dans ce navigateur. Son ZIP s’ouvre partout, et ne remplace rien.',
  mayBeCleared:
    'Ce navigateur n’a pas promis de garder la bibliothèque : il peut l’effacer s’il manque de place, ou après une semaine d’absence. Gardez un ZIP.',
  exportZip: 'Exporter un ZIP',
  importZip: 'Importer un ZIP',
  imported: (count) => `Fichiers ajoutés à la bibliothèque : ${count}.`,
  downloadAll: 'Télécharger la bibliothèque',
  leftOutOfBackup: (count, names) =>
    `Le navigateur refuse de rendre certains fichiers : il en manque ${count} au ZIP (${names}). Tout le reste y est.`,
  storageRefused:
    'Le navigateur refuse de stocker des fichiers. Votre travail récent ne durera que jusqu’à la fermeture de cette page.',
  collided: (name) =>
    `Un autre onglet a modifié « ${name} » en même temps. Ce qu’il a enregistré est dans l’historique du fichier.`,
  storageFull:
    'Le stockage du navigateur est plein. Votre travail récent ne durera que jusqu’à la fermeture de cette page. Pour faire de la place, supprimez des fichiers et videz la corbeille.',
  plusHint:
    'Des copies de vraies cartouches, pour Plus ou GX4000. Celles de l’étagère sont propres à Patatrac, et tournent sur tous les modèles.',
};

export const kinds: Messages['kinds'] = {
  disc: 'Disquettes',
  listing: 'Listings',
  tape: 'Cassettes',
  snapshot: 'Snapshots',
  rom: 'ROM',
  scores: 'Scores',
  source: 'Sources Z80',
  plusCartridge: 'Cartouches Plus',
};

export const bin: Messages['bin'] = {
  title: 'Corbeille',
  moved: (name) => `« ${name} » est dans la corbeille.`,
  empty: 'Vider la corbeille',
  question: (count) => `Supprimer pour de bon tout le contenu de la corbeille (${count}) ? C’est irréversible.`,
  confirm: 'Supprimer pour de bon',
};

export const history: Messages['history'] = {
  title: (count) => `Historique (${count})`,
  original: 'À l’origine',
  beforeSave: 'Avant une écriture du CPC',
  yourCopy: (name) => `C’est votre copie de « ${name} », avec ce qui y a été enregistré.`,
  restoreOriginal: 'Rétablir l’original',
  restored: (name) => `« ${name} » est comme alors. Son contenu récent est dans son historique.`,
  undoneOverLater: (name) => `C’est annulé. Ce qui a été enregistré depuis sur « ${name} » est dans son historique.`,
  keepsLaterWork: (name) => `« ${name} » garde ce qui y a été enregistré depuis.`,
  takeBack: 'Revenir en arrière aussi',
};

export const versions: Messages['versions'] = {
  ...bench.versions,
  restore: 'Avant un retour en arrière',
  undo: 'Avant une annulation',
  files: 'Avant un ajout de fichiers',
  erase: 'Avant un effacement',
  otherTab: 'D’un autre onglet',
};

export const states: Messages['states'] = {
  thisMoment: 'Cet instant',
  save: 'Enregistrer un état',
  screenshot: 'Capture',
  copyText: 'Copier le texte',
  textCopied: 'Le texte de l’écran est copié.',
  saved: 'L’état est enregistré.',
  notStored: 'L’état n’a pas pu être stocké : il ne durera que jusqu’à la fermeture de cette page.',
  savedStates: 'États gardés',
  invitation: 'Un état contient toute la machine, avec ses disquettes et sa cassette, pour reprendre un autre jour.',
  resume: 'Reprendre',
  automatic: 'Dernières visites',
  automaticHint: 'La page les garde d’elle-même. De plus récents prennent leur place.',
  carryOnQuestion: (name) => `Reprendre là où votre dernière visite s’est arrêtée (${name}) ?`,
  carryOn: 'Continuer',
  snapshotLimit:
    'Ce snapshot a été pris avec le micrologiciel de Patatrac. Un autre émulateur ne peut le reprendre que si le programme n’utilise plus les ROM.',
};
