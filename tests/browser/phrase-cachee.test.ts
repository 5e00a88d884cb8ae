import { expect, it } from 'vitest';
import { describeInBrowser, until } from './support.ts';

const PHRASE = 'été sœur';

/** The share of the picture in each of the game's inks, as the CRT shows them. */
function inksOf({ width, height, pixel }) {
  const counts = { blue: 0, yellow: 0, orange: 0 };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [red, green, blue] = pixel(x, y);
      if (blue > 90 && red < 60 && green < 60) counts.blue++;
      if (blue < 90 && red > 180) counts[green > 180 ? 'yellow' : 'orange']++;
    }
  }
  return Object.fromEntries(Object.entries(counts).map(([ink, count]) => [ink, count / (width * height)]));
}

describeInBrowser('La phrase cachée', (browser) => {
  it('starts from its disc with one click, and plays to BRAVO with picture and sound', async () => {
    const visitor = await browser.visit('', { webgl: true, viewport: { width: 900, height: 500 } });
    const { keyboard } = visitor.page;
    const answer = async (prompt, text) => {
      await visitor.sees(prompt);
      await keyboard.type(`${text}\n`);
    };
    await visitor.sees('Ready');
    expect(inksOf(await visitor.picture()).orange).toBeLessThan(0.001);
    await visitor.button('Play La phrase cachée').click();
    // Typed at once, while the game is still loading.
    await keyboard.type('Anne-Sophie\nBartholomé\nMarie-Hélène\n');
    await visitor.sees(/Anne-Sophie.*Bartholom.*Marie-H.l.ne/s);
    await answer('Entrez la phrase', PHRASE);
    await answer('Voyelle offerte ?', 'e');
    await visitor.sees(/E\.E \.\.E\.\..*Lancez la roue/s);

    const inks = await until(
      async () => inksOf(await visitor.picture()),
      ({ orange }) => orange > 0.005,
    );
    expect(inks.blue).toBeGreaterThan(0.5);
    expect(inks.yellow).toBeGreaterThan(0.005);

    // The wheel may land on PATATRAC, and then it is the next player's spin.
    await visitor.loudness();
    let screen = await visitor.sees('5000');
    while (screen.includes('Lancez la roue')) {
      await keyboard.press('Space');
      await visitor.seesNo('Lancez la roue');
      screen = await visitor.sees(/Lancez la roue|Acheter une voyelle|Votre consonne/);
    }
    expect(await visitor.loudness()).toBeGreaterThan(0.02);
    if (screen.includes('Acheter')) await answer('Acheter une voyelle ?', 'non');
    await answer('Votre consonne ?', 't');
    await answer(/ETE \.\.E\.\..*Une id.e de la phrase \?/s, 'oui');
    await answer(/Votre r.ponse/, 'ete soeur');
    await visitor.sees(/ETE SOEUR.*BRAVO/s);
  });

  it('has a magazine page on the shelf', async () => {
    const visitor = await browser.visit();
    await visitor.button('Read about La phrase cachée').click();
    await visitor.page.getByRole('heading', { name: 'Comment jouer' }).waitFor();
    const { name, bytes } = await visitor.downloads(visitor.button('Download the disc'));
    expect([name, Buffer.from(bytes).toString('latin1', 0, 8)]).toEqual(['phrase-cachee.dsk', 'EXTENDED']);
  });
});
