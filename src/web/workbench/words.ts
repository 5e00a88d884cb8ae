// The workbench's and the debugger's part of each catalogue, which comes with their code and not with the first view.
import { workbench as en } from '../messages/en/workbench.ts';
import { workbench as es } from '../messages/es/workbench.ts';
import { workbench as fr } from '../messages/fr/workbench.ts';
import type { Messages } from '../messages/messages.ts';

export type Words = typeof en;

const WORDS = { en, fr, es };

export function wordsOf(t: Messages): Words {
  return WORDS[t.language];
}
