"""The tour's visits to how often touch challenges come, and to the game of touch alone."""


def touch_often(table):
    table.store.games.discard("braintopia")
    table.go("braintopia").join(6).go("touch-setup", "how-often", "how-often", "back")
    table.go("touch-setup", "how-often").home()
