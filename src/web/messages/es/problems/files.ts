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
  'file.noDrive': () => 'Este CPC no tiene unidad de disco.',
  'file.otherArchive': ({ name }) =>
    `${name} es un archivo comprimido que no se puede abrir aquí: descomprímelo primero.`,
  'file.sound': ({ name }) => `${name} es sonido en un formato que no se puede leer: conviértelo primero a WAV.`,
  'file.flux': ({ name }) =>
    `${name} es una imagen de flujo en bruto: conviértela primero a HFE o DSK, con el programa de HxC o con SAMdisk.`,

  'archive.nothingUsable': ({ name }) => `${name} no contiene ningún disco, cinta, snapshot, listado ni ROM.`,
  'archive.locked': ({ format }) => `Este archivo ${format} está protegido con contraseña.`,
  'archive.noWebAssembly': ({ format }) =>
    `Para abrir un archivo ${format} hace falta WebAssembly, que aquí no está permitido. Descomprímelo antes, o usa un ZIP.`,
  'archive.damaged': ({ format }) => `Este archivo ${format} está dañado o incompleto.`,
  'archive.tooManyFiles': ({ format, most }) => `Este archivo ${format} contiene más de ${most} archivos.`,
  'archive.tooLarge': ({ format, megabytes }) => `Este archivo ${format} supera los ${megabytes} MB al descomprimirlo.`,
  'archive.unknownMethod': ({ format, name }) =>
    `Este archivo ${format} comprime ${name} de un modo que Patatrac no lee: descomprímelo primero.`,
  'archive.badChecksum': ({ format, name }) =>
    `Este archivo ${format} está dañado: ${name} no coincide con su suma de control.`,
  'archive.tooDeep': ({ most }) => `Hay archivos comprimidos anidados en más de ${most} niveles.`,

  'dsk.cutInHeader': () => 'Esta imagen de disco termina dentro de su cabecera.',
  'dsk.noTracks': () => 'Esta imagen de disco termina antes de su primera pista.',
  'dsk.tooManySides': ({ sides }) => `Esta imagen de disco dice tener ${sides} caras.`,
  'dsk.tooManyTracks': ({ most }) => `Una imagen DSK no puede contener más de ${most} pistas.`,
  'dsk.trackTooLong': ({ cylinder }) => `La pista ${cylinder} es demasiado larga para una imagen DSK.`,
  'dsk.notDsk': () => 'Esto no es una imagen de disco DSK, HFE o IPF.',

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
  'tape.faultyBlock': ({ name, block }) => `El bloque ${block} de «${name}» falta o no se puede leer.`,
  'tape.header': ({ name, block }) => `${name}, bloque ${block}`,
  'tape.unnamedHeader': ({ block }) => `Archivo sin nombre, bloque ${block}`,
  'tape.data': ({ length }) => `Datos, ${length} bytes`,
  'tape.customData': ({ length }) => `Datos especiales, ${length} bytes`,
  'tape.group': () => 'Grupo',
  'tape.signal': () => 'Señal',

  'sna.notSna': () => 'Este archivo no es un snapshot SNA.',
  'sna.version': ({ version }) => `Este snapshot es de la versión ${version}; solo se conocen de la 1 a la 3.`,
  'sna.headerCut': () => 'Este snapshot está cortado: su cabecera está incompleta.',
  'sna.memoryCut': () => 'Este snapshot está cortado: falta parte de su memoria.',
  'sna.noMemory': () => 'Este snapshot no contiene memoria.',

  'keys.noSuchCharacter': ({ character }) => `Ninguna tecla de este CPC escribe «${character}».`,
  'keys.noSuchKey': ({ name }) => `No hay ninguna tecla llamada {${name}}.`,
  'keys.badSeconds': ({ command, most }) => `{${command}} necesita un número de segundos, hasta ${most}.`,
  'keys.badMove': ({ command, most }) =>
    `{${command}} necesita dos números enteros, de hasta ${most} pasos a la derecha y abajo, como en {MOUSE 20 -5}.`,
  'keys.badClick': ({ command }) => `{${command}} no nombra ningún botón: son LEFT, RIGHT y MIDDLE.`,
  'keys.noMouse': () => 'Las teclas usan {MOUSE} o {CLICK}, pero no hay ningún ratón conectado.',
  'keys.openBrace': () => 'Hay una llave { sin cerrar: escribe {{ para teclear una.',
  'keys.noSuchDisc': ({ number, count }) => `No hay ningún disco ${number} que meter: hay ${count}.`,

  'binary.noHeader': ({ name }) => `${name} no tiene cabecera de AMSDOS que diga dónde se carga.`,
  'binary.cutShort': ({ name }) => `${name} es más corto de lo que dice su cabecera.`,
  'binary.pastMemory': ({ name }) => `${name} sobrepasaría el final de la memoria.`,

  'playlist.empty': () => 'Esta lista no nombra ningún archivo.',
  'playlist.tooLong': ({ most }) => `Esta lista nombra más de ${most} archivos.`,
  'playlist.missing': ({ name, path }) => `${name} nombra ${path}, que no lo acompaña.`,

  'image.damaged': () => 'Esta imagen de disco está dañada o incompleta.',
  'image.cutShort': ({ cylinder }) => `Esta imagen de disco está cortada en la pista ${cylinder}.`,
  'image.tooManyTracks': ({ most }) => `Este disco tiene más de ${most} pistas por cara.`,
  'image.trackTooLong': ({ cylinder }) => `La pista ${cylinder} es demasiado larga para una imagen HFE.`,

  'audio.damaged': () => 'Esta grabación está dañada o incompleta.',
  'audio.compressed': () => 'Este archivo WAV está comprimido: guárdalo como PCM.',
  'audio.noSignal': () => 'En esta grabación no se oye ninguna cinta.',
  'audio.tooLong': () => 'Esta grabación es más larga que una cinta: divídela en partes.',

  'cpr.empty': () => 'Este cartucho no contiene ninguna página de ROM.',
  'cpr.cutShort': ({ page }) => `Este cartucho está cortado en la página ${page}.`,
  'cpr.tooLarge': ({ kilobytes }) => `Este cartucho supera los ${kilobytes} KB que un Plus puede leer.`,
};
