"""Networks of who and what is tied to what, from the results of any pack.

>>> network = build_network(read_corpus("results.jsonl"))
>>> write_network(network.cell("agent", "organization"), "network.gexf")
"""

from evidex.network.building import build_network
from evidex.network.graph import Network, Node, Source, Tie
from evidex.network.thesaurus import Thesaurus
from evidex.network.view import View
from evidex.network.writing import to_networkx, write_network

__all__ = ["Network", "Node", "Source", "Thesaurus", "Tie", "View", "build_network", "to_networkx", "write_network"]
