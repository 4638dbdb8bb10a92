import importlib
from pathlib import Path

import pytest

NAMES = sorted(path.stem for path in (Path(__file__).parent.parent / "benchmarks").glob("*.py"))


@pytest.mark.parametrize("name", NAMES)
def test_each_benchmark_imports_as_scripts_bench_runs_it(name):
    assert callable(importlib.import_module(f"benchmarks.{name}").main)
