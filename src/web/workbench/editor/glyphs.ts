// Control codes and graphics characters stay Unicode in the text, and show as the CPC draws them.
import type { Extension } from '@codemirror/state';
import { Decoration, MatchDecorator, WidgetType } from '@codemirror/view';
import { byteOf } from '../../../listing/characters.ts';
import type { Language } from '../../../machine/models.ts';
import { nameOfCode, pathOfGlyph } from '../glyph.ts';
import type { Words } from '../words.ts';
import { element } from './element.ts';
import { matching } from './matching.ts';

const SVG = 'http://www.w3.org/2000/svg';

class Glyph extends WidgetType {
  private readonly code: number;
  private readonly path: string;
  private readonly name: string;

  constructor(code: number, path: string, name: string) {
    super();
    this.code = code;
    this.path = path;
    this.name = name;
  }

  override eq(other: Glyph): boolean {
    return other.path === this.path && other.name === this.name;
  }

  override ignoreEvent(): boolean {
    return false;
  }

  toDOM(): HTMLElement {
    const picture = document.createElementNS(SVG, 'svg');
    picture.setAttribute('viewBox', '0 0 8 8');
    picture.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', this.path);
    const glyph = element('span', this.code < 0x20 ? 'glyph control' : 'glyph', picture);
    return Object.assign(glyph, { title: this.name, role: 'img', ariaLabel: this.name });
  }
}

export function glyphs(characterSet: Language, words: Words): Extension {
  const matcher = new MatchDecorator({
    // Letters with accents, and the signs of Latin-1, read well as they are.
    regexp: /[^\0-\u017f₧]/gu,
    decoration([character]) {
      const code = byteOf(character, 'en');
      if (code === undefined) return null;
      return Decoration.replace({ widget: new Glyph(code, pathOfGlyph(code, characterSet), nameOfCode(code, words)) });
    },
  });
  return matching(matcher);
}
