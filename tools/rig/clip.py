"""Clips: a pose as a function of time, and the ways to make one from key poses."""
from dataclasses import dataclass, field
from math import pi, sin
from typing import Any, Callable, Optional, Sequence

from rig.figure import solve_limbs
from rig.maths import Table, curve
from rig.pose import Arm, Foot, Hand, Pose

Motion = Callable[[float], Pose]
Keys = Sequence[tuple[float, Pose]]  # Seconds, and the pose then.
Faces = dict[str, Table]  # For each of VRM's expressions, rows of (seconds, weight).

# Seconds by which the ends of the body trail its middle, which gives overlap and follow-through.
HEAD_LAG, ELBOW_LAG, WRIST_LAG = .035, .018, .045


@dataclass(frozen=True)
class Clip:
    name: str
    duration: float  # Seconds.
    pose: Motion
    rate: int = 30  # Keys a second.
    faces: Faces = field(default_factory=dict)


def blink(time: float) -> Table:
    return ((time - .07, 0), (time, 1), (time + .11, 0))


def through(keys: Keys) -> Motion:
    """Eases through the keys. Between two that place a hand or foot it stays placed, so what is
    planted does not slide; elsewhere a limb moves by its angles, and so in arcs."""
    times = [time for time, _ in keys]
    given: list[Sequence[Any]] = [pose for _, pose in keys]
    angled: list[Sequence[Any]] = [(*pose[:4], *solve_limbs(pose), pose.tumble) for _, pose in keys]

    def part(index: int, time: float) -> Any:
        first = max(0, sum(at <= time for at in times[:-1]) - 1)
        last, kind = first + 1, type(given[first][index])
        if kind not in (Hand, Foot) or not isinstance(given[last][index], kind):
            return type(angled[0][index])(*curve(times, [row[index] for row in angled], time))
        while first > 0 and isinstance(given[first - 1][index], kind):
            first -= 1
        while last + 1 < len(times) and isinstance(given[last + 1][index], kind):
            last += 1
        run = slice(first, last + 1)
        return kind(*curve(times[run], [row[index] for row in given[run]], time))

    def arm(index: int, time: float) -> Any:
        now, sooner, soonest = (part(index, time - lag) for lag in (0, ELBOW_LAG, WRIST_LAG))
        if isinstance(now, Arm) and isinstance(sooner, Arm):
            now = now._replace(elbow=sooner.elbow)
        return now._replace(wrist=soonest.wrist)

    return lambda time: Pose(part(0, time), part(1, time), part(2, time), part(3, time - HEAD_LAG),
                             arm(4, time), arm(5, time), part(6, time), part(7, time),
                             part(8, time))


def keyed(name: str, keys: Keys, faces: Optional[Faces] = None, rate: int = 30) -> Clip:
    """A clip that plays once, and ends on its last key."""
    return Clip(name, keys[-1][0], through(keys), rate, faces or {})


def swaying(pose: Pose, period: float, *waves: tuple[str, float, float]) -> Motion:
    """A pose kept alive by waves of ("part.field", size each way, lag as a share of the period)."""
    def at(time: float) -> Pose:
        parts = pose._asdict()
        for path, size, lag in waves:
            name, value = path.split(".")
            moved = getattr(parts[name], value) + size * sin(2 * pi * (time / period - lag))
            parts[name] = parts[name]._replace(**{value: moved})
        return Pose(**parts)

    return at
