"""The figures that the site publishes are the ones that the generator really gives."""

import json

from generator.puzzle.survey import survey
from tests.puzzle.test_generator import measures_for
from tests.support.hosting import ROOT


def remembering_map(function, samples):
    """Like `map`, but with the boards that other tests have made, and a spot check of that."""
    for sample in samples[::150]:
        assert function(sample) == measures_for(sample)
    return map(measures_for, samples)


def test_the_published_figures_are_measured_ones():
    measured = survey(remembering_map)
    assert [row["boards"] for row in measured["levels"].values()] == [300] * 4
    assert sum(row["boards"] for row in measured["weekdays"].values()) == 365
    published = (ROOT / "content" / "measures.json").read_text(encoding="utf-8")
    assert published == json.dumps(measured, indent=2) + "\n", "run `clearshot stats` to update it"
