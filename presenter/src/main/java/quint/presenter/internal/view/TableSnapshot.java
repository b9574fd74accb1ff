package quint.presenter.internal.view;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.Zone;

/**
 * A table as one viewer sees it. A card that they don't know is {@link CardKind#HIDDEN}, and one on
 * a board has its value with any bonuses.
 */
public record TableSnapshot(int turn, PlayerId active, @Nullable Result winner, List<Pile> piles) {
  /**
   * One of a player's collections.
   *
   * @param markers the counters and lasting effects, whose places come after those of the cards
   */
  public record Pile(PlayerId holder, Zone zone, List<Card> cards, List<Card> markers) {}

  public Pile pile(PlayerId holder, Zone zone) {
    return piles.stream()
        .filter(pile -> pile.holder() == holder && pile.zone() == zone)
        .findAny()
        .orElseThrow();
  }

  /** A collection without its markers. */
  public List<Card> cards(PlayerId holder, Zone zone) {
    return pile(holder, zone).cards();
  }

  public List<Card> markers(PlayerId holder) {
    return pile(holder, Zone.BOARD).markers();
  }

  /** The card or the marker at a place. */
  public Card card(Place place) {
    Pile pile = pile(place.holder(), place.zone());
    int marker = place.index() - pile.cards().size();
    return marker < 0 ? pile.cards().get(place.index()) : pile.markers().get(marker);
  }
}
