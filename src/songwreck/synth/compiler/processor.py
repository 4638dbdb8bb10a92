"""The processor that patches are compiled for: this one."""

import functools
from typing import Any

from llvmlite import binding as llvm


@functools.cache
def features() -> str:
    try:
        return str(llvm.get_host_cpu_features().flatten())
    except RuntimeError:
        return ""


def target_machine() -> Any:
    """A new one each time, because the code's owner takes it."""
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    return target.create_target_machine(cpu=llvm.get_host_cpu_name(), features=features(), opt=1, jit=True)
