import { decode } from 'fast-png';
import { expect, it } from 'vitest';
import { lightOf } from '../../src/web/display/tubes.ts';
import { writeLink } from '../../src/web/links.ts';
import { assemble } from '../support/hardware.ts';
import { describeInBrowser, until } from './support.ts';

const SMALL = { viewport: { width: 900, height: 520 } };
/** What the report's MOVE and DRAW loop draws, at once: every other dot of mode 2. */
const STRIPES =
  '10 MODE 2:INK 0,0:INK 1,26:BORDER 0:FOR a=0 TO 7:FOR b=0 TO 79:POKE &C3C0+a*&800+b,&AA:NEXT:NEXT:PRINT "DONE"\n20 GOTO 20';
/** The middle of the striped row of cells, down the picture. */
const STRIPED_ROW = (36 + 12.5 * 8) / 272;

const centreOf = async (visitor) => (await visitor.picture()).at(0.5, 0.8);
const isBlue = ([red, green, blue]) => blue > 90 && red < 40 && green < 40;

/** The light of each period of the stripes, cut midway between one and the next. */
function lightOfStripes({ width, height, pixel }) {
  const row = Math.floor(STRIPED_ROW * height);
  const scale = width / 768;
  return Array.from({ length: 320 }, (_, stripe) => {
    const [from, to] = [(63.5 + 2 * stripe) * scale, (65.5 + 2 * stripe) * scale];
    let light = 0;
    for (let x = Math.floor(from); x < to; x++)
      light += lightOf(pixel(x, row)[1]) * (Math.min(x + 1, to) - Math.max(x, from));
    return light / (2 * scale);
  });
}

describeInBrowser('the picture', (browser) => {
  it.each([true, false])(
    'has a Plus’s colours, the right way up, and then an old model’s again (WebGL %s)',
    async (webgl) => {
      // Unlocks the ASIC, makes the paper &5A3 (as GRB) and the ink white, and fills the top rows.
      const listing = `10 MEMORY &3FFF:FOR i=0 TO 16:READ b:OUT &BC00,b:NEXT:PRINT STRING$(200,143);"DO";"NE"
20 FOR i=0 TO 20:READ b:POKE &8000+i,b:NEXT:CALL &8000
30 DATA 255,0,255,119,179,81,168,212,98,57,156,70,43,21,138,205,238
40 DATA 243,1,184,127,237,73,33,163,5,34,0,100,33,255,15,34,2,100,0,24,254`;
      const before = () => localStorage.setItem('patatrac.settings', '{"sharp":true}');
      const visitor = await browser.visit(writeLink({ listing, model: '6128plus' }, browser.site.url), {
        ...SMALL,
        webgl,
        before,
      });
      await visitor.sees('DONE');
      if (webgl) await until(() => visitor.hasWebGl());
      const isNear = (found, wanted) => found.every((level, gun) => Math.abs(level - wanted[gun]) <= 4);
      await until(
        () => visitor.picture().then(({ at }) => [at(0.5, 0.45), at(0.5, 0.8)]),
        ([top, bottom]) => isNear(top, [255, 255, 255]) && isNear(bottom, [0xaa, 0x55, 0x33]),
      );
      await (await visitor.opens('Settings')).getByLabel('Model').last().selectOption('CPC 464');
      await until(() => centreOf(visitor), isBlue);
    },
  );

  it.each([true, false])(
    'moves by half a line for the other field of an interlaced picture (WebGL %s)',
    async (webgl) => {
      // In each frame, the second HSYNC of the VSYNC comes half a line sooner.
      const code = assemble(`di / ld bc,0xbc02 / out (c),c
      frame: ld b,0xf5 / ending: in a,(c) / rra / jr c,ending / starting: in a,(c) / rra / jr nc,starting
      ld b,13 / first: djnz first / ld bc,0xbd0e / out (c),c / ld b,6 / second: djnz second / ld bc,0xbd2e / out (c),c
      jr frame`);
      const listing = `10 BORDER 0:INK 0,26:CLS:FOR i=0 TO ${code.length - 1}:READ b:POKE &8000+i,b:NEXT:DATA ${code}
20 PRINT "DO";"NE":CALL &BB18:CALL &8000`;
      const before = () => localStorage.setItem('patatrac.settings', '{"sharp":true,"panel":"none"}');
      const visitor = await browser.visit(writeLink({ listing }, browser.site.url), { webgl, before });
      await visitor.sees('DONE');
      await until(async () => (await visitor.hasWebGl()) === webgl);
      const hasBorderOf = (lines) =>
        until(
          async () => {
            const { width, height, pixel } = await visitor.picture();
            const rows = Array.from({ length: height >> 1 }, (_, row) => 1 - lightOf(pixel(width >> 1, row)[1]));
            return (rows.reduce((sum, darkness) => sum + darkness) * 272) / height;
          },
          (found) => Math.abs(found - lines) < 0.1,
        );
      await hasBorderOf(36);
      await visitor.types(' ');
      await hasBorderOf(36.5);
    },
  );

  it('is a colour or a green tube, and outlives a lost context', async () => {
    const visitor = await browser.visit('', { ...SMALL, webgl: true });
    await visitor.sees('Ready');
    await until(() => visitor.hasWebGl());
    const picture = await until(
      () => visitor.picture(),
      ({ at }) => isBlue(at(0.5, 0.8)),
    );
    expect(picture.width / picture.height).toBeCloseTo(768 / 544, 1);
    expect(picture.pixel(0, 0)).toEqual([0, 0, 0]);

    await visitor.page.locator('.picture canvas').evaluate((canvas) => {
      window.loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      window.loser.loseContext();
    });
    await until(async () => !(await visitor.hasWebGl()));
    await visitor.enters('ink 0,6\n');
    await until(
      () => centreOf(visitor),
      ([red, , blue]) => red === 255 && blue === 0,
    );
    await visitor.page.evaluate(() => window.loser.restoreContext());
    await until(() => visitor.hasWebGl());
    await until(
      () => centreOf(visitor),
      ([red, , blue]) => red > 180 && blue < 40,
    );

    await (await visitor.opens('Settings')).getByLabel('Green').check();
    await until(
      () => centreOf(visitor),
      ([red, green]) => green > 2 * red,
    );
    const screenshot = decode((await visitor.downloads(visitor.button('Photo'))).bytes);
    expect([screenshot.width, screenshot.height, ...screenshot.data.subarray(0, 3)]).toEqual([768, 544, 0, 0, 128]);
  });

  it.each([
    [true, 1.25],
    [false, 1.5],
  ])('has 320 even stripes in mode 2 at any size (WebGL %s, pixel ratio %f)', async (webgl, deviceScaleFactor) => {
    const before = () => localStorage.setItem('patatrac.settings', '{"sharp":true,"panel":"none"}');
    const address = writeLink({ listing: STRIPES }, browser.site.url);
    const visitor = await browser.visit(address, { ...SMALL, webgl, deviceScaleFactor, before });
    await visitor.sees('DONE');
    await until(async () => (await visitor.hasWebGl()) === webgl);
    for (const height of [500, 731, 857]) {
      await visitor.page.setViewportSize({ width: 1000, height });
      const picture = await until(async () => {
        const [found, box] = [await visitor.picture(), await visitor.page.locator('.picture').boundingBox()];
        return Math.abs(found.width - box.width * deviceScaleFactor) <= 1 && found;
      });
      const lights = lightOfStripes(picture).slice(1, -1);
      expect(Math.min(...lights)).toBeGreaterThan(0.45);
      expect(Math.max(...lights)).toBeLessThan(0.55);
      if (picture.width < 768 * 1.2) continue;
      const row = Array.from({ length: picture.width }, (_, x) =>
        Number(lightOf(picture.pixel(x, Math.floor(STRIPED_ROW * picture.height))[1]) > 0.5),
      );
      expect(row.join('').match(/1+/g)).toHaveLength(320);
    }
  });
});
