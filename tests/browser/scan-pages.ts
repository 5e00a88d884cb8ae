// Prints a listing as a magazine would, scans it badly, and binds the pages as a PDF.

const COLUMNS = 3;
const WIDTH = 40;

/** A PDF from the body of each object. The first is the catalogue. */
function pdfOfObjects(objects) {
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.5\n${body}trailer<</Root 1 0 R>>\n%%EOF`, 'latin1');
}

const streamOf = (fields, content) => `<<${fields}/Length ${content.length}>>stream\n${content}\nendstream`;

/** Each page is { resource, draws }: one object, which its content calls /R. */
function pdfOfPages(pages) {
  const first = (index) => 3 + index * 3;
  return pdfOfObjects([
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, index) => `${first(index)} 0 R`).join(' ')}]>>`,
    ...pages.flatMap(({ kind, resource, draws }, index) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</${kind}<</R ${first(index) + 1} 0 R>>>>/Contents ${first(index) + 2} 0 R>>`,
      resource,
      streamOf('', draws),
    ]),
  ]);
}

/** A page for each text, typeset, so that the PDF holds the words. */
export function pdfOfTexts(...texts) {
  return pdfOfPages(
    texts.map((text) => ({
      kind: 'Font',
      resource: '<</Type/Font/Subtype/Type1/BaseFont/Courier>>',
      draws: `BT /R 12 Tf 18 TL 40 800 Td ${text.replace(/^.*$/gm, "($&) '")} ET`,
    })),
  );
}

/** A page for each picture, given as { width, height, filter, bytes }. */
export function pdfOfPictures(pictures) {
  return pdfOfPages(
    pictures.map(({ width, height, filter, bytes }) => ({
      kind: 'XObject',
      resource: streamOf(
        `/Subtype/Image/Width ${width}/Height ${height}/ColorSpace/DeviceRGB/BitsPerComponent 8/Filter/${filter}`,
        Buffer.from(bytes).toString('latin1'),
      ),
      draws: '595 0 0 842 0 0 cm /R Do',
    })),
  );
}

/** `10 MODE 1`, `20 PEN 2` and `30 END` in our screen font, as a Group 4 fax. */
const FAX = {
  width: 224,
  height: 158,
  bytes: Buffer.from(
    '//////8grJyINnmbCGw5sHKh///krFCLcOGFCL4MMuwwy+kQL////kFYQUOP/xKh////4R3y3O//kIT/////w///ljf////w4QWP/57////8lYcMQvDEIIQghkQH///EREREf/yWimZEGHNg5dmyIMX//wi7DCLcMMuwwy+ww4Rdh////44QUP8YeP///kFLCO/5CWMqC///wi5h8QpZy3hF7Nf//hBHsOEFLInvDhBHv///+MMQggwh4eP//xERER//JWHPEQYOXZsi4f//nsIItwwy+ww4Zdh///+IQQQUPGH////DwjvkJY////Km4fLOW////yVvDhBZ7w////+GIQYhBDw4Qhf/4iIiP////////gAgAg==',
    'base64',
  ),
};

/** Two pages with those lines: in CCITT's coding, and in JBIG2, whose generic regions may be coded in the same way. */
export function pdfOfFaxes() {
  const { width, height, bytes } = FAX;
  const words = (...values) => values.flatMap((value) => [24, 16, 8, 0].map((shift) => (value >> shift) & 0xff));
  const segment = (number, type, data) => [...words(number), type, 0, 1, ...words(data.length), ...data];
  const jbig2 = Buffer.from([
    ...segment(0, 48, [...words(width, height, 0, 0), 0, 0, 0]),
    ...segment(1, 38, [...words(width, height, 0, 0), 0, 1, ...bytes]),
  ]);
  const pageOf = (filter, content) => ({
    kind: 'XObject',
    resource: streamOf(
      `/Subtype/Image/Width ${width}/Height ${height}/ColorSpace/DeviceGray/BitsPerComponent 1/Filter/${filter}`,
      content.toString('latin1'),
    ),
    draws: `${width / 2} 0 0 ${height / 2} 60 700 cm /R Do`,
  });
  return pdfOfPages([
    pageOf(`CCITTFaxDecode/DecodeParms<</K -1/Columns ${width}/Rows ${height}>>`, bytes),
    pageOf('JBIG2Decode', jbig2),
  ]);
}

/** It runs in the browser. An A4 page at 200 dpi, a little askew, on yellowed paper, with a ribbon that has bare patches. */
function scanPage({ title, prose, columns, number }) {
  let seed = number;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const [width, height, paper] = [1654, 2339, '#f3ecd9'];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  const write = (text, x, y, font, colour = '#23201f') => {
    Object.assign(context, { font, fillStyle: colour });
    context.fillText(text, x, y);
  };
  context.fillStyle = paper;
  context.fillRect(0, 0, width, height);
  context.rotate(number % 2 ? 0.006 : -0.004);
  write(title, 70, 170, `bold ${prose.length > 0 ? 120 : 48}px sans-serif`, '#b8322a');
  for (const [row, text] of prose.entries()) write(text, 70, 250 + row * 40, '30px serif');
  const top = 290 + prose.length * 40;
  for (const [column, rows] of columns.entries()) {
    for (const [row, text] of rows.entries()) {
      for (const [cell, character] of [...text].entries()) {
        const [x, y] = [70 + column * 520 + cell * 12, top + row * 27];
        write(character, x, y, '20px monospace');
        context.fillStyle = `${paper}d0`;
        if (/[08B]/.test(character) && random() < 0.08) context.fillRect(x + 3, y - 11, 9, 7);
      }
    }
  }
  write(`Typing Times ${number}`, 70, 2270, 'italic 26px serif');
  return { width, height, base64: canvas.toDataURL('image/jpeg', 0.6).split(',')[1] };
}

/** Two pages of three columns, as JPEG pictures. `page` is any page of a browser, for its canvas. */
export async function scanMagazine(page, title, prose, listing) {
  const rows = listing.match(new RegExp(`.{1,${WIDTH}}`, 'g'));
  const length = Math.ceil(rows.length / COLUMNS / 2);
  const pictures = [];
  for (const index of [0, 1]) {
    const startOf = (column) => (index * COLUMNS + column) * length;
    const columns = Array.from({ length: COLUMNS }, (_, column) => rows.slice(startOf(column), startOf(column + 1)));
    const plan = { title, prose: index === 0 ? prose : [], columns, number: 41 + index };
    const { base64, ...size } = await page.evaluate(
      `{ const __name = (f) => f; (${scanPage})(${JSON.stringify(plan)}) }`,
    );
    pictures.push({ ...size, filter: 'DCTDecode', bytes: Buffer.from(base64, 'base64') });
  }
  return pictures;
}
