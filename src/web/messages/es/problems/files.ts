import type { Translation } from '../../../../common/messages.ts';
import type { FILE_PROBLEMS } from '../../../../formats/problems.ts';

export const FILE_PROBLEMS_IN_SPANISH: Translation<typeof FILE_PROBLEMS> = {
  'file.tooLarge': ({ name, megabytes }) => `${name} supera los ${megabytes} MB, más que cualquier archivo de CPC.`,
  'file.empty': ({ name }) => `${name} está vacío.`,
  'file.unknown': ({ name }) => `${name} no es un disco, una cinta, un snapshot, un listado ni una ROM.`,
  'file.notListing': ({ name }) => `${name} no es un listado BASIC: cada línea debe empezar por su número.`,
  'file.webPage': ({ name }) => `${name} es una página web: descarga el archivo al que enlaza.`,
  'file.gitPointer': ({ name }) => `${name} es un puntero de Git LFS: descarga el archivo al que representa.`,
  'file.pdf': ({ name }) => `${name} es un documento PDF, no un archivo de CPC.`,
  'file.picture': ({ name }) => `${name} es una imagen, no un archivo de CPC.`,
  'file.otherArchive': ({ name }) => `${name} es un archivo comprimido que no es ZIP: descomprímelo primero.`,
  'file.plusCartridge': ({ name }) => `${name} es un cartucho de CPC Plus o GX4000, que Patatrac no emula.`,
  'file.sound': ({ name }) => `${name} es una grabación de sonido: conviértela primero a CDT.`,
  'file.flux': ({ name }) => `${name} es una imagen de flujo: conviértela primero a DSK.`,
  'file.noDrive': () => 'Este CPC no tiene unidad de disco.',

  'archive.nothingUsable': ({ name }) => `${name} no contiene ningún disco, cinta, snapshot, listado ni ROM.`,
  'archive.locked': ({ format }) => `Este archivo ${format} está protegido con contraseña.`,
  'archive.damaged': ({ format }) => `Este archivo ${format} está dañado o incompleto.`,
  'archive.tooManyFiles': ({ format, most }) => `Este archivo ${format} contiene más de ${most} archivos.`,
  'archive.tooLarge': ({ format, megabytes }) => `Este archivo ${format} supera los ${megabytes} MB al descomprimirlo.`,
  'archive.unknownMethod': ({ format, name }) =>
    `Este archivo ${format} comprime ${name} de un modo que Patatrac no lee: descomprímelo primero.`,

  'dsk.notDsk': () => 'Esto no es una imagen de disco DSK.',
  'dsk.cutInHeader': () => 'Esta imagen de disco termina dentro de su cabecera.',
  'dsk.noTracks': () => 'Esta imagen de disco termina antes de su primera pista.',
  'dsk.tooManySides': ({ sides }) => `Esta imagen de disco dice tener ${sides} caras.`,
  'dsk.tooManyTracks': ({ most }) => `Una imagen DSK no puede contener más de ${most} pistas.`,
  'dsk.trackTooLong': ({ cylinder }) => `La pista ${cylinder} es demasiado larga para una imagen DSK.`,

  'disc.noDirectory': () => 'Este disco no tiene directorio de AMSDOS: está sin formatear o tiene un formato propio.',
  'disc.missingSector': ({ cylinder }) =>
    `A la pista ${cylinder} de este disco le falta un sector, así que no se puede escribir en él.`,
  'disc.partMissing': ({ name }) => `Falta parte de ${name} en este disco.`,
  'disc.badName': ({ name }) =>
    `«${name}» no es un nombre de archivo válido: usa hasta ocho letras o cifras, un punto y hasta tres más.`,
  'disc.full': ({ name, needed, free }) => `${name} necesita ${needed} KB, y en el disco solo quedan ${free}.`,
  'disc.directoryFull': ({ name }) => `En el directorio del disco no hay sitio para ${name}.`,
  'disc.noSuchFile': ({ name }) => `No hay ningún ${name} en este disco.`,
  'disc.fileTooLarge': ({ name }) =>
    `${name} supera los 64 KB, más de lo que un CPC puede cargar: solo puede ir al disco una copia en bruto.`,
  'disc.formatInDoubt': ({ formats }) =>
    `Este disco encaja igual de bien en varios formatos (${formats}), así que sus archivos no se tocan.`,
  'disc.garbled': () =>
    'El directorio de este disco no tiene sentido en ningún formato conocido: escribir en él podría destruir su contenido.',

  'tape.notCdt': () => 'Esto no es una imagen de cinta CDT.',
  'tape.cutInHeader': () => 'Esta imagen de cinta termina dentro de su cabecera.',
  'tape.noBlocks': () => 'Esta imagen de cinta no tiene ningún bloque entero.',
  'tape.tooManyBlocks': ({ most }) => `Esta imagen de cinta tiene más de ${most} bloques.`,

  'keys.noSuchCharacter': ({ character }) => `Ninguna tecla de este CPC escribe «${character}».`,
  'keys.noSuchKey': ({ name }) => `No hay ninguna tecla llamada {${name}}.`,
  'keys.badSeconds': ({ command, most }) => `{${command}} necesita un número de segundos, hasta ${most}.`,
  'keys.openBrace': () => 'Hay una llave { sin cerrar: escribe {{ para teclear una.',
};
