"""How a model on the hub is named, wherever a model's path may stand."""

from evidex.core.files import PathLike

HUB_PREFIX = "hf:"


def is_hub_name(what: PathLike) -> bool:
    return str(what).startswith(HUB_PREFIX)
