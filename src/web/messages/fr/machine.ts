import type { Messages } from '../messages.ts';

export const start: Messages['start'] = {
  opening: 'Ouverture…',
  more: 'Plus…',
  nothingStarts: (name) => `« ${name} » est en place, mais rien n’y démarre tout seul.`,
  startedWith: (command) => `Lancé par ${command}. Sinon, essayez :`,
  severalDiscs: (count) => `Il y a ${count} disquettes : changez-les sous l’écran.`,
  accents: (language) => `Le listing a des accents : le CPC prend ses caractères en ${language}.`,
  openInWorkbench: 'Ouvrir dans l’atelier',
  noteAt: (row, note) => `Rangée ${row} : ${note}`,
  moreNotes: (count) => `Et ${count} de plus.`,
  decoding: (name) => `Écoute de ${name}…`,
};

export const languageNames: Messages['languageNames'] = {
  en: 'anglais',
  fr: 'français',
  es: 'espagnol',
};

export const machine: Messages['machine'] = {
  usual: 'Machine habituelle',
  usualHint: 'Les changer redémarre le CPC. Retour permet de revenir en arrière.',
  model: 'Modèle',
  characters: 'Caractères',
  crtc: 'Type de CRTC',
  discDrives: 'Lecteurs de disquettes',
  ofProgram: 'Ce programme',
  ofProgramHint: (title) => `Les changer relance « ${title} », et le choix est retenu pour lui.`,
  crtcOfProgram: 'Relancer ce programme avec un autre CRTC',
  useUsual: 'Prendre ma machine habituelle',
  remembered: (title, machine) => `« ${title} » a la machine que vous lui avez choisie : ${machine}.`,
  named: (title, machine) => `Le nom du fichier a choisi la machine de « ${title} » : ${machine}.`,
  overruled: (title, machine) =>
    `« ${title} » tourne sur votre machine habituelle, mais le nom du fichier en demande une autre : ${machine}.`,
  useIt: 'Prendre celle-là',
  charactersIn: (language) => `caractères en ${language}`,
  crtcMakes: 'Les CRTC sont ceux de Hitachi (0), d’UMC (1), de Motorola (2), des Plus (3) et des derniers CPC (4).',
  ram: 'Mémoire',
  ownRam: 'Celle du modèle',
  mouse: 'Souris',
  mice: { none: 'Aucune', amx: 'AMX (logiciels de dessin)', symbiface: 'SYMBiFACE II (SymbOS)' },
  withMouse: { none: 'sans souris', amx: 'souris AMX', symbiface: 'souris SYMBiFACE' },
  clickForMouse: 'Cliquez pour utiliser la souris. Échap la libère.',
  touchForMouse: 'Glissez pour bouger la souris. Touchez pour cliquer, ou maintenez pour faire glisser.',
  digiblaster: 'Digiblaster (sons échantillonnés)',
  noDigiblaster: 'sans Digiblaster',
  wantsPlus: 'Ce programme cherche un CPC Plus, avec ses sprites et ses 4 096 couleurs.',
  usePlus: 'Le lancer sur un 6128 Plus',
};

export const roms: Messages['roms'] = {
  needsAmsdos: 'Il lui faut aussi la ROM AMSDOS pour lire les disquettes.',
  lacksBoth: (model) => `Pour utiliser les vôtres, il lui manque les ROM système et BASIC d’un ${model}.`,
  lacksSystem: (model) => `Pour utiliser les vôtres, il lui manque la ROM système d’un ${model}.`,
  lacksBasic: (model) => `Pour utiliser les vôtres, il lui manque la ROM BASIC d’un ${model}.`,
  kept: 'Les ROM sont gardées dans votre bibliothèque.',
  hint: 'Quelques programmes sautent droit dans les ROM d’Amstrad. Si vous les avez (le système avec le BASIC, et AMSDOS), ajoutez-les : elles restent dans ce navigateur.',
  use: 'Utiliser mes ROM',
  add: 'Ajouter des ROM',
  about: 'À propos des ROM',
  runsOurs: (model) => `Le ${model} utilise le micrologiciel de Patatrac.`,
  runsYours: (model) => `Le ${model} utilise vos ROM.`,
  runsCartridge: (model) => `Le ${model} utilise la cartouche qui y est insérée.`,
};

export const drives: Messages['drives'] = {
  drive: (letter) => `Lecteur ${letter}`,
  myDisc: 'Ma disquette',
  myTape: 'Ma cassette',
  empty: '(vide)',
  eject: 'Éjecter',
  insertBlank: 'Insérer une disquette vierge',
  writeProtected: 'Protégée en écriture',
  nextDisc: (name) => `Disquette suivante : ${name}`,
  tapeShort: 'K7',
  loading: 'Chargement',
  downloadHfe: 'HFE, pour un Gotek',
};

export const catalogue: Messages['catalogue'] = {
  of: (name) => `Catalogue : ${name}`,
  none: 'Cette disquette a son propre format, sans catalogue.',
  user: (user) => `utilisateur ${user}`,
  hidden: 'caché',
  free: (size) => `${size} libres`,
  erase: 'Effacer',
  erased: (name) => `${name} est effacé.`,
  putFiles: 'Copier des fichiers sur la disquette',
  put: (names) => `Copié sur la disquette : ${names}.`,
  nameTaken: (disc, pairs) => `« ${disc} » a déjà un fichier de ce nom : ${pairs}.`,
  keepBoth: 'Garder les deux',
  replace: 'Remplacer',
  needsParados:
    'Cette disquette a un format étendu, qu’un CPC ne lit qu’avec une ROM comme ParaDOS. Ses fichiers peuvent être extraits ici.',
};

export const tape: Messages['tape'] = {
  title: 'Cassette',
  hint: '|TAPE puis SAVE enregistre sur une cassette neuve.',
  counter: 'Compteur',
  rewind: 'Rembobiner',
  blocks: 'Blocs',
  downloadWav: 'WAV, à faire lire à un vrai CPC',
};

export const printer: Messages['printer'] = {
  title: 'Imprimante',
  hint: 'PRINT #8 et LIST #8 sortent ici.',
  printout: 'Page imprimée',
  download: 'Télécharger le texte',
  tearOff: 'Jeter',
};
