import { expect, it } from 'vitest';
import { ARROW, describeListing, steer } from './support.ts';

const SKIER_ROWS_BEHIND = 18;
const LAST_ROW = 278;

function towardsNextGate(player) {
  const [row, gates] = [player.number('R'), player.array('PO')];
  if (row >= LAST_ROW) return undefined;
  const ahead = Array.from({ length: SKIER_ROWS_BEHIND }, (_, at) => gates[(row - SKIER_ROWS_BEHIND + 1 + at) & 31]);
  const gap = (ahead.find(Boolean) ?? player.number('X')) - player.number('X');
  return Math.abs(gap) < 2 ? [ARROW.down] : [ARROW.down, gap < 0 ? ARROW.left : ARROW.right];
}

describeListing('slalom', (start) => {
  it.each([
    ['{JOY-DOWN}{FIRE}', 2],
    ['{UP} ', 3],
    ['{{', 2],
  ])('chooses a run with %s on a French CPC', async (keys, run) => {
    const player = (await start({ language: 'fr' })).sees('vaut 5 s').types(keys);
    expect(player.waitsUntil(() => player.number('R') > 0, 3).number('NI')).toBe(run);
  });

  it('lets a good skier take every gate of the black run, and punishes one who does not steer', async () => {
    const player = (await start()).sees('vaut 5 s').types('3').waits(3);
    steer(player, 90, () => towardsNextGate(player)).sees('remonter');
    expect(player.screen).toMatch(/Portes +20\/20[\s\S]*Record de la piste/);
    expect(player.number('TF')).toBeLessThan(45);

    player
      .types('{WAIT 0.3} ')
      .sees(/Piste noire +\d+\.\d s[\s\S]*vaut 5 s/)
      .types('3')
      .waits(45)
      .sees('remonter');
    expect(player.screen).not.toContain('Record');
    expect(player.number('CH')).toBeGreaterThan(0);
    expect(player.number('TF') - player.number('TC')).toBeCloseTo(5 * (20 - player.number('OK')));
  });
});
