"""Short names for the array types that the packages pass around."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

__all__: list[str] = []

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Bytes = NDArray[np.uint8]
Mask = NDArray[np.bool_]
