"""A small notation, and the mixing of what is written in it.

Bars are in 4/4, and parted by "|". A note is PITCH:EIGHTHS, such as "Bb4:1.5"; "-" is a rest, and
a note with no length has that of the one before. A drum's bar is 16 steps: "X" is a hard stroke,
"x" a plain one, "o" a soft one and "." none. A part that is shorter than its section repeats.
"""
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from .waves import RATE, Wave, add, equalise, frames, gain, limit, loudness, pan, reverberation

Instrument = Callable[[float, float], Wave]
Drum = Callable[[int], Wave]
Bar = list[tuple[float, Callable[[float], Wave]]]  # Each eighth, and its sound at a given tempo.

EIGHTHS = 8
HALL = 1.8  # Seconds of reverberation.
TAIL = 3.5  # Seconds that a section may sound past its last bar.
STROKES = {"X": 1.0, "x": 0.62, "o": 0.33}
CHORDS = {"": (0, 4, 7), "m": (0, 3, 7), "sus": (0, 5, 7), "5": (0, 7, 12)}


def semitone(name: str) -> int:
    """Of a letter and any sharp or flat, above C."""
    return "C.D.EF.G.A.B".index(name[0]) + {"": 0, "#": 1, "b": -1}[name[1:]]


def hertz_of(key: int) -> float:
    return float(440 * 2 ** ((key - 69) / 12))


def key_of(pitch: str) -> int:
    return semitone(pitch[:-1]) + 12 * (int(pitch[-1]) + 1)


def note(instrument: Instrument, key: int, eighths: float, force: float) -> Callable[[float], Wave]:
    return lambda eighth: force * instrument(hertz_of(key), eighths * eighth)


def read_bar(text: str) -> Iterator[tuple[float, str, float, float]]:
    """The start, name, length and force of each note. Those on the beat are stronger."""
    at, length = 0.0, 1.0
    for word in text.split():
        name, _, given = word.partition(":")
        length = float(given) if given else length
        if name != "-":
            yield at, name, length, 1.0 if at % 2 == 0 or length > 1 else 0.78
        at += length
    if at != EIGHTHS:
        raise ValueError(f"this bar has {at} eighths: {text}")


def melody(instrument: Instrument, text: str, shift: int = 0) -> list[Bar]:
    return [[(at, note(instrument, key_of(name) + shift, length, force))
             for at, name, length, force in read_bar(bar)] for bar in text.split("|")]


def chord_keys(chord: str, lowest: str) -> list[int]:
    """Three octaves of its tones, from its first root at or above `lowest`."""
    split = 2 if chord[1:2] in ("#", "b") else 1
    root = key_of(lowest) + (semitone(chord[:split]) - key_of(lowest)) % 12
    return [root + step + 12 * octave for octave in range(3) for step in CHORDS[chord[split:]]]


def figure(instrument: Instrument, chords: str, pattern: str, lowest: str) -> list[Bar]:
    """One bar's pattern on each chord in turn. Its notes count chord tones, and 0 is the root."""
    return [[(at, note(instrument, chord_keys(chord, lowest)[int(tone)], length, force))
             for at, tone, length, force in read_bar(pattern)] for chord in chords.split()]


def held(instrument: Instrument, chords: str, lowest: str) -> list[Bar]:
    """Each chord for a bar, inverted into one octave so that its voices move by small steps."""
    floor = key_of(lowest)
    return [[(0, note(instrument, key, EIGHTHS, 1))
             for key in sorted({floor + (key - floor) % 12 for key in chord_keys(chord, lowest)})]
            for chord in chords.split()]


def beat(drum: Drum, *bars: str) -> list[Bar]:
    def stroke(step: int, mark: str) -> Callable[[float], Wave]:
        return lambda _: STROKES[mark] * drum(step % 3)

    if any(len(bar) not in (0, 2 * EIGHTHS) for bar in bars):
        raise ValueError(f"a drum's bar is empty or has 16 steps: {bars}")
    return [[(step / 2, stroke(step, mark)) for step, mark in enumerate(bar) if mark != "."]
            for bar in bars]


@dataclass
class Part:
    bars: list[Bar]
    level: float  # Decibels at its loudest, where a leading melody is 0.
    side: float = 0
    hall: float = 0.2


@dataclass
class Section:
    bars: int
    parts: list[Part]


@dataclass
class Piece:
    tempo: float  # Beats a minute.
    intro: Section
    loop: list[Section]  # Empty in a jingle.
    level: float = -13  # Decibels below full scale in its loudest second.


def play_part(part: Part, bars: int, eighth: float, seed: int) -> Wave:
    """Each note is a hair late and uneven, as a player's would be."""
    random = np.random.default_rng(seed)
    wave = np.zeros(frames(bars * EIGHTHS * eighth + TAIL))
    for bar in range(bars):
        for at, sound in part.bars[bar % len(part.bars)]:
            start = (bar * EIGHTHS + at) * eighth + random.uniform(0, 0.005)
            add(wave, sound(eighth) * random.uniform(0.9, 1), frames(start))
    return wave * (gain(part.level) / loudness(wave))


def mastering(hertz: Wave) -> Wave:
    """Drops rumble, eases the crowded middle, and adds air."""
    middle = 1 - 0.25 * np.exp(-np.log2(hertz / 620) ** 2 * 2)
    return np.asarray(middle * (1 + 1 / (1 + (3500 / hertz) ** 2)) / np.hypot(1, (32 / hertz) ** 2))


def play_sections(sections: list[Section], eighth: float) -> tuple[Wave, int]:
    """Their stereo sound with its tail, and the frame at which their last bar ends."""
    starts = np.cumsum([0] + [section.bars for section in sections]) * EIGHTHS * eighth
    dry = np.zeros((2, frames(starts[-1]) + frames(TAIL)))
    send = np.zeros(dry.shape[1])
    for section, start in zip(sections, starts):
        for seed, part in enumerate(section.parts):
            wave = play_part(part, section.bars, eighth, seed)
            add(dry, pan(wave, part.side), frames(start))
            add(send, wave * part.hall, frames(start))
    add(dry, np.array([reverberation(send, HALL, side) for side in (0, 1)]), 0)
    dry[:, -RATE:] *= np.linspace(1, 0, RATE)
    return equalise(dry, mastering), frames(starts[-1])


def perform(piece: Piece) -> tuple[Wave, tuple[int, int] | None]:
    """The sound, and the start and length of its loop.

    The loop's music begins a second time before the file ends. The loop points lie a tail's length
    into each beginning, where the intro has died away and the two are the same."""
    eighth = 30 / piece.tempo
    wave, intro_length = play_sections([piece.intro], eighth)
    points = None
    if piece.loop:
        body, length = play_sections(piece.loop, eighth)
        margin = frames(0.1)
        points = intro_length + frames(TAIL) + margin, length
        wave = np.pad(wave, ((0, 0), (0, length + 2 * margin)))
        add(wave, body, intro_length)
        add(wave, body, intro_length + length)
        wave[:, -margin // 2:] *= np.linspace(1, 0, margin // 2)
    return limit(wave * (gain(piece.level) / loudness(wave, 1)), gain(-2)), points
