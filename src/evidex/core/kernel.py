"""The decorators for compiled code. Importing this module imports Numba, so the command line does it late.

This module and `machine_code` lean on Numba's internals, which is why its version is bound.
"""

from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar, cast

from numba.core.registry import CPUDispatcher
from numba.core.types.functions import Dispatcher
from numba.core.types.misc import unliteral

from evidex.core.machine_code import MachineCode
from evidex.core.preparation import preparing

Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS = {"nopython": True, "nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compile on first call, and keep the machine code on disk."""
    return cast(Function, _Kernel(function))


def math_kernel(function: Function) -> Function:
    """A kernel whose floating-point sums may be reordered, which lets them vectorise."""
    return cast(Function, _Kernel(function, fastmath={"reassoc", "contract", "arcp", "nsz"}))


def inner_kernel(function: Function) -> Function:
    """A kernel that allocates nothing, so that it need not count references to its arrays."""
    return cast(Function, _Kernel(function, _nrt=False))


class _Kernel(CPUDispatcher):  # type: ignore[misc]
    """A kernel as Python calls it."""

    def __init__(self, function: Any, **options: Any) -> None:
        super().__init__(function, targetoptions=_OPTIONS | options)
        self._cache = MachineCode(function)

    def compile(self, signature: Any) -> Any:
        with preparing():
            return super().compile(signature)

    @cached_property
    def _numba_type_(self) -> Any:
        self._callee = _Callee(self.py_func, targetoptions=self.targetoptions | {"no_cpython_wrapper": True})
        return Dispatcher(self._callee)


class _Callee(CPUDispatcher):  # type: ignore[misc]
    """A kernel as other kernels call it. It needs no code to unpack Python's objects, and is stored within theirs."""

    def get_call_template(self, arguments: Any, keywords: Any) -> Any:
        # Numba would compile it anew for each constant that it is given.
        return super().get_call_template(tuple(map(unliteral, arguments)), keywords)
