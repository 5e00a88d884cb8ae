// Comlink keeps only an error's name and message. This keeps a BadFileError's code too, so that the page can word it.
// Both ends import it.
import { type TransferHandler, transferHandlers } from 'comlink';
import { BadFileError } from '../../../formats/bad-file.ts';

type Posted = { readonly badFile?: Pick<BadFileError, 'code' | 'values' | 'message' | 'files'> };

const usual = transferHandlers.get('throw') as TransferHandler<{ value: unknown }, Posted>;

transferHandlers.set('throw', {
  canHandle: usual.canHandle,
  serialize(thrown: { value: unknown }): [Posted, Transferable[]] {
    if (!(thrown.value instanceof BadFileError)) return usual.serialize(thrown);
    const { code, values, message, files } = thrown.value;
    return [{ badFile: { code, values, message, files } }, []];
  },
  deserialize(posted: Posted) {
    if (!posted.badFile) return usual.deserialize(posted);
    throw Object.assign(new BadFileError(posted.badFile), { files: posted.badFile.files });
  },
});
