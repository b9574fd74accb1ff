package quint.cli.internal.design;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import quint.cli.internal.SetupOptions;
import quint.effects.Deck;
import quint.effects.GameOption;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.studio.internal.card.CardArt;
import quint.studio.internal.print.CardList;

/** A pack's cards and pictures, as {@code print} and {@code export} take them. */
record Printable(CardArt art, List<Deck> decks) {
  /**
   * With the most players unless the options say otherwise, since their cards serve for fewer too.
   */
  static Printable load(Packs packs, String name, SetupOptions setup, Path userFolder) {
    Pack loaded = packs.load(name);
    Pack pack =
        setup.withoutDecks(
            loaded.with(new GameSetup(Collections.max(loaded.playerCounts()), Map.of())));
    return new Printable(new CardArt(pack, name), setup.decks(pack, userFolder));
  }

  /** Another version of the pack, with these players, options and decks as far as it has them. */
  Printable inVersion(Packs packs, String name) {
    Pack pack = art.pack();
    Pack other = packs.load(name);
    int players =
        other.playerCounts().contains(pack.setup().players())
            ? pack.setup().players()
            : Collections.max(other.playerCounts());
    Map<String, String> options = new HashMap<>();
    for (GameOption option : pack.options()) {
      String value = pack.setup().options().getOrDefault(option.name(), option.usual());
      if (!value.equals(option.usual())
          && other.options().stream().anyMatch(each -> each.name().equals(option.name()))) {
        options.put(option.name(), value);
      }
    }
    List<Deck> oldDecks =
        decks.stream()
            .map(
                deck ->
                    pack.decks().contains(deck)
                        ? other.deck(deck.id()).orElse(new Deck(deck.name(), "", Map.of()))
                        : deck)
            .toList();
    return new Printable(new CardArt(other.with(new GameSetup(players, options)), name), oldDecks);
  }

  CardList cards() {
    return new CardList(art.pack(), decks);
  }
}
