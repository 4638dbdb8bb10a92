"""Pattern-producing networks (CPPNs), evolved by NEAT toward whatever a player uses.

population = Population(["x", "y"], ["shade"], seed=1)
shades = Network(population.current.genome)(points)
population.use()
population.advance()
"""

from songwreck.cppn.breeding import Breeder, Settings
from songwreck.cppn.errors import CppnError
from songwreck.cppn.files import load_genome, save_genome
from songwreck.cppn.genome import ACTIVATIONS, Connection, Genome, Node
from songwreck.cppn.members import Member
from songwreck.cppn.network import Network
from songwreck.cppn.population import Population

__all__ = [
    "ACTIVATIONS",
    "Breeder",
    "Connection",
    "CppnError",
    "Genome",
    "Member",
    "Network",
    "Node",
    "Population",
    "Settings",
    "load_genome",
    "save_genome",
]
