"""Where the city's districts and buildings are, and the picture of them all."""

from collections.abc import Sequence

from pi_app.games.quiztopia.layouts import scenery
from pi_app.games.quiztopia.layouts.collage import collage
from pi_app.games.quiztopia.layouts.hills import TREETOPS, draw_frame, draw_hill
from pi_app.games.quiztopia.views import Building, CityEffect
from pi_app.rules.quiztopia.buildings import Standing
from pi_app.screen import motion, ornaments, theme
from pi_app.screen.area import Area
from pi_app.screen.sheet import Sheet


class CityPlan:
    """Three hills with two streets each. `names` is the height under each building."""

    def __init__(self, ground: Area, names: float) -> None:
        self._ground = ground
        self._names = names
        districts = ground.columns(3, 12)
        self.cells = [cell for district in districts for cell in district.inset(4, 0).grid(2, 2, 0)]
        self.plots = [scenery.plot_in(cell.cut_bottom(names)[1]) for cell in self.cells]
        top = self.plots[0].bottom - 2
        self._hills = [district._replace(y=top, h=ground.bottom + 7 - top) for district in districts]

    def plate(self, index: int) -> Area:
        """For a building's name."""
        return self.cells[index].cut_bottom(self._names)[0].inset(0, 1).moved(0, 3)

    def build(self, sheet: Sheet, buildings: Sequence[Building] = ()) -> None:
        built = list(zip(self.plots, buildings, strict=False))
        with sheet.gathered() as nodes:
            self._pave(sheet)
            for plot, building in built:
                scenery.light_behind(sheet, plot, building.standing)
            for plot, building in built:
                if building.standing is Standing.LOST:
                    sheet.add(scenery.walls(sheet, plot, building.category, Standing.LOST))
                else:
                    scenery.landmark(sheet, plot, building)
        beams = self.plots[0].h * 0.25
        whole = self._ground._replace(y=self._ground.y - beams, h=self._ground.h + beams + 10).inset(-10, 0)
        collage(sheet, whole, "".join(each.standing + each.mark for each in buildings), nodes)
        for plot, building in built:
            if building.standing is Standing.LOST:
                sheet.add(ornaments.bob([scenery.darkness(sheet, plot)], 5 * sheet.scale, 2.6, plot.x / 500))
                scenery.mark(sheet, plot, building)
            elif change := sheet.motion(CityEffect.CHANGE_BUILDING, building.category):
                colour = theme.MIST if building.standing is Standing.DARK else theme.GOLD
                sheet.add(ornaments.sparks(motion.grown(sheet.rect(plot), 0.6), change.started, colour))

    def frame(self, sheet: Sheet, district: int) -> None:
        hill = self._hills[district]
        hill = hill._replace(y=self._ground.y, h=hill.bottom - self._ground.y)
        sheet.add(sheet.sprite(hill, draw_frame, (hill.w, hill.h), scenery=True))

    def _pave(self, sheet: Sheet) -> None:
        lower_street = self.plots[2].bottom - self.plots[0].bottom
        for number, hill in enumerate(self._hills):
            area = hill._replace(y=hill.y - TREETOPS, h=hill.h + TREETOPS)
            sheet.draw(area, draw_hill, number, (hill.w, hill.h), lower_street)
