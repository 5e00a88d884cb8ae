import { expect, it } from 'vitest';
import { ARROW, describeListing, steer } from './support.ts';

/** Hovers over to the widest pad, and comes down on it. */
function pilot(player) {
  const column = player.array('PAD').indexOf(1);
  const [x, y, across, down] = ['X', 'Y', 'U', 'V'].map((name) => player.number(name));
  const gap = 16 * column + 17 - x;
  const height = y - 26 - 16 * player.array('H')[column];
  const wantedAcross = Math.sign(gap) * Math.min(4, Math.abs(gap) / 14);
  const wantedDown = Math.abs(gap) > 10 && y < 280 ? 0 : Math.min(3, 0.7 + height / 40);
  const keys = down > wantedDown ? [ARROW.up] : [];
  if (Math.abs(wantedAcross - across) > 0.25) keys.push(wantedAcross < across ? ARROW.left : ARROW.right);
  return player.number('SCORE') === 0 && keys;
}

describeListing('lander', (start) => {
  it('scores a gentle landing, and ends when crashes have emptied the tank', async () => {
    const player = (await start()).sees('Press SPACE').types('{WAIT 0.3} ').sees('SCORE').waits(0.3);
    steer(player, 70, () => pilot(player)).sees('Landed!', 2);
    expect(player.number('SCORE')).toBeGreaterThanOrEqual(50);
    expect(player.screen).toMatch(new RegExp(`SCORE +${player.number('SCORE')}`));
    player.types(' {FIRE}').waits(2);
    expect(player.screen).toContain('Landed!');

    for (let fuel = player.number('FUEL'); fuel > 0; fuel = Math.max(0, fuel - 60)) {
      expect(player.number('FUEL')).toBe(fuel);
      player.sees('Press SPACE').types('{WAIT 0.3} ').waits(8).sees('CRASH!');
    }
    player.sees('GAME OVER');
  });
});
