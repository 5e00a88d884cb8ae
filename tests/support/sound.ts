export const RATE = 48_000;

export const loudness = (samples) =>
  Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);

export function strengthAt(samples, hertz) {
  const angle = (2 * Math.PI * hertz) / RATE;
  const [real, imaginary] = [Math.cos, Math.sin].map((wave) =>
    samples.reduce((sum, sample, at) => sum + sample * wave(angle * at), 0),
  );
  return Math.hypot(real, imaginary) / samples.length;
}
