"""Hands a patch's assembly to LLVM, and keeps the machine code alive while anything holds it."""

import functools
from dataclasses import dataclass, field
from typing import Any

from llvmlite import binding as llvm

from songwreck.synth.compiler.assembly import DECLARATIONS, assemble
from songwreck.synth.compiler.lowering import lower
from songwreck.synth.compiler.processor import target_machine
from songwreck.synth.patches import Patch

_KEPT_PATCHES = 256


@dataclass(frozen=True)
class Compiled:
    """The addresses of two functions that share one layout of rows."""

    full: int
    plain: int  # without the fine components
    rows: int
    first_seed: int
    seeds: int
    first_line: int
    code: Any = field(repr=False)


@functools.lru_cache(_KEPT_PATCHES)
def compiled(patch: Patch) -> Compiled:
    """Raises `SynthError` for a patch that cannot be compiled. Any thread may call this."""
    program = lower(patch)
    functions = [assemble(program, "full", fine=True)]
    if has_fine := any(op.kind == "fine" for op in program.ops):
        functions.append(assemble(program, "plain", fine=False))
    module = llvm.parse_assembly("\n".join([DECLARATIONS, *functions]))
    module.triple = llvm.get_process_triple()
    module.verify()
    code = llvm.create_mcjit_compiler(module, target_machine())
    code.finalize_object()
    full, plain = (code.get_function_address(name) for name in ("full", "plain" if has_fine else "full"))
    return Compiled(full, plain, program.rows, program.first_seed, program.seeds, program.first_line, code)
