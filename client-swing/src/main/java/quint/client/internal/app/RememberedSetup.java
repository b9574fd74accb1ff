package quint.client.internal.app;

import java.util.Map;
import quint.effects.BadInput;
import quint.effects.GameOption;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.engine.Refusal;

/** The number of players and the options that were last chosen for each pack. */
record RememberedSetup(Settings settings) {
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
    return result;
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
