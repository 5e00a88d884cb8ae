import { PICTURE_HEIGHT, PICTURE_WIDTH } from '../../machine/monitor.ts';
import { CURVE } from './curve.ts';
import { GAMMA } from './tubes.ts';

const PRELUDE = `#version 300 es
precision highp float;
const vec2 DOTS = vec2(${PICTURE_WIDTH}.0, ${PICTURE_HEIGHT}.0);
in vec2 vPlace;
out vec4 colour;
`;

export const WHOLE_TARGET = `#version 300 es
in vec2 aPosition;
out vec2 vPlace;
void main() {
  vPlace = aPosition;
  gl_Position = vec4(aPosition * 2.0 - 1.0, 0.0, 1.0);
}`;

/** Colour numbers to light, which the later passes can blend. A number's two bytes are its place in the palette. */
export const LIGHT = `${PRELUDE}
uniform sampler2D uPixels;
uniform sampler2D uPalette;
void main() {
  colour = texelFetch(uPalette, ivec2(texture(uPixels, vPlace).rg * 255.0 + 0.5), 0);
}`;

/** A small, blurred copy: the light that scatters in the glass. */
export const GLOW = `${PRELUDE}
uniform sampler2D uLight;
void main() {
  vec4 sum = vec4(0.0);
  for (int y = -2; y <= 2; y++) {
    for (int x = -2; x <= 2; x++) {
      float weight = float((3 - abs(x)) * (3 - abs(y)));
      sum += weight * texture(uLight, vPlace + vec2(x * 4, y * 2) / DOTS);
    }
  }
  colour = sum / 81.0;
}`;

// Each pixel is the mean light of the dots under it, as in resampler.ts, so that mode 2's stripes stay even.
const SCREEN = `${PRELUDE}
uniform sampler2D uLight;
uniform vec2 uSize;
// In lines. The scanlines of an interlaced picture's low field fall between those of the other.
uniform float uDrop;

vec3 meanLight(vec2 at, vec2 span) {
  vec2 edge = floor(at + 0.5);
  return texture(uLight, (edge + clamp((at - edge) / span, -0.5, 0.5)) / DOTS).rgb;
}

vec3 lightAt(vec2 at, vec2 span, float softness) {
  vec2 aside = vec2(span.x > 1.0 ? 0.5 : softness, 0.0);
  span = min(span, 1.0);
  return 0.5 * (meanLight(at - aside, span) + meanLight(at + aside, span));
}

vec4 shown(vec3 light) {
  return vec4(pow(light, vec3(${1 / GAMMA})), 1.0);
}
`;

export const SHARP = `${SCREEN}
void main() {
  colour = shown(lightAt(vec2(vPlace.x, 1.0 - vPlace.y) * DOTS - vec2(0.0, uDrop), DOTS / uSize, 0.0));
}`;

export const CRT = `${SCREEN}
uniform sampler2D uGlow;
uniform float uMask;
void main() {
  vec2 glass = vec2(vPlace.x, 1.0 - vPlace.y) * 2.0 - 1.0;
  vec2 bulge = vec2(1.0, 1.0 + ${CURVE} * glass.x * glass.x);
  vec2 centred = glass * bulge;
  vec2 place = centred * 0.5 + 0.5;
  vec2 at = place * DOTS - vec2(0.0, uDrop);
  vec2 span = DOTS / uSize * bulge;
  vec3 light = lightAt(at, vec2(span.x, max(span.y * 1.4, 0.4)), 0.16);

  // Scanlines are one pure wave, which fades out before it is too fine for the pixels and would make moire.
  // A brighter beam is wider, and leaves less of a gap.
  float depth = 0.6 * smoothstep(1.6, 2.7, 1.0 / span.y) * (1.0 - 0.4 * max(light.r, max(light.g, light.b)));
  light *= 1.0 - depth * (0.3 + 0.7 * cos(6.2831853 * at.y));

  // The mask's slots are staggered, so that they cancel down a column and cannot beat with fine stripes.
  vec2 slot = floor(gl_FragCoord.xy / vec2(1.0, 2.0) / max(1.0, floor(uSize.x / 1400.0 + 0.2)));
  light *= 1.0 + uMask * (mod(slot.x + slot.y, 2.0) * 2.0 - 1.0) * vec3(1.0, -1.0, 1.0);

  light = light * 0.97 + 0.07 * texture(uGlow, place).rgb + 0.0012;
  vec2 squared = centred * centred;
  light *= 1.0 - 0.16 * (squared.x * squared.x + squared.y * squared.y) - 0.1 * squared.x * squared.y;

  const float CORNER = 0.035;
  vec2 outline = abs(centred) + vec2(0.016 * squared.y, 0.0);
  vec2 beyond = (outline - 1.0) * vec2(uSize.x / uSize.y, 1.0) + CORNER;
  float inside = CORNER - length(max(beyond, 0.0));
  colour = shown(min(light, 1.0) * smoothstep(0.0, 0.008, inside));
}`;
