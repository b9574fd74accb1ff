package quint.presenter.internal.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.Zone;

/**
 * A table as one viewer sees it. A card that is to be drawn as a back is {@link CardKind#HIDDEN},
 * and one on a board has its value with any bonuses. On a board or in a hand, a card's {@link
 * Card#numbers} include them too.
 *
 * @param result null while the game goes on
 * @param piles every pile: each player's in seat order, and then the table's
 * @param seats in seat order
 * @param counters the table's own, without the silent ones
 * @param phase such as "Passing", or empty in a game without phases
 * @param round from 1, or 0 in a game without phases
 * @param underway what has been begun and has not yet had its effect, the oldest first. It has
 *     every card of the {@link PileRule#PLAYING} piles
 * @param bonuses those that the cards in sight have
 * @param lastMove what the others have done since the viewer last acted: "played", "moved", "new"
 *     or "out" on a card, or a change such as "-2" on a card or a counter
 */
public record TableSnapshot(
    int turn,
    PlayerId active,
    @Nullable Result result,
    List<PileView> piles,
    List<SeatView> seats,
    List<CounterView> counters,
    String phase,
    int round,
    List<Underway> underway,
    List<BonusView> bonuses,
    List<Preview.Tag> lastMove) {

  /** The cards that are being played, each answered by the next. */
  public List<Place> chain() {
    return underway.stream()
        .map(Underway::card)
        .filter(card -> card.pile().name().equals(PileRule.PLAYING))
        .toList();
  }

  /** What will take effect next, or be answered. */
  public Optional<Underway> latest() {
    return underway.stream().reduce((earlier, later) -> later);
  }

  /** Where the cards and the lasting effects lie that are attached to a card. */
  public List<Place> attachedTo(Place host) {
    List<Place> attached = new ArrayList<>();
    for (PileView pile : piles) {
      for (int at = 0;
          pile.like() == Zone.BOARD && at < pile.cards().size() + pile.markers().size();
          at++) {
        if (host.equals(pile.card(at).host())) {
          attached.add(pile.id().at(at));
        }
      }
    }
    return attached;
  }

  /** What {@link #lastMove} says of a place. */
  public Optional<String> lastMoveAt(Place place) {
    return lastMove.stream()
        .filter(tag -> tag.place().equals(place))
        .map(Preview.Tag::text)
        .findAny();
  }

  /** The piles to draw. */
  public List<PileView> usedPiles() {
    return piles.stream().filter(PileView::used).toList();
  }

  /** The piles to draw for a player or, for null, in the middle of the table. */
  public List<PileView> usedPiles(@Nullable PlayerId holder) {
    return piles.stream().filter(pile -> pile.used() && pile.id().holder() == holder).toList();
  }

  public PileView pile(Pile id) {
    return piles.stream().filter(pile -> pile.id().equals(id)).findAny().orElseThrow();
  }

  public SeatView seat(PlayerId player) {
    return seats.get(player.ordinal());
  }

  /** One of a player's four collections, without its markers. */
  public List<Card> cards(PlayerId holder, Zone zone) {
    return pile(Pile.of(holder, zone)).cards();
  }

  /** All the markers of a player or, for null, of the table. Silent counters are among them. */
  public List<Card> markers(@Nullable PlayerId holder) {
    Pile board = Pile.of(holder, Zone.BOARD);
    return piles.stream()
        .filter(pile -> pile.id().equals(board))
        .findAny()
        .map(PileView::markers)
        .orElse(List.of());
  }

  /** The card or the marker at a place. */
  public Card card(Place place) {
    return pile(place.pile()).card(place.index());
  }
}
