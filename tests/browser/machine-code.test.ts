import { expect, it } from 'vitest';
import { describeInBrowser, until } from './support.ts';
import { atBench } from './workbench-visitor.ts';

/** `clear` runs one byte too far, and over the score. */
const SOURCE = `        org &4000
start   ld a,5
        ld (score),a
        call clear
        ld a,(score)
        add a,"0"
        jp &bb5a
clear   ld hl,buffer
        ld b,9
wipe    ld (hl),0
        inc hl
        djnz wipe
        ret
buffer  ds 8,255
score   db 0
`;

describeInBrowser('machine code', (browser) => {
  it('is assembled, stopped on a watchpoint and stepped back, and the writer of a byte is found', async () => {
    const { visitor, page, editor, shows, press } = await atBench(browser);
    await press('New Z80 source');
    await visitor.pastes(SOURCE.replace('inc hl', 'inc hx,1'));
    await shows('.cm-lintRange-error', 'inc');
    await editor.press('Control+a');
    await visitor.pastes(SOURCE);
    await shows('.row-code', '10FB3/4');
    await page.keyboard.press('F7');
    await shows('.stopped-here', 'start');

    const panel = await visitor.opens('Debugger');
    const current = panel.locator('.code [aria-current=true]');
    await panel.getByLabel('Stop on').selectOption('read');
    await panel.getByLabel('Address or range').fill('score');
    await panel.getByRole('button', { name: 'Add', exact: true }).click();
    await panel.getByRole('button', { name: 'Run', exact: true }).click();
    await shows('.transport', 'The instruction at &4008 read &00 from &4023.');
    await panel.getByRole('button', { name: 'Step back' }).click();
    await current.filter({ hasText: 'LD A,(&4023)' }).waitFor();

    await panel.getByLabel('Address in memory').fill('score');
    await page.keyboard.press('Enter');
    await panel.getByRole('button', { name: 'What last wrote &4023?' }).click();
    await shows('.debugger [role=status]', '&4015 wipe wrote &00');
    await panel.getByRole('button', { name: 'Time each routine' }).click();
    await shows('.routines', '(main)');
    await panel.getByRole('button', { name: 'Go back there' }).click();
    await until(
      () => panel.getByLabel('&4023', { exact: true }).inputValue(),
      (byte) => byte === '05',
    );
    expect(await panel.getByLabel('HL', { exact: true }).inputValue()).toBe('4023');

    await visitor.opens('Workbench');
    await shows('.stopped-here', 'wipe');
  });
});
