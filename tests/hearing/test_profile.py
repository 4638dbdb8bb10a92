import math

import pytest

from songwreck.errors import FileError
from songwreck.hearing import EarProfile, HearingError, World, filters, load_profile, save_profile

SENTRY = EarProfile(
    age=60,
    audiogram_db=range(8),
    range_m=80,
    relevance_db={"step": 2, "cri aigu": 1},
    relationships_db={"Zoë": 6},
    contexts={
        "asleep": EarProfile(alertness_db=-20, blur=1),
        "alert": EarProfile(relevance_db={"step": 8}, attention=3, range_m=math.inf),
    },
)


def test_a_context_changes_what_it_names_and_leaving_it_changes_that_back():
    world = World()
    guard = world.add_listener((0, 0), profile=SENTRY, context="asleep")
    world.emit((5, 0), 70, kind="step", duration=1)
    found = []
    for context in ("asleep", "alert", None):
        guard.context = context
        world.update(0)
        found.append((guard.percepts[0].saliency_db, guard.attention, guard.blur))
    plain_db = found[2][0]
    assert found == [
        (pytest.approx(plain_db - 20), 1, 1),
        (pytest.approx(plain_db + 6), 3, 0.3),
        (plain_db, 1, 0.3),
    ]
    guard.context = "alert"
    assert guard.filters[filters.Relevance].kinds_db == {"step": 8, "cri aigu": 1}
    assert guard.filters[filters.HearingLoss].age == 60


def test_a_context_keeps_other_tuning_and_brings_back_no_filter():
    guard = World().add_listener((0, 0), profile=SENTRY)
    guard.filters.tune(filters.HearingLoss, percent=50)
    guard.filters.remove(filters.Relevance)
    guard.context = "alert"
    assert (guard.filters[filters.HearingLoss].percent, filters.Relevance in guard.filters) == (50, False)
    with pytest.raises(HearingError, match="It has: asleep, alert"):
        guard.context = "drunk"
    assert guard.context == "alert"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_profile_survives_a_file(tmp_path, encoding):
    path = tmp_path / "sentry.json"
    save_profile(SENTRY, path)
    path.write_bytes(path.read_text(encoding="utf-8").replace("\n", "\r\n").encode(encoding))
    assert load_profile(path) == SENTRY


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"version": 2}', "newer Songwreck"),
        ('{"age": 30}', "version"),
        ('{"version": 1, "aeg": 30}', "unknown field `aeg`"),
        ('{"version": 1, "loss_percent": 130}', "loss_percent must be from 0 to 100"),
        ('{"version": 1, "audiogram_db": [1, 2]}', "or eight"),
        ('{"version": 1, "sex": "m"}', "'male' or 'female'"),
        ('{"version": 1, "contexts": {"alert": {"age": "old"}}}', "context 'alert'.*`age`"),
        (
            '{"version": 1, "contexts": {"alert": {"relevance_db": {"step": 999}}}}',
            r"'alert': relevance_db\[",
        ),
        ('{"version": 1, "contexts": {"alert": {"contexts": {}}}}', "unknown field `contexts`"),
    ],
)
def test_a_bad_file_is_refused_with_its_name_and_fault(tmp_path, text, words):
    path = tmp_path / "ears.json"
    path.write_text(text)
    with pytest.raises(FileError, match=f"ears.json: .*{words}"):
        load_profile(path)
