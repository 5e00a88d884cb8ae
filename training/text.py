"""Random rows of BASIC, in Locomotive's manner and in others, with some prose and some noise."""

import re
import string
from pathlib import Path

from alphabet import ALPHABET, UNKNOWN

LISTINGS = Path(__file__).parent.parent / "listings"

# In a statement, e is an expression, n a number, v a variable, s a string, l a line number, c a condition and b a byte.
STATEMENTS = (
    ["v=e"] * 14 + ["PRINT p"] * 10 + ["IF c THEN t"] * 11 + ["FOR v=n TO e", "NEXT", "NEXT v", "GOTO l", "GOSUB l", "LOCATE e,e"] * 4
    + ["w=s", "RETURN", "POKE e,e", "LET v=e", "IF c THEN l", "IF c THEN t ELSE t", "PEN n", "INK n,n"] * 2
    + """FOR v=e TO e STEP n;FOR v=n TO n STEP -n;MODE n;CLS;CLS #n;CLG;BORDER n;PAPER n;PEN #n,n;PLOT e,e;DRAW e,e,n;DRAWR n,-n;MOVE e,e;MOVER e,e;PLOTR e,e
SOUND n,e,n,n;ENV n,n,-n,n;ENT n,n,n,n;SYMBOL b,b,b,b,b,b;SYMBOL AFTER b;WINDOW #n,n,n,n,n;ORIGIN e,e;CALL h;MEMORY h;OUT h,e;READ v;READ w,v;RESTORE l
DIM v(n),w(n);INPUT s,v;INPUT w;LINE INPUT #n,w;WHILE c;WEND;END;STOP;RUN s;LOAD s,h;SAVE s,B,h,h;ON v GOTO l,l,l;ON v GOSUB l,l;ON ERROR GOTO l;ON BREAK GOSUB l
DEF FNv(v)=e;DEFINT v-v;RANDOMIZE TIME;EVERY n,n GOSUB l;AFTER n GOSUB l;TAG;TAGOFF;DEG;RAD;FRAME;DI;EI;KEY DEF n,n,b;SPEED INK n,n;GRAPHICS PEN n;FILL n;MASK b
OPENIN s;OPENOUT w;CLOSEIN;CLOSEOUT;ERASE v;CLEAR;RESUME NEXT;WRITE #n,v;ZONE n;|k;|k,e,e;|k,@w;PRINT #n,p;PRINT USING "##.##":e;GET w;w=INKEY$;LPRINT p
PRINT AT n,n:p;PRINT@n,p;?p;COLOR n,n;SCREEN n;VDU n,n;PROCv;REPEAT;UNTIL c;GO TO l;GO SUB l;LINE (e,e)-(e,e);PSET(e,e);BEEP n,n;PAUSE n""".replace("\n", ";").split(";")
)
NUMBERS = "INT(e) INT(RND*n) RND(n) RND ABS(e) SIN(e) COS(e) PEEK(e) PEEK(e) LEN(w) ASC(w) VAL(s) VAL(\"&\"+w) SQR(e) SGN(e) INKEY(n) JOY(0) TEST(e,e) TIME PI MAX(e,e) MIN(e,e) ROUND(e) INSTR(w,s) HIMEM XPOS YPOS FNv(e) USR(e) LOG(e) EXP(e) ATN(e) TAN(e) CINT(e) SQ(n) REMAIN(n) UNT(e) FIX(e) INP(h)".split()
STRINGS = "CHR$(e) CHR$(b) CHR$(b) MID$(w,e,n) LEFT$(w,e) RIGHT$(w,e) STR$(e) STRING$(n,b) SPACE$(n) UPPER$(w) LOWER$(w) HEX$(e) BIN$(e,n) INKEY$ COPYCHR$(#n)".split()
ONSETS = "b c d f g h j k l l m n p qu r s t v w x y z ch st tr br pl gr sch th wh ll fl".split() + ["", ""]
VOWELS = "a e i o u a e i o ou ie ee oo ai y".split()
CODAS = "n r s t l m ck ng nd x z ff p g".split() + [""] * 10


class Writer:
    def __init__(self, rng):
        self.rng = rng
        programs = [path.read_text() for path in sorted(LISTINGS.glob("*.bas"))]
        self.lines = [line for text in programs for line in text.splitlines() if set(line) <= set(ALPHABET)]
        prose = " ".join(programs + [path.read_text() for path in sorted(LISTINGS.glob("*.md"))])
        self.words = sorted({word.lower() for word in re.findall(r"\b[A-Za-z][a-z]{1,11}\b", prose)})

    def word(self, accents=False):
        rng = self.rng
        if rng.random() < 0.6:
            word = rng.choice(self.words)
        else:
            word = "".join(rng.choice(ONSETS) + rng.choice(VOWELS) + rng.choice(CODAS) for _ in range(rng.randint(1, 2)))
        if accents and rng.random() < 0.5:
            at = rng.randrange(len(word))
            word = word[:at] + rng.choice("ééééèèààççùâêîôûëïñÑ¿¡áíóúüäöß£§°") + word[at + 1 :]
        return word

    def phrase(self, most=5):
        rng = self.rng
        if rng.random() < 0.1:
            return rng.choice("*-=#+._ <>/") * rng.randint(1, 9)
        if rng.random() < 0.15:
            return "".join(rng.choices(string.ascii_letters + string.ascii_uppercase + string.digits + string.punctuation.replace('"', ""), k=rng.randint(0, 3)))
        case = rng.choice([str.upper, str.upper, str.lower, str.capitalize, str.title])
        accents = case is not str.upper and rng.random() < 0.25
        words = [self.number() if rng.random() < 0.07 else self.word(accents) for _ in range(rng.randint(1, most))]
        text = "".join(word + rng.choice([" "] * 24 + [", ", ". ", "'", "'", "-", ": ", " - ", "/", "! ", " (", ") ", "  "]) for word in words[:-1]) + words[-1]
        text = "".join(c for c in case(text) if c in ALPHABET)
        if rng.random() < 0.03:
            text = " ".join(text)
        return rng.choice(["", "", "", " "]) + text + rng.choice([""] * 8 + list("  .!?:") + ["...", " ?", " !"])

    def number(self):
        rng = self.rng
        kind = rng.random()
        if kind < 0.4:
            return rng.choice("00011112234567890")
        if kind < 0.88:
            return str(rng.randrange(rng.choice([30, 100, 256, 640, 640, 65536])))
        return str(rng.randrange(1, 50) * rng.choice([10, 100])) if kind < 0.95 else rng.choice(["", "0", "1", str(rng.randrange(99))]) + "." + str(rng.randrange(rng.choice([10, 100])))

    def hex(self, digits):
        return "".join(self.rng.choices("0000123456789ABCDEF", k=digits))

    def name(self):
        rng = self.rng
        kind = rng.random()
        name = rng.choice(string.ascii_lowercase + "aixynijt")
        if kind > 0.75:
            name = self.word()[:8]
        elif kind > 0.6:
            name += rng.choice(string.ascii_lowercase)
        elif kind > 0.45:
            name += rng.choice("00112234567890")
        return name.upper() if self.upper_names else name

    def expression(self, depth):
        rng = self.rng
        kind = rng.random() * (1 if depth < 3 else 0.58)
        if kind < 0.58:
            return self.fill("n" if kind < 0.26 else "h" if kind < 0.28 else "v", depth)
        if kind < 0.87:
            return self.fill("e" + rng.choice([*"++++---***//", "+", "-", "^", "\\", " AND ", " MOD ", " XOR ", " OR "]) + "e", depth)
        return self.fill(rng.choice(NUMBERS) if kind < 0.96 else "(e)", depth)

    def part(self, code, depth):
        rng = self.rng
        match code:
            case "e":
                return self.expression(depth)
            case "n":
                return self.number()
            case "b":
                return str(rng.choice([0, rng.randrange(256), rng.randrange(256)]))
            case "h":
                return rng.choice(["&"] * 8 + ["&H", "$", "#"]) + self.hex(rng.choice([2, 4, 4]))
            case "l":
                return str(rng.randrange(1, rng.choice([100, 100, 300, 1000])) * rng.choice([10, 10, 10, 10, 5, 1]))
            case "k":
                return self.word().upper()
            case "v":
                return self.name() + rng.choice([""] * 20 + ["%", "%", "!"]) + (self.fill(rng.choice(["(e)", "(e,e)"]), depth + 1) if rng.random() < 0.1 else "")
            case "w":
                return self.name() + "$" + (self.fill("(e)", depth + 1) if rng.random() < 0.15 else "")
            case "s":
                return f'"{self.phrase()}"' if rng.random() < 0.6 else self.fill(rng.choice(STRINGS + ["w"] * 5 + ["s+s"] * (depth < 4)), depth)
            case "p":
                return self.fill(rng.choice(["s"] * 6 + ["s;", "s;e", "s;s", "s;w;s", "e;s", "TAB(n);s", "s;s;", "w;", "s,e", "SPC(n)s"]), depth)
            case "c":
                test = rng.choice(["e", "v", "v"]) + rng.choice(["=", "=", "=", "<", ">", "<>", "<=", ">="]) + "e"
                test = rng.choice([test] * 4 + ['w="' + rng.choice(["", *"YNQOZXL "]) + '"', "w<>s"])
                return self.fill(test + rng.choice([""] * 5 + [" AND c", " OR c"]), depth)
        return self.statement()

    def fill(self, pattern, depth=0):
        if self.crunched:
            pattern = pattern.replace(" ", "")
        if self.lower_keywords:
            return re.sub(r"[a-z]|[A-Z]+", lambda m: self.part(m[0], depth + 1) if m[0].islower() else m[0].lower(), pattern)
        return re.sub(r"[a-z]", lambda m: self.part(m[0], depth + 1), pattern)

    def statement(self):
        pattern = self.rng.choice(STATEMENTS).replace(":", ";")
        return self.fill(pattern.replace("PRINT ", "PRINT") if self.rng.random() < 0.25 else pattern)

    def data(self):
        rng = self.rng
        hexadecimal = lambda: self.hex(2)
        item = rng.choice([hexadecimal] * 3 + [lambda: self.hex(2).lower(), lambda: "&" + self.hex(2), lambda: self.hex(16), lambda: self.fill("b"), self.number, lambda: self.phrase(2), lambda: self.fill(rng.choice(["n", "-n"]))])
        return "DATA " + rng.choice([","] * 8 + [", ", " "]).join(item() for _ in range(rng.randint(3, 10)))

    def row(self):
        rng = self.rng
        self.crunched = rng.random() < 0.2
        self.upper_names = self.crunched or rng.random() < 0.4
        self.lower_keywords = not self.upper_names and rng.random() < 0.07
        kind = rng.random()
        if kind < 0.08:
            return "".join(rng.choices(rng.choice([ALPHABET, ALPHABET[:95], ALPHABET[:95], "0O1lI8B5S2Z6G:;,.DQ "]), k=rng.randint(8, 30)))
        if kind < 0.12:
            return self.phrase(12)
        if kind < 0.17:
            return rng.choice(self.lines)
        if kind < 0.29:
            body = self.data()
        elif kind < 0.35:
            body = rng.choice(["REM ", "REM ", "' ", "'"]) + self.phrase()
        else:
            body = rng.choice([":"] * 8 + [" : ", ": "]).join(self.statement() for _ in range(rng.choice([1, 1, 2, 3, 4])))
        if rng.random() < 0.05:
            body += " " * rng.randint(1, 6) + rng.choice([f"[{self.hex(4)}]", f"[{rng.randrange(9999)}]", "{" + self.word()[:2].upper() + "}", "'" + self.phrase(), UNKNOWN])
        if rng.random() < 0.1:
            # Misprints happen, and the model must read what is there.
            at = rng.randrange(len(body))
            body = body[:at] + rng.choice(ALPHABET[:95]) + body[at + 1 :]
        # Books put marks beside the lines that differ from one computer to another.
        marks = UNKNOWN * rng.randint(1, 4) if rng.random() < 0.025 else ""
        return marks + self.part("l", 0) + " " * rng.choice([1] * 12 + [2, 3, 5]) + body
