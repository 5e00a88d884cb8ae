import type { scan as english } from '../en/scan.ts';

export const scan: typeof english = {
  /** What a choice is, since a zero and a capital O look much alike on any screen. */
  kindOf(choice: string): string {
    if (choice === '') return 'rien';
    if (choice.trim() === '') return 'espace';
    if (choice.length > 1) return '';
    if (/\d/.test(choice)) return 'chiffre';
    if (/\p{Lu}/u.test(choice)) return 'majuscule';
    return /\p{Ll}/u.test(choice) ? 'minuscule' : 'signe';
  },
  scan: 'Scan',
  add: 'Lire un scan',
  remove: 'Retirer le scan',
  removed: (name) => `« ${name} » est dans la corbeille.`,
  newListing: (name) => `Le scan devient un nouveau listing, « ${name} ».`,
  addTo: (name) => `L’ajouter plutôt à « ${name} »`,
  readBefore: (name) => `Ce scan a déjà été lu : voici « ${name} » tel que vous l’avez laissé.`,
  readAgain: 'Le relire à neuf',

  page: 'Page',
  zoomIn: 'Agrandir',
  zoomOut: 'Réduire',
  rulerUp: 'Monter la règle (Alt+↑)',
  rulerDown: 'Descendre la règle (Alt+↓)',
  readPage: 'Lire la page',
  drawBox: 'Lire un cadre',
  boxHint: 'Tracez un cadre autour des lignes à lire.',
  takeText: 'Prendre le texte que contient ce PDF',
  holdsNoText: 'Cette page n’est qu’une image : elle ne contient pas de texte.',
  showPage: 'Afficher la page entière',
  showStrips: 'Afficher l’imprimé au-dessus de chaque ligne',

  notRead: 'Le scan n’a pas été lu.',
  whichPages: 'Sur quelles pages est le listing ?',
  from: 'De',
  to: 'à',
  read: 'Lire',
  readingPage: (page, pages) => (pages > 1 ? `Lecture de la page ${page} sur ${pages}…` : 'Lecture de la page…'),
  onPages: (pages, cause) => `Page ${pages} : ${cause}`,
  doubtsLeft: (lines, doubts) =>
    `${lines} ${lines === 1 ? 'ligne lue' : 'lignes lues'}, ${doubts} ${doubts === 1 ? 'doute' : 'doutes'} à lever.`,
  noDoubts: (lines) => `${lines} ${lines === 1 ? 'ligne lue' : 'lignes lues'}, et plus aucun doute.`,
  nextDoubt: 'Doute suivant (F4)',
  doubt: 'Qu’est-ce qui est imprimé ici ?',
  choosingHint: 'Entrée valide, ↑ ↓ change de choix, ou tapez directement.',
  settleTwins: (count, choice) => `Encore ${count} de même : « ${choice} » (Maj+Entrée)`,
  reasons: {
    print: 'L’imprimé peut se lire autrement.',
    fault: 'Tel qu’il est lu, ce n’est pas du BASIC correct.',
    number: 'Ce numéro de ligne n’est pas dans l’ordre.',
    spaces: 'Ces espaces n’ont pas pu être comptés.',
    joined: 'Cette rangée n’appartient peut-être pas à la ligne du dessus.',
  },
  leftOut: 'Écarté à la lecture du scan',
  countLeftOut: (rows) => `Écarté : ${rows}`,
  putIn: 'L’insérer au curseur',
  errors: {
    unreadable: (name) => `${name} n’est pas une image ou un PDF lisible.`,
    locked: (name) => `${name} demande un mot de passe. Enregistrez-en une copie qui n’en a pas.`,
    noWebAssembly: () =>
      'Lire un scan demande WebAssembly, que ce navigateur ou la politique de sécurité du site interdit.',
    tooManyPages: (name, most) => `${name} a plus de ${most} pages.`,
  },
};
