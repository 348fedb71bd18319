"""The music. The title's theme returns at the height of the hunt, and in both jingles."""
from .drums import clappers, cymbal, gong, hat, kick, odaiko, shime, snare, taiko
from .instruments import bass, koto, shakuhachi, shamisen, strings
from .score import Drum, Part, Piece, Section, beat, figure, held, melody

THEME = """A4:2 D5:3 E5:1 F5 E5 | D5:4 -:1 Bb4 D5 F5 | G5:3 F5:1 E5:2 C5 | D5:6 -:2 |
           A4:2 D5:3 E5:1 F5 A5 | Bb5:3 A5:1 F5:2 D5 | G5:2 F5:1 D5 Bb4:2 D5 | E5:6 -:2"""
DOWNBEAT = "X..............."
BACKBEAT = "....X.......X..."


def opening(drum: Drum, level: float) -> Part:
    """One stroke as a section begins."""
    return Part(beat(drum, DOWNBEAT, *[""] * 7), level, 0.25, 0.3)


def groove(drum: Drum, plain: str, fill: str, level: float, side: float = 0) -> Part:
    """Three bars alike, and a fill."""
    return Part(beat(drum, plain, plain, plain, fill), level, side, 0.13)


def pad(chords: str, level: float) -> list[Part]:
    return [Part(held(strings, chords, "G3"), level - 2, -0.6, 0.4),
            Part(held(strings, chords, "E4"), level - 4, 0.6, 0.4)]


def bass_line(chords: str, pattern: str, level: float) -> Part:
    return Part(figure(bass, chords, pattern, "A1"), level, hall=0)


def flute(text: str, level: float = 0, shift: int = 0) -> Part:
    return Part(melody(shakuhachi, text, shift), level, -0.08, 0.3)


def title() -> Piece:
    """Stately, in D minor: the theme over a koto, then a higher answer with the drums."""
    verse, chorus = "Dm Bb C Dm Dm Bb Gm Asus", "Bb C Am Dm Gm Bb Asus Asus"
    answer = """F5:1 G5 A5:2 D6:4 | C6:3 A5:1 G5:3 -:1 | A5:2 C6:1 A5 G5:2 E5 | F5:1 E5 D5:5 -:1 |
                D5:1 F5 G5:3 A5:1 Bb5:2 | A5:3 F5:1 D5:2 F5 | E5:3 D5:1 E5:2 A5 | E5:6 -:2"""
    flourish = """D6:.25 Bb5 A5 F5 E5 D5 Bb4 A4 F4 E4 D4:2.5 A4:1 Bb4 D5 |
                  E5:1.5 F5:.5 E5:1 D5 A4:2 D4:.25 E4 F4 A4 Bb4 D5 E5 F5"""
    intro = Section(2, [
        Part(melody(koto, flourish), -2, 0.2, 0.4), opening(gong, -6),
        Part(beat(odaiko, DOWNBEAT, "........x...x.xX"), -3)])
    first = Section(8, [
        flute(THEME, -1.5), *pad(verse, -9), bass_line(verse, "0:6 0:2", -7),
        Part(figure(koto, verse, "0:1 2 3 4 5 4 3 2", "G2"), -5, 0.35, 0.3),
        groove(odaiko, "X.........x.....", "X.........x.x.x.", -4),
        groove(shime, "....x..o....x...", "....x..o..oox.xo", -16, -0.4)])
    second = Section(8, [
        flute(answer, -0.5), *pad(chorus, -6), bass_line(chorus, "0:1.5 0 0:1 0:2 2:1 3", -5),
        Part(figure(koto, chorus, "0:.5 2 3 4 5 4 3 2 0 2 3 4 6 5 4 3", "D3"), -6, 0.4, 0.3),
        Part(figure(shamisen, chorus, "0:1 -:.5 0 2:1 0 3 -:.5 3 2:1 0", "G2"), -9, -0.45),
        groove(odaiko, "X.....x.X.......", "X.....x.X...X.X.", -3),
        groove(taiko, "....X..o..o.X..o", "....X..oxoxoXxXx", -7, 0.2),
        Part(beat(shime, "x.oox.oox.oox.oo"), -14, -0.35), opening(cymbal, -13),
        Part(beat(hat, "..x...x...x...xo"), -21, 0.4, 0.1)])
    return Piece(96, intro, [first, second])


def roaming() -> Piece:
    """Bright, on a folk scale in E: koto tune, flute chorus, shamisen break, and all together."""
    verse, chorus = "Em C D Em Em C D Bm", "C D Bm Em Am Bm C D"
    bridge = "Em Em C C Am Am Bsus Bsus"
    tune = """E5:1.5 G5 A5:1 B5:2 A5:1 G5 | A5:1.5 G5 E5:1 G5:3 -:1 | D5:1.5 E5 G5:1 A5:2 B5:1 A5 |
              G5:1 E5 D5 E5:4 -:1 | E5:1.5 G5 A5:1 B5:2 A5:1 B5 | D6:1.5 B5 A5:1 G5:2 E5:1 G5 |
              A5:1.5 B5 A5:1 D5:2 E5:1 D5 | B4:1 D5 F#5 B5:4 -:1"""
    soaring = """G5:3 A5:1 B5:4 | A5:3 B5:1 D6:4 | B5:2 A5 F#5 D5 | E5:6 -:2 |
                 E5:2 G5:1 A5:3 B5:2 | D6:3 B5:1 A5:2 F#5 | G5:2 A5:1 B5 E6:4 |
                 D6:2 B5:1 A5:4 -:1"""
    solo = """E4:1 E4:.5 E4 G4:1 E4 A4:.5 G4 E4:1 D4 E4 | B4:1 B4:.5 A4 B4:1 D5 B4:.5 A4 G4:1 E4:2 |
              E4:1 E4:.5 E4 G4:1 E4 A4:.5 G4 E4:1 D4 C4 | G4:1 G4:.5 A4 B4:1 G4 E5:.5 D5 B4:1 G4:2 |
              A4:.5 A4 E4 A4 B4 A4 E4 A4 D5 B4 A4 G4 A4:2 |
              A4:.5 A4 E4 A4 B4 A4 E4 A4 E5 D5 B4 D5 E5:2 |
              F#5:.5 F#5 E5 B4 E5 E5 B4 A4 B4 B4 A4 F#4 A4 A4 F#4 E4 |
              B3:1 B3:.5 B3 E4:1 F#4 A4:.5 B4 D5 E5 B4:2"""
    bounce = "0:1.5 0 3:1 - 0 2 3"

    def band(fill: str) -> list[Part]:
        return [groove(kick, "X.....x.X.......", "X.....x.X.x.....", -4),
                groove(snare, BACKBEAT, "....X.......X.ox", -9),
                Part(beat(hat, "x.X.x.Xox.X.x.Xo"), -19, 0.35, 0.05),
                groove(taiko, "...o......x...o.", fill, -8, -0.25), opening(cymbal, -14)]

    def strum(chords: str) -> Part:
        return Part(figure(shamisen, chords, "-:1 3:.5 3 2:1 3 - 3:.5 2 0:1 2", "G2"), -9, -0.5)

    def ripple(chords: str) -> Part:
        return Part(figure(koto, chords, "0:.5 2 3 4 3 2 5 3 0 2 3 4 5 4 3 2", "D3"), -7, 0.45, 0.3)

    intro = Section(2, [ripple("Em D"),
                        Part(beat(taiko, "X.....x.X.......", "X..x..x.oxoxXxXX"), -4)])
    return Piece(128, intro, [
        Section(8, [Part(melody(koto, tune), 0, 0.15, 0.3), Part(melody(koto, tune, -12), -7, 0.4),
                    strum(verse), *pad(verse, -12), bass_line(verse, bounce, -5),
                    *band("...o....x.xoX.xx")]),
        Section(8, [flute(soaring), ripple(chorus), *pad(chorus, -7),
                    bass_line(chorus, "0:1 0 3 0 0 3 0 2", -5), *band("...o..x.oxoxXxXx")]),
        Section(8, [Part(melody(shamisen, solo), -1, -0.1), *pad(bridge, -12),
                    bass_line(bridge, "0:3 0:5", -7),
                    groove(odaiko, "X.....X.........", "X.....X...x.X.X.", -3),
                    groove(shime, "x.oox.oox.oox.oo", "x.oox.ooxoxoXxXx", -13, 0.4),
                    Part(beat(clappers, "............X..."), -15, -0.3, 0.5)]),
        Section(8, [flute(tune, -1), Part(melody(koto, tune, -12), -4, 0.35), strum(verse),
                    *pad(verse, -8), bass_line(verse, bounce, -5), *band("..xo..x.XxoxXxXX")]),
    ], -14)


def hunt() -> Piece:
    """Fast, on the dark in scale in D: a riff, a cry above it, the theme, and a duel of drums."""
    drive, chorus = "D5 D5 Eb D5 D5 D5 Eb Cm", "Gm Eb F Gm Gm Eb Cm Dsus"
    duel = "D5 D5 D5 D5 Eb Eb Cm Dsus"
    call = "D4:1 D4:.5 D4 A4:1 D4 Bb4:.5 A4 G4:1 A4 D4"
    riff = f"""{call} | D4:1 D4:.5 D4 G4:1 A4 D5 Bb4:.5 A4 G4:1 A4 |
               Eb4:1 Eb4:.5 Eb4 Bb4:1 Eb4 D5:.5 Bb4 G4:1 Bb4 G4 | A4:1.5 G4 Eb4:1 D4:2 A3:1 C4 |
               {call} | D4:1 D4:.5 D4 A4:1 D5 Eb5 D5:.5 Bb4 A4:1 D5 |
               Eb5:.5 Eb5 D5 Bb4 D5 D5 Bb4 G4 Bb4 Bb4 A4 G4 Eb4:1 G4 |
               C5:1 C5:.5 Bb4 G4:1 Eb4 C4 Eb4:.5 G4 Eb4:1 C4"""
    cry = """A5:6 Bb5:1 A5 | G5:2 A5 D6:3 -:1 | Bb5:3 A5:1 G5:2 Eb5 | D5:6 -:2 |
             A5:3 Bb5:1 D6:4 | Eb6:1 D6 A5:5 -:1 | G5:2 Bb5 Eb6:3 D6:1 | C6:3 Bb5:1 G5:3 -:1"""
    cascade = "D6:.5 Bb5 A5 G5 Bb5 A5 G5 Eb5 A5 G5 Eb5 D5 A4:2"
    replies = f"""-:8 | {cascade} | -:8 | {cascade} | Eb4:.5 G4 Bb4 D5 Eb5:2 G4:.5 Bb4 D5 Eb5 G5:2 |
                  Bb4:.5 D5 Eb5 G5 Bb5:2 G5:.5 Bb5 G5 Bb5 G5 Bb5 G5 Bb5 |
                  C6:.5 C6 G5 C6 C6 G5 C6 C6 Eb6 Eb6 C6 Eb6 Eb6 C6 G5 C6 | D6:1 D6 A5 G5 D5:4"""
    gallop = "0:1 0:.5 0 0:1 0:.5 0 0:1 0:.5 0 3:1 0"

    def band(kicks: str) -> list[Part]:
        return [Part(beat(kick, kicks), -4, hall=0),
                groove(snare, BACKBEAT, "....X.......XoXx", -7),
                Part(beat(hat, "xoXoxoXoxoXoxoXo"), -18, 0.35, 0.05),
                groove(taiko, "X..x..x....x..x.", "X..x..x.XxXxXxXX", -6, -0.25),
                opening(cymbal, -11)]

    intro = Section(2, [
        Part(beat(clappers, "X...X...X..X.X.X", ""), -7, 0, 0.5), opening(odaiko, -2),
        Part(beat(taiko, "", "ooooxoxoxxxxXXXX"), -3), Part(melody(koto, f"-:8 | {cascade}"), -4)])
    return Piece(160, intro, [
        Section(8, [Part(melody(shamisen, riff), 0, -0.2, 0.15), bass_line(drive, gallop, -4),
                    Part(melody(shamisen, riff, -12), -7, 0.45), *band("X.....X.X.x.....")]),
        Section(8, [flute(cry), Part(melody(shamisen, riff), -4, -0.45), *pad(drive, -9),
                    bass_line(drive, gallop, -4), *band("X.....X.X.x.....")]),
        Section(8, [flute(THEME, 1, 5), Part(melody(strings, THEME, -7), -7, 0.2), *pad(chorus, -7),
                    Part(figure(koto, chorus, "0:.5 2 3 4 5 4 3 2 3 4 5 6 5 4 3 2", "D3"),
                         -5, 0.45),
                    bass_line(chorus, "0:1 3 0 3 0 3 2 3", -4), *band("X...X...X...X...")]),
        Section(8, [Part(melody(koto, replies), -1, 0.25, 0.3), *pad(duel, -11), opening(gong, -7),
                    bass_line(duel, "0:1.5 0 0:5", -6),
                    Part(beat(odaiko, "X..X..X.....X.X.", "X..X..X........."), -1),
                    groove(taiko, "..o..o..XxXx....", "xoxoxoxoXxXxXXXX", -4, -0.35),
                    Part(beat(shime, "XooxooxoXooxooxo"), -11, 0.4)]),
    ], -12.5)


def win() -> Piece:
    """The theme's first notes, lifted into the major."""
    chords = "Bb C D"
    tune = "F5:1 Bb5:3 C6:1 D6 C6 Bb5 | C6:2 G5:1 C6 E6:2 D6:1 C6 | D6:8"
    rise = """Bb3:.5 D4 F4 Bb4 D5:2 F4:.5 Bb4 D5 F5 Bb5:2 |
              C4:.5 E4 G4 C5 E5:2 G4:.5 C5 E5 G5 C6:2 |
              D4:.25 E4 F#4 A4 B4 D5 E5 F#5 A5 B5 D6:5.5"""
    return Piece(150, Section(3, [
        flute(tune), Part(melody(koto, rise), -3, 0.35, 0.3), *pad(chords, -5),
        bass_line(chords, "0:8", -6), Part(beat(cymbal, "", "", DOWNBEAT), -10),
        Part(beat(odaiko, "X.....X.........", "X.....X.....x.x.", DOWNBEAT), -2),
        Part(beat(taiko, "........x.xx..x.", "........oxoxXxXX", ""), -6, -0.3)]), [])


def lose() -> Piece:
    """The theme's first notes, which fall where they used to rise."""
    fall = "G3:1 Bb3 D4 G4 Bb4:2 A4 | A4:.5 F4 E4 D4 D3:6"
    return Piece(104, Section(2, [
        flute("D5:1 G5:2 F5:1 D5:2 Eb5 | D5:6 -:2"), Part(melody(koto, fall), -4, 0.3, 0.4),
        *pad("Gm Dm", -8), bass_line("Gm Dm", "0:8", -8), Part(beat(gong, "", DOWNBEAT), -6),
        Part(beat(odaiko, DOWNBEAT, DOWNBEAT), -5)]), [], -15)


PIECES = {"title": title, "roaming": roaming, "hunt": hunt, "win": win, "lose": lose}
