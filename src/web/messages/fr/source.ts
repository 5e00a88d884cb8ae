import type { source as english } from '../en/source.ts';

export const source: typeof english = {
  title: 'Source Z80',
  create: 'Nouveau source Z80',
  emptyEditor: 'org &4000\nld a,"A"\njp &bb5a\n\nTapez ou collez un source Z80. F5 le lance.',
  hint: 'Les erreurs s’affichent ici pendant la frappe. Chaque ligne montre son adresse, ses octets et ses microsecondes.',
  assembles: (bytes, address) => `Il donne ${bytes} octets en ${address}.`,
  selection: (bytes, time) => `Les lignes choisies prennent ${bytes} octets et ${time} µs.`,
  chooseFile: 'Choisir le fichier',
  replaceFile: 'Remplacer',
  stepOver: 'Passer l’appel (F10)',
  binaryHint: 'Le code, avec son en-tête AMSDOS.',
  discHint: 'Un DSK pour tout CPC, avec un programme qui charge le code.',
  loader: 'Chargeur',
  loaderHint: 'Un nouveau listing BASIC, avec une somme de contrôle par ligne de DATA.',
  symbolsHint: 'Chaque nom et sa valeur.',
  disassemblyHint: 'Le code machine qu’il poke, désassemblé.',
  nothingPoked: 'Le listing a été exécuté en coulisse, et n’a poké aucun code machine.',
  errors: {
    hasErrors: (name) => `« ${name} » contient des erreurs, et ne peut être assemblé.`,
  },
};
