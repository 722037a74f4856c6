"""A folder of documents, corrections and models: all that the workbench does, without the browser.

>>> workspace = Workspace("my-project")
>>> workspace.add(from_paths("pages/"))
>>> review = workspace.review(1)
>>> workspace.correct(1, review.revision, Edit(action="complete"))
"""

from evidex.workspace.edits import Edit, Place
from evidex.workspace.folder import Workspace
from evidex.workspace.removal import remove_documents
from evidex.workspace.review import Review
from evidex.workspace.sources import from_objects, from_paths
from evidex.workspace.store import ConflictError, NotFoundError

__all__ = [
    "ConflictError",
    "Edit",
    "NotFoundError",
    "Place",
    "Review",
    "Workspace",
    "from_objects",
    "from_paths",
    "remove_documents",
]
