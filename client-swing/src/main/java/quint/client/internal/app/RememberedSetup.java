package quint.client.internal.app;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import quint.effects.BadInput;
import quint.effects.Deck;
import quint.effects.GameOption;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.engine.PlayerId;
import quint.engine.Refusal;

/** The number of players, the options and the decks that were last chosen for each pack. */
public record RememberedSetup(Settings settings) {
  /** The pack as it was last set up, less whatever it no longer allows. */
  Pack applyTo(Pack pack) {
    Pack result = pack;
    for (int count : pack.playerCounts()) {
      if (settings.get(SettingKey.players(pack)).equals(String.valueOf(count))) {
        result = withIfAllowed(result, new GameSetup(count, Map.of()));
      }
    }
    for (GameOption option : pack.options()) {
      String value = settings.get(SettingKey.option(pack, option));
      result =
          withIfAllowed(
              result,
              new GameSetup(0, Map.of(option.name(), value.isEmpty() ? option.usual() : value)));
    }
    List<Deck> decks =
        PlayerId.first(result.setup().decks().size()).stream()
            .map(seat -> read(pack, seat))
            .toList();
    return withIfAllowed(result, GameSetup.ofDecks(decks));
  }

  /** The deck that a seat last had: an id from the pack, or a file's path. */
  public String deck(Pack pack, PlayerId seat) {
    String source = settings.get(SettingKey.deck(pack, seat));
    return source.isEmpty() ? usualDeck(pack, seat).id() : source;
  }

  public void rememberDeck(Pack pack, PlayerId seat, String source) {
    settings.set(SettingKey.deck(pack, seat), source);
  }

  /** The seats that have a deck keep it when its file is renamed. */
  public void deckMoved(Pack pack, Path from, Path to) {
    PlayerId.first(PlayerId.MOST).stream()
        .filter(seat -> deck(pack, seat).equals(from.toString()))
        .forEach(seat -> rememberDeck(pack, seat, to.toString()));
  }

  private Deck read(Pack pack, PlayerId seat) {
    String source = deck(pack, seat);
    try {
      return pack.deck(source).orElseGet(() -> pack.readDeck(Path.of(source)));
    } catch (BadInput | InvalidPathException outdated) {
      return usualDeck(pack, seat);
    }
  }

  private static Deck usualDeck(Pack pack, PlayerId seat) {
    return pack.decks().get(seat.ordinal() % pack.decks().size());
  }

  void remember(Pack pack, GameSetup changes) {
    if (changes.players() > 0) {
      settings.set(SettingKey.players(pack), String.valueOf(changes.players()));
    }
    for (GameOption option : pack.options()) {
      String value = changes.options().get(option.name());
      if (value != null) {
        settings.set(SettingKey.option(pack, option), value.equals(option.usual()) ? "" : value);
      }
    }
  }

  private static Pack withIfAllowed(Pack pack, GameSetup changes) {
    try {
      return pack.with(changes);
    } catch (Refusal | BadInput outdated) {
      return pack;
    }
  }
}
