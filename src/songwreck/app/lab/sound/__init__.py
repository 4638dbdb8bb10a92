"""The Sound bench: play a patch with live sliders, and see its spectrogram and graph."""
