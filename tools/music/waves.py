"""Waves as NumPy arrays, with time along the last axis, and the ways to shape them."""
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
RATE = 44100


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(frames(seconds)) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def noise(seconds: float, seed: int = 0) -> Wave:
    return np.random.default_rng(seed).standard_normal(frames(seconds))


def line(seconds: float, *values: float) -> Wave:
    """Straight lines through values that are evenly spaced in time."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values)


def decay(seconds: float, time: float, attack: float = 0.001) -> Wave:
    """Rises over `attack`, falls to a third in each `time`, and ends at zero."""
    t = clock(seconds)
    ends = np.minimum(t / attack, 1) * np.minimum(5 * (1 - t / seconds), 1)
    return np.asarray(np.exp(-t / time) * ends)


def swell(seconds: float, attack: float, release: float) -> Wave:
    t = clock(seconds)
    share = np.clip(np.minimum(t / attack, (seconds - t) / release), 0, 1)
    return np.asarray(np.sin(np.pi / 2 * share) ** 2)


def phase(hertz: Wave) -> Wave:
    return np.cumsum(hertz) * (2 * np.pi / RATE)


def harmonics(hertz: Wave, levels: Sequence[float]) -> Wave:
    """A tone of these partials, less any that would alias."""
    size = 4096
    spectrum = np.zeros(size // 2 + 1, complex)
    kept = levels[:int(0.45 * RATE / hertz.max())]
    spectrum[1:len(kept) + 1] = -0.5j * size * np.array(kept)
    cycle = np.fft.irfft(spectrum)
    places = phase(hertz) / (2 * np.pi) % 1 * size
    return np.interp(places, np.arange(size + 1), np.append(cycle, cycle[0]))


def modes(seconds: float, *partials: tuple[float, float, float], drop: float = 0) -> Wave:
    """A struck thing: partials of hertz, level and decay time, that start `drop` sharp."""
    bend = phase(1 + drop * np.exp(-clock(seconds) / 0.025))
    return np.asarray(np.sum([level * np.sin(bend * hertz) * decay(seconds, time)
                              for hertz, level, time in partials if hertz < 0.45 * RATE], axis=0))


def fast_size(count: int) -> int:
    power = 1 << count.bit_length()
    return next(size for size in (power * 5 // 8, power * 3 // 4, power) if size >= count)


def equalise(wave: Wave, response: Callable[[Wave], object], cyclic: bool = False) -> Wave:
    """Scales each frequency. A cyclic wave's end still meets its start afterwards."""
    count = wave.shape[-1]
    size = count if cyclic else fast_size(count + 4096)
    hertz = np.maximum(np.fft.rfftfreq(size, 1 / RATE), 1e-3)
    return np.fft.irfft(np.fft.rfft(wave, size) * np.asarray(response(hertz)), size)[..., :count]


def band(wave: Wave, low: float, high: float, cyclic: bool = False) -> Wave:
    """Falls by 12 dB an octave outside the band."""
    return equalise(wave, lambda f: ((1 + (low / f) ** 4) * (1 + (f / high) ** 4)) ** -0.5, cyclic)


def unit(wave: Wave) -> Wave:
    return np.asarray(wave / np.abs(wave).max())


def hiss(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    """Cyclic noise in a band, with a peak of 1."""
    return unit(band(noise(seconds, seed), low, high, cyclic=True))


def burst(seconds: float, low: float, high: float, time: float, seed: int = 0) -> Wave:
    return hiss(seconds, low, high, seed) * decay(seconds, time)


def sweep(hertz: Wave, width: float, seed: int = 0) -> Wave:
    """Noise in a band about `width` octaves wide, whose middle follows `hertz`."""
    source = noise(len(hertz) / RATE, seed)
    octaves = np.log2(hertz)
    result = np.zeros(len(hertz))
    for middle in np.arange(octaves.min() - width, octaves.max() + width, width / 2):
        part = equalise(source, lambda f: np.exp(-(2 * (np.log2(f) - middle) / width) ** 2))
        result += unit(part) * np.exp(-(2 * (octaves - middle) / width) ** 2)
    return unit(result)


def add(into: Wave, wave: Wave, start: int) -> None:
    """Adds as much as fits."""
    count = max(min(wave.shape[-1], into.shape[-1] - start), 0)
    into[..., start:start + count] += wave[..., :count]


def mix(*layers: Wave | tuple[float, Wave]) -> Wave:
    """Sums mono waves. One given with a time starts that many seconds in."""
    timed = [layer if isinstance(layer, tuple) else (0.0, layer) for layer in layers]
    result = np.zeros(max(frames(start) + len(wave) for start, wave in timed))
    for start, wave in timed:
        add(result, wave, frames(start))
    return result


def pan(wave: Wave, side: float) -> Wave:
    """Stereo, from -1 on the left to 1 on the right."""
    angle = (side + 1) * np.pi / 4
    return np.outer([np.cos(angle), np.sin(angle)], wave)


def reverberation(wave: Wave, seconds: float, seed: int = 0) -> Wave:
    """The echoes alone, which are `seconds` longer. The highs die first."""
    room = (burst(seconds, 200, 1500, seconds / 6, seed)
            + 0.6 * burst(seconds, 1500, 6000, seconds / 11, seed + 100))
    room *= swell(seconds, 0.04, 0.1)
    count = len(wave) + len(room)
    size = fast_size(count)
    room /= np.sqrt(np.sum(room ** 2))
    return np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(room, size), size)[:count]


def with_room(wave: Wave, seconds: float, share: float) -> Wave:
    return mix(wave, share * reverberation(wave, seconds))


def moving_mean(wave: Wave, count: int) -> Wave:
    sums = np.cumsum(np.pad(wave, (count // 2 + 1, count - count // 2 - 1)))
    return (sums[count:] - sums[:-count]) / count


def loudness(wave: Wave, window: float = 0.2) -> float:
    """The amplitude of its loudest moment, weighted roughly as the ear is."""
    heard = equalise(wave, lambda f: (1 + 0.6 / (1 + (1500 / f) ** 2)) / np.hypot(1, 70 / f))
    power = np.atleast_2d(heard ** 2).mean(axis=0)
    return float(np.sqrt(moving_mean(power, frames(window)).max()))


def limit(wave: Wave, ceiling: float) -> Wave:
    """Ducks smoothly around each peak that passes the ceiling."""
    block, reach = 64, 6
    peaks = np.atleast_2d(np.abs(wave)).max(axis=0)
    blocks = np.pad(peaks, (0, -len(peaks) % block)).reshape(-1, block).max(axis=1)
    near = np.lib.stride_tricks.sliding_window_view(np.pad(blocks, reach), 2 * reach + 1)
    duck = 1 - ceiling / np.maximum(near.max(axis=1), ceiling)
    return wave * (1 - moving_mean(np.repeat(duck, block), block * reach)[:len(peaks)])
