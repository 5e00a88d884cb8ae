import type { NoteCode } from '../../../listing/notes.ts';

/** What reading a listing set aside. `{0}` and so on stand for the values. A test sees that no code is left out. */
export const LISTING_NOTES: Partial<Record<NoteCode, string>> = {
  notBasic: 'Ce texte n’est pas du BASIC, et reste de côté : {0}',
  rowsNotBasic: '{1} rangées ne sont pas du BASIC, et restent de côté. La première est : {0}',
  unnumbered: 'Ce texte n’a pas de numéro de ligne, et reste de côté : {0}',
  pageNumber: '{0} est seul, comme un numéro de page, et reste de côté.',
  replacedLine: 'La ligne {0} revient plus loin : celle-ci reste de côté.',
  checksums: 'Les sommes de contrôle imprimées ({0}) restent de côté.',
  joined: 'Les lignes coupées sont recollées : {0} en tout.',
  markup: 'Le fichier est au format {0}. Son texte est lu, et sa mise en forme reste de côté.',
  respelt: '{0} devient « {1} ».',
  foreign: 'Un CPC n’a pas de {0} : il gardera « {1} ».',
  graphicInWord:
    'Le caractère graphique {0} se trouve dans un mot. Si c’est un accent, le fichier vient de DOS ou d’un ancien Mac : enregistrez-le en UTF-8.',
  dropped: 'Un CPC ne garde {0} qu’entre guillemets ou en commentaire : il reste de côté.',
  newPart:
    'Les numéros de ligne repartent ici. Les lignes de cette partie remplacent celles du dessus qui ont le même numéro.',
  falseLength: 'La ligne {0} a une fausse longueur, qui la cache à LIST. Le texte ne garde pas cela.',
  unlistable: 'La ligne {0} contient quelque chose qui ne peut être tapé. Son texte ne redonnera pas la même ligne.',
  lineOrder: 'La ligne {0} n’est pas rangée à sa place. Retapée, elle se déplacera.',
  trailingBytes: '{0} octets suivent la dernière ligne, peut-être du code machine. Le texte ne les contient pas.',
};
