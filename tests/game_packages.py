"""An import contract that finds the games by their packages, so that a new one is held to it unasked."""

from importlinter import Contract, ContractCheck, fields, output

HOMES = ("pi_app.games", "pi_app.rules")


class GamePackages(Contract):
    """A game is a package of the same name in each of HOMES."""

    list_of_games = fields.StringField()
    may_know_games = fields.ListField(subfield=fields.StringField())

    def check(self, graph, verbose):
        packages = filter(graph.find_children, graph.find_children("pi_app.rules"))
        games = {
            game: {
                module for module in graph.modules if _within(module, [f"{home}.{game}" for home in HOMES])
            }
            for game in (package.rpartition(".")[2] for package in packages)
        }
        chains = []
        for game, modules in games.items():
            others = set().union(*(each for other, each in games.items() if other != game))
            chains += self._chains_into(graph, modules, others)
        return ContractCheck(kept=not chains, metadata={"chains": sorted(chains)})

    def render_broken_contract(self, check):
        for chain in check.metadata["chains"]:
            output.print_error(" -> ".join(chain))

    def _chains_into(self, graph, game, other_games):
        """Whoever imports a module that may know a game must be allowed to know it too."""
        waiting, reached = [(module,) for module in game], set(game)
        while waiting:
            chain = waiting.pop()
            for importer in graph.find_modules_that_directly_import(chain[0]) - reached:
                reached.add(importer)
                if importer in other_games or not _within(
                    importer, [self.list_of_games, *self.may_know_games]
                ):
                    yield (importer, *chain)
                elif importer != self.list_of_games:
                    waiting.append((importer, *chain))


def _within(module, packages):
    return any(module == package or module.startswith(f"{package}.") for package in packages)
