import { until } from './support.ts';

/** Visits the page, opens the workbench and pastes a text into it. */
export async function atBench(browser, text, options = {}, tab = 'Workbench') {
  const visitor = await browser.visit('', options);
  await visitor.opens(tab);
  const { page } = visitor;
  const editor = page.locator('.cm-content');
  const read = () =>
    editor.evaluate((content) => [...content.querySelectorAll('.cm-line')].map((row) => row.textContent).join('\n'));
  await editor.click();
  if (text) await visitor.pastes(text);
  return {
    visitor,
    page,
    editor,
    holds: (wanted) => until(read, (now) => now === wanted, `the editor to hold\n${wanted}`),
    shows: (selector, wanted) => page.locator(selector).filter({ hasText: wanted }).first().waitFor(),
    press: (name) => page.locator('.workbench').getByRole('button', { name, exact: true }).first().click(),
  };
}
