"""A run's music as a standard MIDI file. Its beats are the song's, so bars line up and times stay true."""

import io
import itertools
from collections.abc import Iterable, Iterator, Sequence

import mido
import numpy as np

from songwreck.modes.evolve.metre import Metre
from songwreck.modes.evolve.sound.run import Run
from songwreck.modes.evolve.sound.tones import Instrument, Tone

TICKS_IN_BEAT = 480
DRUM_CHANNEL = 9
LEAST_PICKUP_S = 0.15  # a shorter beat would be a tempo that sequencers refuse
TEMPO_SLACK_US = 200
# General MIDI's, counted from 0.
PROGRAMS: dict[Instrument, int] = {
    "pluck": 46,  # harp
    "wood": 12,  # marimba
    "metal": 5,  # FM piano
    "glass": 11,  # vibraphone
    "lead": 80,  # square lead
    "bass": 38,
    "pad": 89,
    "stab": 62,  # synth brass
    "swell": 119,  # reversed cymbal
}
DRUM_KEYS: dict[Instrument, int] = {"kick": 36, "snare": 38, "hat": 42, "open_hat": 46, "crash": 49}
BACKING_TRACKS: tuple[tuple[str, Instrument, int], ...] = (  # each with its volume; the tune's is 127
    ("Bass", "bass", 100),
    ("Pad", "pad", 64),
    ("Stabs", "stab", 64),
    ("Swells", "swell", 64),
)
_Timed = tuple[int, mido.Message | mido.MetaMessage]


class _TempoMap:
    """A tempo for each beat. What comes before the song's first beat is a bar of one beat, or joins it."""

    def __init__(self, metre: Metre, seconds: float) -> None:
        beats = (metre[step] for step in itertools.count(0, metre.in_beat))
        self._beats = [(0.0, 1)] * (metre[0].time_s >= LEAST_PICKUP_S)  # each with its bar's beats, or 0
        while len(self._beats) < 2 or self._beats[-1][0] <= seconds:
            beat = next(beats)
            self._beats.append((beat.time_s, beat.left // metre.in_beat * (beat.place == 0)))
        self._beats[0] = 0.0, self._beats[0][1]
        self._times_s = np.array([time_s for time_s, _ in self._beats])

    def tick(self, time_s: float) -> int:
        return round(float(np.interp(time_s, self._times_s, np.arange(len(self._beats)))) * TICKS_IN_BEAT)

    def messages(self) -> Iterator[_Timed]:
        tempo, signature, written_us = 0, 0, 0
        for index, ((_, beats), (next_s, _)) in enumerate(itertools.pairwise(self._beats)):
            if beats and beats != signature:
                signature = beats
                yield index * TICKS_IN_BEAT, mido.MetaMessage("time_signature", numerator=beats)
            if abs((wanted := round(next_s * 1e6) - written_us) - tempo) > TEMPO_SLACK_US:
                tempo = wanted
                yield index * TICKS_IN_BEAT, mido.MetaMessage("set_tempo", tempo=tempo)
            written_us += tempo


def encode(run: Run) -> bytes:
    tune, backing = run.tune(), run.backing()
    tempo_map = _TempoMap(run.level.metre, max((tone.end_s for tone in tune + backing), default=0))
    file = mido.MidiFile(type=1, ticks_per_beat=TICKS_IN_BEAT, charset="utf-8")
    file.tracks += [
        _track(run.level.song.title, tempo_map.messages()),
        _part("Tune", tune, 0, 127, tempo_map),
    ]
    for channel, (name, instrument, volume) in enumerate(BACKING_TRACKS, 1):
        if tones := [tone for tone in backing if tone.instrument == instrument]:
            file.tracks.append(_part(name, tones, channel, volume, tempo_map))
    if drums := [tone for tone in backing if tone.instrument not in PROGRAMS]:
        file.tracks.append(_part("Drums", drums, DRUM_CHANNEL, 100, tempo_map))
    buffer = io.BytesIO()
    file.save(file=buffer)
    return buffer.getvalue()


def _part(
    name: str, tones: Sequence[Tone], channel: int, volume: int, tempo_map: _TempoMap
) -> mido.MidiTrack:
    messages: list[_Timed] = [(0, mido.Message("control_change", channel=channel, control=7, value=volume))]
    program = None
    for tone in sorted(tones):
        start, key = tempo_map.tick(tone.time_s), DRUM_KEYS.get(tone.instrument, tone.pitch)
        if PROGRAMS.get(tone.instrument) != program:
            program = PROGRAMS[tone.instrument]
            messages.append((start, mido.Message("program_change", channel=channel, program=program)))
        velocity = round(30 + 85 * tone.force)
        messages.append((start, mido.Message("note_on", channel=channel, note=key, velocity=velocity)))
        end = max(tempo_map.tick(tone.end_s), start + 1)
        messages.append((end, mido.Message("note_off", channel=channel, note=key)))
    return _track(name, messages)


def _track(name: str, messages: Iterable[_Timed]) -> mido.MidiTrack:
    track = mido.MidiTrack([mido.MetaMessage("track_name", name=name.encode(errors="replace").decode())])
    last = 0
    for tick, message in sorted(messages, key=lambda each: each[0]):
        message.time, last = tick - last, tick
        track.append(message)
    return track
