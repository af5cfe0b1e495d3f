"""The layout for each of the campaign's bodies."""

from pi_app.games.quiztopia.campaign import views
from pi_app.games.quiztopia.campaign.layouts import close_ups, map_stories, maps, prizes, spreading
from pi_app.views.screen import Layouts

CAMPAIGN_LAYOUTS: Layouts = {
    views.CampaignMap: maps.campaign_map,
    views.MapStory: map_stories.map_story,
    views.SpreadingLight: spreading.spreading_light,
    views.CityScene: close_ups.city_scene,
    views.Finale: close_ups.finale,
    views.SupportCards: prizes.support_cards,
    views.Reward: prizes.prize,
}
