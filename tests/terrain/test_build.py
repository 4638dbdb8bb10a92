import av
import numpy as np
import pytest
from scipy import ndimage

from songwreck import music
from songwreck.library.analyses import cached_analysis
from songwreck.library.builtin import builtin_songs
from songwreck.sim.body import CLIMB_GRADE
from songwreck.terrain import Flag, TerrainError, build_island, grid
from songwreck.terrain.island import flagged, placed, region_indices
from songwreck.terrain.shore import out_to_sea_m
from tests.worlds import POP_FORM, song

EARLY_CLIMAX = (("A", 0.2), ("B", 1.0), ("C", 0.3), ("D", 0.7), ("C", 0.1), ("E", 0.5))


@pytest.fixture(scope="module")
def pop():
    return build_island(song())


def slice_heights(island, slices):
    which = (grid.bearing(*grid.places()) * slices).astype(int)
    return np.array([island.heights[which == index].clip(0).mean() for index in range(slices)])


def summit_bearing(island):
    top = island.heights.argmax()
    return float(grid.bearing(*(axis.flat[top] for axis in grid.places())))


@pytest.mark.parametrize("form", [POP_FORM, EARLY_CLIMAX])
@pytest.mark.parametrize("fierceness", [0.1, 0.9])
def test_height_follows_loudness_clockwise_and_the_summit_is_the_climax(form, fierceness):
    tune = song(form, energy=fierceness, roughness=fierceness)
    island = build_island(tune)
    heights, loudness = slice_heights(island, len(form)), np.array([level for _, level in form])
    clearly_louder = loudness[:, None] > loudness + 0.15
    assert (heights[:, None] > heights)[clearly_louder].all()
    assert summit_bearing(island) == pytest.approx(tune.climax / tune.duration, abs=0.01)


@pytest.mark.parametrize("path", builtin_songs(), ids=lambda path: path.stem)
def test_real_sound_is_highest_where_it_is_loudest(path):
    power = np.square(np.vstack(list(music.stream(path, rate=22_050)))).mean(axis=1)
    levels = np.array([np.sqrt(part.mean()) for part in np.array_split(power, 20)])
    island = build_island(cached_analysis(path))
    assert np.corrcoef(levels, slice_heights(island, 20))[0, 1] > 0.7
    assert levels[int(summit_bearing(island) * 20)] > 0.9 * levels.max()


def test_it_is_about_500_m_across_with_open_sea_all_round(pop):
    across_m = 2 * np.sqrt((out_to_sea_m(pop.heights) < 0).sum() / np.pi) * grid.CELL_M
    assert 440 < across_m < 560
    assert pop.heights[grid.distance_to(0, 0) > 318].max() < -5


def test_it_has_beaches_pools_cliffs_and_a_summit(pop):
    slope, offshore, cell_m2 = grid.slopes(pop.heights), out_to_sea_m(pop.heights), grid.CELL_M**2
    assert ((pop.heights > 0) & (pop.heights < 1.5) & (slope < 0.2)).sum() * cell_m2 > 5000
    assert ((pop.heights < -1.2) & (offshore < -20)).sum() * cell_m2 > 200
    assert (slope > 1.5).sum() * cell_m2 > 2000
    assert pop.heights.max() > 70


def test_a_ballad_rolls_and_a_fast_rough_song_is_jagged():
    def jaggedness(island):
        return np.abs(island.heights - grid.blur(island.heights, 4))[island.heights > 0].mean()

    ballad, rocker = (build_island(song(energy=feel, roughness=feel)) for feel in (0.1, 0.9))
    assert jaggedness(rocker) > 1.6 * jaggedness(ballad)


def test_repeated_sections_look_alike_and_others_do_not(pop):
    looks = {(region.label, region.landscape) for region in pop.mission.regions}
    assert [region.label for region in pop.mission.regions] == [label for label, _ in POP_FORM]
    assert len(looks) == len({landscape for _, landscape in looks}) == 4


def test_one_walkable_trail_passes_every_landmark(pop):
    trail = flagged(pop, Flag.TRAIL)
    assert ndimage.label(trail, np.ones((3, 3)))[1] == 1
    assert np.mean(grid.slopes(pop.heights)[trail] > CLIMB_GRADE) < 0.01
    assert pop.heights[trail].min() > 0
    for thing in placed(pop, "cairn") + placed(pop, "beacon"):
        assert grid.distance_to(thing.x, thing.y)[trail].min() < 6


def test_every_kind_of_thing_is_there_on_dry_land(pop):
    for flag in Flag:
        assert flagged(pop, flag).sum() >= 5, flag
        assert pop.heights[flagged(pop, flag)].min() > -0.3, flag
    start, [wreck] = pop.mission.start, placed(pop, "wreck")
    assert 0 < pop.height_at(start.x, start.y) < 2
    assert abs(wreck.x) < 15 < 170 < wreck.y


@pytest.mark.parametrize(
    ("fierceness", "major", "climate"),
    [(0.2, 0.9, "temperate"), (0.2, 0.1, "arctic"), (0.8, 0.9, "tropical"), (0.8, 0.1, "arid")],
)
def test_the_feel_of_the_song_sets_the_climate(fierceness, major, climate):
    assert build_island(song(energy=fierceness, roughness=fierceness, major=major)).mission.climate == climate


def test_the_song_sets_the_rest_of_the_mission():
    calm = build_island(song(energy=0.1, roughness=0.1, major=0.9, duration=150))
    fierce = build_island(song(energy=0.9, roughness=0.9, major=0.2, duration=300))
    assert calm.mission.water_level > fierce.mission.water_level
    assert calm.mission.growth_rate < fierce.mission.growth_rate
    assert (calm.mission.weather, fierce.mission.weather) == ("clear", "cloudy")
    assert flagged(calm, Flag.HOSTILE).sum() < flagged(fierce, Flag.HOSTILE).sum()
    for flag in (Flag.TREE, Flag.ANIMAL, Flag.ITEM):
        assert flagged(calm, flag).sum() > flagged(fierce, flag).sum()
    [storm] = [event for event in fierce.mission.events if event.weather == "storm"]
    assert 0 < fierce.mission.game_length - storm.at < 60


def test_a_playlist_gets_a_region_for_each_of_its_first_twelve_songs():
    island = build_island(
        *(song(energy=0.9 if n == 4 else 0.4, key=n, duration=60 + 9 * n) for n in range(14))
    )
    assert [region.label for region in island.mission.regions] == [str(n) for n in range(1, 13)]
    middles = grid.place_at((np.arange(12) + 0.5) / 12, 150)
    assert region_indices(island.mission, *middles).tolist() == list(range(12))
    assert int(summit_bearing(island) * 12) == 4


@pytest.mark.parametrize(("level", "duration"), [(0.0, 0.05), (1.0, 10_000.0)])
def test_a_featureless_song_of_any_length_still_has_an_island(level, duration):
    island = build_island(song((("A", level),), energy=level, roughness=level, duration=duration))
    assert 30 + 50 * level < island.heights.max() < 50 + 65 * level
    assert 100 <= island.mission.game_length <= 420


@pytest.mark.parametrize("songs", [(), ("song.mp3",), ([],)])
def test_anything_but_analysed_songs_is_an_error(songs):
    with pytest.raises(TerrainError):
        build_island(*songs)


def test_another_encoding_gives_the_same_island_and_another_song_does_not(tmp_path):
    with av.open(tmp_path / "copy.mp3", "w") as container:
        track = container.add_stream("libmp3lame", rate=44_100, bit_rate=128_000)
        for block in music.stream(builtin_songs()[0], rate=44_100):
            frame = av.AudioFrame.from_ndarray(block.reshape(1, -1) / 2, format="flt", layout="stereo")
            frame.sample_rate = 44_100
            container.mux(track.encode(frame))
        container.mux(track.encode())
    islands = [build_island(cached_analysis(path)) for path in (tmp_path / "copy.mp3", *builtin_songs())]
    apart_m = [np.std(islands[0].heights - island.heights) for island in islands[1:]]
    assert apart_m[0] < 0.8
    assert min(apart_m[1:]) > 8
    assert [island.mission.climate for island in islands] == ["temperate", "temperate", "tropical", "arctic"]
