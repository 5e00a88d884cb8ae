// PDF.js's worker, under a name of ours. Its own ends in .mjs, which many servers do not know to be JavaScript.
import 'pdfjs-dist/legacy/build/pdf.worker.min.mjs';
