"""Arguments and options that several commands share, so that each has one name and one meaning."""

from typing import Annotated, TypeAlias

from typer import Argument, Option

What: TypeAlias = Annotated[str, Argument(help="A built-in pack such as `contacts`, an ontology, or a model.")]
Lang: TypeAlias = Annotated[str | None, Option(metavar="XX", help="The documents' language, in place of detection.")]
Region: TypeAlias = Annotated[
    str | None, Option(metavar="XX", help="The country of phone numbers, in place of what each page suggests.")
]
Workers: TypeAlias = Annotated[int | None, Option(min=1, help="Processes to use. Long runs use all cores by default.")]
Cluster: TypeAlias = Annotated[
    str | None, Option(metavar="ADDRESS", help="A Dask scheduler, whose workers do the work (the cluster extra).")
]
Timeout: TypeAlias = Annotated[
    float | None, Option(min=1, metavar="SECONDS", help="Give up on a document after this long, by default 120.")
]
MinConfidence: TypeAlias = Annotated[
    float | None, Option(min=0, max=1, metavar="P", help="Leave out what is less sure than this, by default 0.5.")
]
Wrappers: TypeAlias = Annotated[bool, Option(help="Use a page's repeated layout as evidence.")]
Accurate: TypeAlias = Annotated[bool, Option("--accurate", help="Use slower, neural taggers (the neural extra).")]
