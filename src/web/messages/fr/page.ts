import type { Messages } from '../messages.ts';

export const common: Messages['common'] = {
  cancel: 'Annuler',
  copy: 'Copier',
  delete: 'Supprimer',
  dismiss: 'Fermer',
  download: 'Télécharger',
  edit: 'Modifier',
  name: 'Nom',
  restore: 'Rétablir',
  search: 'Chercher',
  show: 'Voir',
  start: 'Lancer',
  undo: 'Annuler',
  about: (subject, text) => `${subject} : ${text}`,
};

export const page: Messages['page'] = {
  motto: 'Un Amstrad CPC, au bout des doigts',
  openFile: 'Ouvrir un fichier',
  openFullPage: 'Ouvrir la page entière',
  manual: 'Manuel',
  manualAddress: 'manual/getting-started.fr.html',
  licences: 'Licences',
  panels: 'Panneaux',
  dropHere: 'Déposez-le ici',
  dropKinds: 'Disquette, cassette, snapshot, listing, scan, ROM ou ZIP',
  copyThis: 'Copiez ceci :',
  noSound: 'Pas de son : il faut une page servie en https.',
};

export const panels: Messages['panels'] = {
  shelf: 'Étagère',
  game: 'Jeu',
  library: 'Bibliothèque',
  drives: 'Lecteurs',
  states: 'États',
  workbench: 'Atelier',
  debugger: 'Débogueur',
  settings: 'Réglages',
};

export const shelf: Messages['shelf'] = {
  play: 'Jouer',
  playProgram: (title) => `Jouer à ${title}`,
  readAbout: (title) => `Lire l’article : ${title}`,
  invitation: 'Ou déposez sur la page disquette, cassette, snapshot, listing ou ZIP.',
  typeIns: 'Listings',
  typeItIn: 'À vos claviers',
  listing: 'Listing',
  downloadDisc: 'Télécharger la disquette',
  copyLink: 'Copier un lien',
};

export const monitor: Messages['monitor'] = {
  screen: 'L’écran du CPC',
  keys: 'Le clavier du CPC. Maj et Tab pour en sortir.',
  text: 'Texte de l’écran',
  rewind: 'RETOUR',
  pause: 'PAUSE',
  fast: 'RAPIDE',
};

export const deck: Messages['deck'] = {
  controls: 'Commandes',
  escapeTip: 'Deux fois pour arrêter un programme',
  pause: 'Pause',
  rewind: 'Retour',
  rewindTip: 'Maintenez pour remonter le temps (Page préc.)',
  fast: 'Rapide',
  fastTip: 'Avance rapide (Page suiv.)',
  turboTip: 'Le BASIC à toute vitesse ; musique et minuteries gardent leur rythme',
  turboNeedsFirmware: 'Le turbo demande le micrologiciel de Patatrac. Avec vos ROM, utilisez Rapide.',
  restart: 'Redémarrer',
  resetTip: 'Éteindre et rallumer',
  keyboard: 'Clavier',
  keyboardTip: 'Le clavier du CPC, à cliquer',
  joystickTip: 'Les flèches en guise de joystick',
  arrowsAreJoystick: 'Les flèches sont le joystick ; X pour tirer, Z pour le second tir.',
  saveState: 'Sauver',
  saveStateTip: 'Enregistrer cet instant, disquettes comprises',
  photo: 'Photo',
  photoTip: 'Télécharger une capture d’écran',
  mute: 'Silence',
  muteTip: 'Couper ou remettre le son',
  fullScreen: 'Plein écran',
  homeIsEscape: 'En plein écran, la touche Début sert d’ESC.',
};

export const settings: Messages['settings'] = {
  pictureAndSound: 'Image et son',
  monitor: 'Moniteur',
  colour: 'Couleur',
  green: 'Vert',
  picture: 'Image',
  crt: 'Cathodique',
  sharp: 'Nette',
  volume: 'Volume',
  hurryLoads: 'Accélérer les chargements',
  instantTape: 'Cassettes standard instantanées',
  page: 'Page',
  language: 'Langue',
  announceText: 'Annoncer le texte aux lecteurs d’écran',
};

export const links: Messages['links'] = {
  cannotOpen: 'Ce lien ne peut pas être ouvert.',
  fetching: 'Téléchargement du programme…',
  arrived: 'Le programme du lien est arrivé. Le lancer redémarre le CPC.',
  copied: 'Le lien est copié.',
  discName: 'Lien',
};
