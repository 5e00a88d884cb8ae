"""What the model is fed and what it tells apart. src/scan/reading/model.ts holds the same figures."""

UNKNOWN = "\ufffd"
ALPHABET = "".join(map(chr, range(32, 127))) + "éèàçùâêîôûëïñÑ¿¡áíóúüäöß£§°" + UNKNOWN
INDEX = {character: index for index, character in enumerate(ALPHABET)}

# A strip is one printed row, scaled so that a capital and a character cell have these sizes in pixels.
HEIGHT = 24
CAP_HEIGHT = 13.5
PITCH = 12
# The middle of a capital lies this far from the top.
MIDDLE = 11
# The model answers once for this many pixels.
STRIDE = 4
