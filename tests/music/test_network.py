import numpy as np

from songwreck.music import network
from tests.music.sounds import band
from tools.training.corpus import spectra_of


def test_working_in_chunks_leaves_no_seams(monkeypatch):
    spectra = spectra_of(band("pop")[1])
    monkeypatch.setattr(network, "_CHUNK_FRAMES", 10**6)
    whole = network.activations(spectra)
    monkeypatch.setattr(network, "_CHUNK_FRAMES", 500)
    np.testing.assert_allclose(network.activations(spectra), whole, atol=1e-4)
