package quint.presenter.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import quint.effects.Deck;
import quint.effects.Pack;
import quint.effects.internal.DeckRules;
import quint.effects.internal.words.English;
import quint.engine.PlayerId;

/** Says which deck each seat has. The lists are open, so any player may be told. */
public final class DeckText {
  private DeckText() {}

  /** Such as "Decks: Shepherds (Ann) and Smiths (Bo).", unless the game has none. */
  public static Optional<String> seating(Pack pack, Function<PlayerId, String> names) {
    List<Deck> decks = pack.setup().decks();
    List<String> each =
        PlayerId.first(decks.size()).stream()
            .map(player -> decks.get(player.ordinal()).name() + " (" + names.apply(player) + ")")
            .toList();
    return each.isEmpty()
        ? Optional.empty()
        : Optional.of((each.size() == 1 ? "Deck: " : "Decks: ") + English.list(each, "") + ".");
  }

  /** A heading for each seat's deck, with its cards. */
  public static Map<String, String> lists(Pack pack) {
    Map<String, String> lists = new LinkedHashMap<>();
    for (PlayerId player : PlayerId.first(pack.setup().decks().size())) {
      Deck deck = pack.setup().decks().get(player.ordinal());
      lists.put(
          "Seat %s: %s".formatted(player.number(), deck.name()),
          DeckRules.of(pack).orElseThrow().list(deck) + ".");
    }
    return lists;
  }
}
