package quint.client.internal.table;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import quint.effects.internal.words.English;
import quint.engine.Card;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Zone;
import quint.presenter.internal.view.GameView;
import quint.presenter.internal.view.PileView;
import quint.presenter.internal.view.TableSnapshot;

/** Piles and spots in words, as a screen reader says them. */
public record SpotNames(
    TableSnapshot table, List<GameView.PlayerView> players, CardPainter painter) {
  /** How many tricks lie in a pile, if it is one that a player puts their tricks on. */
  static OptionalInt tricks(TableSnapshot table, PileView pile) {
    int players = (int) Math.max(1, table.seats().stream().filter(seat -> !seat.out()).count());
    boolean takes =
        pile.id().holder() != null
            && pile.like() == Zone.DISCARD
            && !pile.id().is(Zone.DISCARD)
            && table.usedPiles(null).stream().anyMatch(each -> each.look() == PileRule.Look.TRICK);
    return takes && pile.cards().size() % players == 0
        ? OptionalInt.of(pile.cards().size() / players)
        : OptionalInt.empty();
  }

  /** {@code card} is the one that is seen there. */
  String of(Hotspot spot, Optional<Card> card) {
    String pile = of(spot.pile());
    if (spot instanceof Hotspot.Gap gap) {
      return "Slot " + (gap.place().index() + 1) + " of " + pile;
    } else if (spot instanceof Hotspot.At at) {
      return card.map(
              seen ->
                  painter.describe(seen)
                      + ", "
                      + pile
                      + where(at.place(), seen)
                      + ". "
                      + seen.kind().text())
          .orElse("")
          .strip();
    }
    String top =
        card.filter(seen -> painter.isPlain(seen.kind()))
            .map(seen -> ", " + seen.kind().name() + " on top")
            .orElse("");
    return pile + ", " + size(spot.pile()) + top;
  }

  /** The name of the card at a place, or of the player whose counter it is. */
  String card(Place place) {
    Card card = table.card(place);
    PlayerId holder = place.holder();
    if (holder != null
        && painter.components().playerCounter().filter(card.id()::equals).isPresent()) {
      String name = players.get(holder.ordinal()).name();
      return name.equals("You") ? "you" : name;
    }
    return card.kind().name();
  }

  /** Such as "your hand", "Ann's discard pile" or "the stock". */
  String of(Pile pile) {
    String title = table.pile(pile).title();
    PlayerId holder = pile.holder();
    String what = pile.is(Zone.DISCARD) && title.equals(Zone.DISCARD.id()) ? "discard pile" : title;
    if (holder == null) {
      return pile.name().equals(table.pile(pile).group()) ? "the " + what : what;
    }
    String name = players.get(holder.ordinal()).name();
    return (name.equals("You") ? "your " : name + "'s ") + what;
  }

  /** A pile as a heading, such as "Your tricks" or "The stock". */
  public String title(Pile pile) {
    return English.capital(of(pile));
  }

  /** Such as "12 cards" or "1 trick". */
  public String size(Pile pile) {
    OptionalInt tricks = tricks(table, table.pile(pile));
    int count = tricks.orElse(table.pile(pile).cards().size());
    return English.count(count, tricks.isPresent() ? "trick" : "card");
  }

  private String where(Place place, Card card) {
    PlayerId player = card.owner();
    if (player != null && table.pile(place.pile()).look() == PileRule.Look.TRICK) {
      return ", played by " + players.get(player.ordinal()).name();
    }
    int drawn = table.pile(place.pile()).order().indexOf(place.index());
    return ", place " + ((drawn < 0 ? place.index() : drawn) + 1);
  }
}
