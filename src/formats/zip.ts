export { isZip } from './archives/zip.ts';
